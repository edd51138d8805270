package lobby

import (
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	seekJob = "seek"
	// inviteLife is how long an invite can be accepted, and how long an accepted one still leads to its match.
	inviteLife = 24 * time.Hour
	// linger is how long a public seek outlives its owner's last socket, so that it survives a reload.
	linger = 10 * time.Second
	// handover is how long the accepting node has to start the match, before any other does.
	handover = 2 * time.Second
)

// seek is an offer as stored: an invite, a public seek, or a place in a pool. It is open until it has a Match.
type seek struct {
	ID      string          `json:"id"`
	Owner   protocol.Player `json:"owner"`
	Terms   Terms           `json:"terms"`
	Private bool            `json:"private,omitempty"`
	Pool    string          `json:"pool,omitempty"`
	// Place is the seek's member of the public index, or of its pool's.
	Place string `json:"place,omitempty"`
	// Match is set by the commit that accepts the seek, and Started once that match is sure to exist.
	Match   *match.Setup   `json:"match,omitempty"`
	Started bool           `json:"started,omitempty"`
	Due     siteclock.Time `json:"due"`
}

func seekKey(id string) string { return "seek/" + id }

// loadSeek returns nil if there is no such seek.
func loadSeek(tx *store.Tx, id string) (*seek, error) {
	if uuid.Validate(id) != nil {
		return nil, nil //nolint:nilerr // what is not an id names no seek, and must not become a key
	}
	s := new(seek)
	if found, err := tx.Load(seekKey(id), s); err != nil || !found {
		return nil, err
	}
	return s, nil
}

func (s *seek) open() bool { return s != nil && s.Match == nil }

// save stores the seek, to be looked at again at the given time.
func (s *seek) save(tx *store.Tx, next siteclock.Time) {
	jobs.Job{Kind: seekJob, ID: s.ID, At: s.Due}.Move(&tx.Write, next)
	s.Due = next
	tx.Save(seekKey(s.ID), s)
}

func (s *seek) delete(tx *store.Tx) {
	jobs.Job{Kind: seekJob, ID: s.ID, At: s.Due}.Move(&tx.Write, jobs.Never)
	tx.Delete(seekKey(s.ID))
}

// acceptable is false of a place in a pool, which only the pairing can take.
func (s *seek) acceptable() bool { return s.open() && s.Pool == "" }

func (s *seek) index() string {
	if s.Pool != "" {
		return queueIndex(s.Pool)
	}
	return publicIndex
}

func (s *seek) unlist(tx *store.Tx) {
	if !s.Private {
		tx.IndexRemove(s.index(), s.Place)
		tx.Publish(listingTopic, nil)
	}
}

func (s *seek) view() protocol.Seek {
	return protocol.Seek{
		ID:      s.ID,
		Player:  s.Owner,
		Game:    s.Terms.Game,
		Rules:   rules.Describe(s.Terms.Game),
		First:   s.Terms.First,
		Clock:   s.Terms.Clock,
		Private: s.Private,
	}
}

// gone is the refusal for a seek that is not open. It may be called on nil.
func (s *seek) gone(code protocol.Code) error {
	if s == nil || !s.Private {
		return protocol.Errorf(code, "That offer is gone: it was taken or withdrawn, or it has expired.")
	}
	return &protocol.Error{Code: code, Message: "That invite has already been accepted.", MatchID: s.Match.ID}
}
