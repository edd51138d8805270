// Package lobbystate is what the lobby stores, and the changes that keep it consistent: seeks, offers of rematches,
// pairings, and for each player a list of their offers with their claim, and one of those whom they have blocked.
//
// All of it is in one shard. So one commit can pair two players, win their claims and withdraw whatever else they have
// offered, and no race can give a player two of the pools' matches, or start a match from an offer that has lapsed.
package lobbystate

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// The kinds of job. The id of each is that of its record.
const (
	SeekJob    = "seek"
	RematchJob = "rematch"
	PairingJob = "pairing"
)

// The topics.
const (
	// ListingTopic has a message whenever the public seeks or the queues of the pools change.
	ListingTopic = "seeks"
	// WithdrawnTopic has the id of each player who loses a seek without asking for that.
	WithdrawnTopic = "withdrawn"
)

// OffersTopic has a message whenever a player's [Offers] change, or the name of someone in them.
func OffersTopic(playerID string) string { return offersPrefix + playerID }

// Tx is a transaction on the lobby's shard.
type Tx struct {
	// Now is the shard's time.
	Now siteclock.Time

	store  *store.Tx
	faults *fault.Reporter
	// offers has each player's as they will be stored, since a transaction does not see its own writes.
	offers map[string]*Offers
	// urgent are the jobs that should not wait for a sweep.
	urgent []jobs.Job
}

// Update runs decide and commits what it did, as update does. It returns the jobs that it has filed which should
// run on time, and not with the next sweep.
func Update(ctx context.Context, update store.Updater, db store.Store, now siteclock.Time, faults *fault.Reporter, decide func(*Tx) error) ([]jobs.Job, error) {
	var tx *Tx
	err := update(ctx, db, store.Lobby, func(inner *store.Tx) error {
		tx = &Tx{Now: now, store: inner, faults: faults, offers: map[string]*Offers{}}
		if err := decide(tx); err != nil {
			return err
		}
		for _, offers := range tx.offers {
			offers.save(inner)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tx.urgent, nil
}

// load returns nil if there is no such record. A damaged one is reported and counts as missing: the lobby's records
// are short-lived, and one that stayed in the way would keep its players from being paired for good.
func load[T any](tx *Tx, prefix, id string) (*T, error) {
	if uuid.Validate(id) != nil {
		return nil, nil //nolint:nilerr // what is not an id names no record, and must not become a key
	}
	record := new(T)
	found, err := tx.store.Load(prefix+id, record)
	if errors.Is(err, store.ErrDamaged) {
		tx.faults.Report("lobby", prefix+id, err)
		return nil, nil
	} else if err != nil || !found {
		return nil, err
	}
	return record, nil
}

// refile moves the job of a record, whose time is in due.
func (tx *Tx) refile(kind, id string, due *siteclock.Time, to siteclock.Time) {
	jobs.Job{Kind: kind, ID: id, At: *due}.Move(&tx.store.Write, to)
	*due = to
}

// ClearJob removes a job that belongs to no record, or whose record has been filed for another time.
func (tx *Tx) ClearJob(job jobs.Job) { job.Move(&tx.store.Write, jobs.Never) }
