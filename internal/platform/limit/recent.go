package limit

import (
	"maps"
	"sync"
	"time"
)

// Recent is a set whose members drop out after a while. The zero value is ready.
type Recent[K comparable] struct {
	mu      sync.Mutex
	expires map[K]time.Time
	pruned  time.Time
}

// Add makes the key a member for so long from now.
func (r *Recent[K]) Add(key K, life time.Duration, now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.expires == nil {
		r.expires = map[K]time.Time{}
	}
	if now.Sub(r.pruned) > pruneInterval {
		r.pruned = now
		maps.DeleteFunc(r.expires, func(_ K, expires time.Time) bool { return expires.Before(now) })
	}
	r.expires[key] = now.Add(life)
}

// Has reports whether the key is a member.
func (r *Recent[K]) Has(key K, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.expires[key].After(now)
}
