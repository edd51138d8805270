package store

import (
	"errors"
	"fmt"
)

// Format is the version of the stored data that this program writes.
const Format = 2

// FormatKey is the record in the Site shard that holds the version.
const FormatKey = "format"

// Incomplete stands in place of the version while a backup is being restored.
const Incomplete = -1

// CanRead refuses a format that is newer than this program's, or incomplete. An older one has to be upgraded.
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
