// Package backup saves a whole site to one file, and loads it into either kind of store.
//
// The file is gzip around lines of JSON: a header, every [store.Item], and a trailer with their number. The gzip
// checksum shows damage, and the trailer shows that the writer came to the end.
package backup

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// fileVersion is that of the file's layout. The data in it has a format of its own.
const fileVersion = 1

type header struct {
	Version int `json:"nimhall_backup"`
	Format  int `json:"format"`
}

// line is an item or the trailer.
type line struct {
	*store.Item
	Items *int `json:"items,omitempty"`
}

// Save writes a stopped site. It fails with [ErrRunning] beside a node.
func Save(ctx context.Context, db store.Store, file io.Writer) error {
	head, err := headerOf(ctx, db)
	if err != nil {
		return err
	}
	stillSilent, err := requireSilence(ctx, db)
	if err != nil {
		return err
	}
	return write(ctx, db, head, file, stillSilent)
}

// SaveRunning writes the embedded store as of one moment, whatever is being committed meanwhile.
func SaveRunning(ctx context.Context, embedded store.Store, file io.Writer) error {
	head, err := headerOf(ctx, embedded)
	if err != nil {
		return err
	}
	return write(ctx, embedded, head, file, func() error { return nil })
}

func headerOf(ctx context.Context, db store.Store) (header, error) {
	head := header{Version: fileVersion}
	if found, err := store.Load(ctx, db, store.Site, store.FormatKey, &head.Format); err != nil {
		return head, err
	} else if !found {
		return head, errors.New("this store holds no site")
	}
	return head, store.CanRead(head.Format)
}

// write ends the file only if vouch, which is called after the last item, finds nothing wrong.
func write(ctx context.Context, db store.Store, head header, file io.Writer, vouch func() error) error {
	packer := gzip.NewWriter(file)
	lines := json.NewEncoder(packer)
	if err := lines.Encode(head); err != nil {
		return err
	}
	items := 0
	err := db.Walk(ctx, func(item store.Item) error {
		items++
		return errors.Join(ctx.Err(), lines.Encode(line{Item: &item}))
	})
	if err == nil {
		err = vouch()
	}
	if err != nil {
		return err
	}
	return errors.Join(lines.Encode(line{Items: &items}), packer.Close())
}

// Verify reads a whole backup, and returns its number of items or what is wrong with it.
func Verify(file io.Reader) (items int, err error) {
	_, err = read(file, func(store.Item) error {
		items++
		return nil
	})
	return items, err
}

// Recognize reports whether a file begins as a backup does.
func Recognize(file io.Reader) bool {
	var head header
	unpacker, err := gzip.NewReader(file)
	return err == nil && json.NewDecoder(unpacker).Decode(&head) == nil && head.Version > 0
}

func damaged(cause error) error { return fmt.Errorf("the backup is cut off or damaged (%w)", cause) }

func read(file io.Reader, visit func(store.Item) error) (head header, err error) {
	unpacker, err := gzip.NewReader(file)
	if err != nil {
		return head, errors.New("the file is not a Nimhall backup")
	}
	lines := json.NewDecoder(unpacker)
	switch err := lines.Decode(&head); {
	case err != nil:
		return head, damaged(err)
	case head.Version < 1 || head.Format < 1:
		return head, errors.New("the file is not a Nimhall backup")
	case head.Version > fileVersion:
		return head, fmt.Errorf("the backup has version %d and this program reads up to %d: run a newer nimhall", head.Version, fileVersion)
	case store.CanRead(head.Format) != nil:
		return head, store.CanRead(head.Format)
	}
	for items := 0; ; items++ {
		var next line
		switch err := lines.Decode(&next); {
		case err != nil:
			return head, damaged(err)
		case next.Items != nil && *next.Items == items:
			return head, requireEnd(lines)
		case next.Item == nil || next.Shard >= store.Shards || (next.Key == "") == (next.Index == ""):
			return head, damaged(fmt.Errorf("line %d is not an item", items+2))
		}
		if err := visit(*next.Item); err != nil {
			return head, err
		}
	}
}

// requireEnd also has gzip compare its checksum, which it does on reaching the end.
func requireEnd(lines *json.Decoder) error {
	switch _, err := lines.Token(); {
	case errors.Is(err, io.EOF):
		return nil
	case err == nil:
		return damaged(errors.New("it goes on after its last line"))
	default:
		return damaged(err)
	}
}
