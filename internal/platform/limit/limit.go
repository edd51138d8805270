// Package limit keeps one node's accounts of how fast, and how much at once, each player or address uses it.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Rate allows Burst at once, and PerSecond in the long run.
type Rate struct {
	PerSecond float64
	Burst     int
}

// pruneInterval is how often full buckets, which say nothing, are dropped.
const pruneInterval = time.Minute

// Buckets has a token bucket for each key that was used lately. The zero value is ready.
type Buckets[K comparable] struct {
	mu      sync.Mutex
	buckets map[K]*rate.Limiter
	pruned  time.Time
}

// Take spends tokens from the key's bucket and returns 0, or spends none and returns how long to wait.
// A key must always come with the same rate.
func (b *Buckets[K]) Take(key K, limit Rate, tokens int, now time.Time) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket := b.bucket(key, limit, now)
	tokens = min(tokens, limit.Burst)
	if bucket.AllowN(now, tokens) {
		return 0
	}
	return waitFor(bucket, tokens, now)
}

// Wait returns how long it is until the key's bucket has a token, and spends none.
func (b *Buckets[K]) Wait(key K, limit Rate, now time.Time) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	if bucket := b.bucket(key, limit, now); bucket.TokensAt(now) < 1 {
		return waitFor(bucket, 1, now)
	}
	return 0
}

// Charge spends a token afterwards. The bucket goes into debt if it has none.
func (b *Buckets[K]) Charge(key K, limit Rate, now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.bucket(key, limit, now).ReserveN(now, 1)
}

func waitFor(bucket *rate.Limiter, tokens int, now time.Time) time.Duration {
	missing := float64(tokens) - bucket.TokensAt(now)
	return max(time.Millisecond, time.Duration(missing/float64(bucket.Limit())*float64(time.Second)))
}

// bucket needs the lock held.
func (b *Buckets[K]) bucket(key K, limit Rate, now time.Time) *rate.Limiter {
	if b.buckets == nil {
		b.buckets = map[K]*rate.Limiter{}
	}
	if now.Sub(b.pruned) > pruneInterval {
		b.pruned = now
		maps.DeleteFunc(b.buckets, func(_ K, bucket *rate.Limiter) bool {
			return bucket.TokensAt(now) >= float64(bucket.Burst())
		})
	}
	bucket := b.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(limit.PerSecond), limit.Burst)
		b.buckets[key] = bucket
	}
	return bucket
}

// Refill fills the key's bucket.
func (b *Buckets[K]) Refill(key K) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.buckets, key)
}

// Counts has the amount that each key holds. The zero value is ready.
type Counts struct {
	mu   sync.Mutex
	held map[string]int
}

// Acquire adds to what the key holds, unless that would be more than the most.
func (c *Counts) Acquire(key string, amount, most int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[key]+amount > most {
		return false
	}
	if c.held == nil {
		c.held = map[string]int{}
	}
	c.held[key] += amount
	return true
}

// Release gives back what was acquired.
func (c *Counts) Release(key string, amount int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[key] -= amount; c.held[key] <= 0 {
		delete(c.held, key)
	}
}
