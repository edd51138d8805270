package room

import (
	"sync"

	"github.com/nimhall/nimhall/internal/platform/store"
)

// maxDecoded is how many records one generation of the cache holds, which is a few megabytes.
const maxDecoded = 20_000

// decoded remembers records that have been read, since a busy room is read whole after each small change. The store is
// still asked each time, so nothing here can be out of date. Its values are shared, and must not be changed.
type decoded struct {
	mu sync.Mutex
	// What is not used for a whole generation is forgotten.
	recent, older map[string]decodedRecord
}

type decodedRecord struct {
	revision store.Revision
	value    any
}

// get returns nil unless the record is known at this revision.
func (d *decoded) get(key string, revision store.Revision) any {
	d.mu.Lock()
	defer d.mu.Unlock()
	if known := d.recent[key]; known.revision == revision {
		return known.value
	}
	if known := d.older[key]; known.revision == revision {
		d.keep(key, known)
		return known.value
	}
	return nil
}

func (d *decoded) put(key string, revision store.Revision, value any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.keep(key, decodedRecord{revision, value})
}

func (d *decoded) keep(key string, record decodedRecord) {
	if d.recent == nil || len(d.recent) >= maxDecoded {
		d.recent, d.older = map[string]decodedRecord{}, d.recent
	}
	d.recent[key] = record
}
