package store

import (
	"context"
	"errors"
	"fmt"
)

// Format is the version of the stored data that this program reads and writes.
const Format = 1

// FormatKey is the record in the Site shard that holds the version.
const FormatKey = "format"

// Incomplete stands in place of the version while a backup is being restored.
const Incomplete = -1

// CheckFormat marks an empty store with this program's format, and refuses one that it cannot read.
func CheckFormat(ctx context.Context, store Store) error {
	return Update(ctx, store, Site, func(tx *Tx) error {
		var format int
		found, err := tx.Load(FormatKey, &format)
		if err != nil {
			return err
		}
		if !found {
			tx.Save(FormatKey, Format)
		}
		return CanRead(format)
	})
}

// CanRead refuses a format that is newer than this program's, or incomplete.
func CanRead(format int) error {
	if format == Incomplete {
		return errors.New("a restore into this store has not finished: let it, or run nimhall restore again")
	}
	if format > Format {
		return fmt.Errorf("the data has format %d and this program reads up to format %d: run a newer nimhall",
			format, Format)
	}
	return nil
}
