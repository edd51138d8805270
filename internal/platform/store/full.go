package store

import (
	"context"
	"errors"
)

// ErrFull comes with ErrUnavailable when Redis refuses a commit because it has reached its maxmemory.
var ErrFull = errors.New("the store is full")

type freeingKey struct{}

// Freeing returns a context for work that makes room, such as deleting old matches. A store that is full takes its
// commits all the same, since such work has to write a little too.
func Freeing(ctx context.Context) context.Context { return context.WithValue(ctx, freeingKey{}, true) }

// IsFreeing reports whether the context comes from [Freeing].
func IsFreeing(ctx context.Context) bool { return ctx.Value(freeingKey{}) != nil }

// A Bounded store has a limit on its size.
type Bounded interface {
	// Fullness returns the share of the limit that is in use, or 0 if none is set.
	Fullness(ctx context.Context) (float64, error)
}
