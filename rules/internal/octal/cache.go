package octal

import (
	"container/list"
	"slices"
	"sync"
)

// A cache keeps the tables that were used last, up to a number of bytes. A table is built outside its lock, by the
// first goroutine that wants it.
type cache[T any] struct {
	mu     sync.Mutex
	free   int // bytes
	byKey  map[string][]*entry[T]
	recent list.List // of *entry[T], the latest first
}

type entry[T any] struct {
	key string
	// bounds say how far the table goes. It serves whoever needs none of them to be larger.
	bounds []int64
	bytes  int
	table  func() T
	place  *list.Element
}

// entryBytes is about what an entry costs apart from its table.
const entryBytes = 512

func newCache[T any](bytes int) *cache[T] {
	return &cache[T]{free: bytes, byKey: map[string][]*entry[T]{}}
}

// find returns the way to a table that goes at least as far as the bounds, or nil.
func (c *cache[T]) find(key string, bounds []int64) func() T {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.use(key, bounds)
}

// add is find, but makes an entry if there is none. Its table is built when it is first asked for.
func (c *cache[T]) add(key string, bounds []int64, bytes int, build func() T) func() T {
	c.mu.Lock()
	defer c.mu.Unlock()
	if table := c.use(key, bounds); table != nil {
		return table
	}
	e := &entry[T]{key: key, bounds: bounds, bytes: bytes + entryBytes, table: sync.OnceValue(build)}
	e.place, c.byKey[key] = c.recent.PushFront(e), append(c.byKey[key], e)
	for c.free -= e.bytes; c.free < 0; {
		c.drop(c.recent.Back().Value.(*entry[T]))
	}
	return e.table
}

func (c *cache[T]) use(key string, bounds []int64) func() T {
	for _, e := range c.byKey[key] {
		if slices.EqualFunc(bounds, e.bounds, func(needed, has int64) bool { return needed <= has }) {
			c.recent.MoveToFront(e.place)
			return e.table
		}
	}
	return nil
}

func (c *cache[T]) drop(e *entry[T]) {
	c.free += e.bytes
	c.recent.Remove(e.place)
	c.byKey[e.key] = slices.DeleteFunc(c.byKey[e.key], func(other *entry[T]) bool { return other == e })
	if len(c.byKey[e.key]) == 0 {
		delete(c.byKey, e.key)
	}
}
