package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrDamagedFile says that the embedded store's file is not whole.
var ErrDamagedFile = errors.New("is damaged")

// checkFile reads all of a store's file, if there is one, and changes nothing. bbolt itself would take an empty file for
// a new one, and crash on any other damage whenever it came to it.
func checkFile(name string) error {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Size() == 0:
		return fmt.Errorf("%w: it is empty", ErrDamagedFile)
	}
	db, err := bbolt.Open(name, 0, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable || errors.Is(err, bolterrors.ErrTimeout) {
		return err
	} else if err != nil {
		return fmt.Errorf("%w: its beginning cannot be read (%w)", ErrDamagedFile, err)
	}
	defer db.Close()
	return db.View(func(tx *bbolt.Tx) error {
		// The process that held the lock may have grown the file meanwhile.
		if info, err = os.Stat(name); err != nil {
			return err
		} else if info.Size() < tx.Size() {
			return fmt.Errorf("%w: it is cut short, at %d of %d bytes", ErrDamagedFile, info.Size(), tx.Size())
		}
		var first error
		for fault := range tx.Check() { // which must be read to its end
			if first == nil {
				first = fmt.Errorf("%w: one of its pages cannot be read (%w)", ErrDamagedFile, fault)
			}
		}
		return first
	})
}
