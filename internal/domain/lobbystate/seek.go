package lobbystate

import (
	"reflect"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
)

// SeekPrefix starts the key of every seek.
const SeekPrefix = "seek/"

// InviteLife is how long an invite can be accepted, and how long an accepted one still leads to its match.
const InviteLife = 24 * time.Hour

// PublicIndex has an entry for each public seek, which starts with the time of its making.
const PublicIndex = "public"

// QueueIndex has an entry for each place in a pool.
func QueueIndex(poolID string) string { return "queue/" + poolID }

// Seek is an offer of a match: an invite, a challenge, a public seek, or a place in a pool. It has no name in it, so there
// is none to keep up to date or to erase.
type Seek struct {
	ID      string `json:"id"`
	OwnerID string `json:"owner,omitempty"`
	// OpponentID makes an invite a challenge.
	OpponentID string `json:"opponent,omitempty"`
	// Game has no heaps if they are to be dealt. A place has no terms of its own.
	Game    matchlog.Game   `json:"game,omitzero"`
	First   string          `json:"first,omitempty"`
	Clock   *matchlog.Clock `json:"clock,omitempty"`
	Private bool            `json:"private,omitempty"`
	Pool    string          `json:"pool,omitempty"`
	// Entry is the seek's member of the public index, or of its pool's queue.
	Entry string `json:"entry,omitempty"`
	// MatchID is all that is kept of an invite that has been accepted.
	MatchID string `json:"match_id,omitempty"`
	// Cause is set on a seek that has ended with no match, and is kept for its owner to see why.
	Cause string         `json:"cause,omitempty"`
	Due   siteclock.Time `json:"due"`
}

// Open reports whether the seek exists, and has neither been taken nor lapsed.
func (s *Seek) Open() bool { return s != nil && s.MatchID == "" && s.Cause == "" }

func (s *Seek) index() string {
	if s.Pool != "" {
		return QueueIndex(s.Pool)
	}
	return PublicIndex
}

// Seek returns nil if there is none with this id.
func (tx *Tx) Seek(id string) (*Seek, error) { return load[Seek](tx, SeekPrefix, id) }

// Challenges returns the open ones from one player to another.
func (tx *Tx) Challenges(ownerID, opponentID string) (challenges []*Seek, err error) {
	made, err := tx.Offers(ownerID)
	if err != nil {
		return nil, err
	}
	received, err := tx.Offers(opponentID)
	if err != nil {
		return nil, err
	}
	for _, id := range received.Challenges {
		if !slices.Contains(made.Invites, id) {
			continue
		}
		s, err := tx.Seek(id)
		if err != nil {
			return nil, err
		} else if s.Open() {
			challenges = append(challenges, s)
		}
	}
	return challenges, nil
}

// Equal returns an open public seek or challenge that offers the same as a new one, or nil.
func (tx *Tx) Equal(s *Seek) (*Seek, error) {
	same := func(open *Seek) bool {
		return open.Open() && reflect.DeepEqual([]any{open.Game, open.First, open.Clock}, []any{s.Game, s.First, s.Clock})
	}
	if s.OpponentID != "" {
		challenges, err := tx.Challenges(s.OwnerID, s.OpponentID)
		if i := slices.IndexFunc(challenges, same); i >= 0 {
			return challenges[i], nil
		}
		return nil, err
	}
	offers, err := tx.Offers(s.OwnerID)
	if err != nil || s.Private {
		return nil, err
	}
	for _, id := range offers.Public {
		if open, err := tx.Seek(id); err != nil || same(open) {
			return open, err
		}
	}
	return nil, nil
}

// OpenSeek stores a new seek, to be looked at again after a while. It takes the place of any lapsed one of its kind.
func (tx *Tx) OpenSeek(s *Seek, lookAfter time.Duration) error {
	err := tx.forgetLapses(s.OwnerID, func(old *Seek) bool {
		return old.Private == s.Private && old.Pool == s.Pool && old.OpponentID == s.OpponentID
	})
	if err == nil && s.OpponentID != "" {
		err = tx.changeOffers(s.OpponentID, func(o *Offers) { o.Challenges = append(o.Challenges, s.ID) })
	}
	if err != nil {
		return err
	}
	if tx.KeepSeek(s, lookAfter); !s.Private {
		tx.store.IndexAdd(s.index(), s.Entry)
		tx.AnnounceListing()
	}
	return tx.changeOffers(s.OwnerID, func(o *Offers) {
		o.remove(s.ID)
		switch {
		case s.Private:
			o.Invites = append(o.Invites, s.ID)
		case s.Pool != "":
			o.Places = append(o.Places, s.ID)
		default:
			o.Public = append(o.Public, s.ID)
		}
	})
}

// KeepSeek stores a seek, to be looked at again after a while.
func (tx *Tx) KeepSeek(s *Seek, lookAfter time.Duration) {
	tx.refile(SeekJob, s.ID, &s.Due, tx.Now.Add(lookAfter))
	tx.store.Save(SeekPrefix+s.ID, s)
}

// Withdraw deletes a seek.
func (tx *Tx) Withdraw(s *Seek) error {
	tx.refile(SeekJob, s.ID, &s.Due, jobs.Never)
	tx.store.Delete(SeekPrefix + s.ID)
	if s.MatchID != "" {
		return nil
	}
	if s.Open() && !s.Private {
		tx.RemoveEntry(s.index(), s.Entry)
	}
	remove := func(o *Offers) { o.remove(s.ID) }
	if s.Open() && s.OpponentID != "" {
		if err := tx.changeOffers(s.OpponentID, remove); err != nil {
			return err
		}
	}
	return tx.changeOffers(s.OwnerID, remove)
}

// Lapse withdraws an open seek although its owner has not asked for that, and has them told.
func (tx *Tx) Lapse(s *Seek) error {
	tx.store.Publish(WithdrawnTopic, []byte(s.OwnerID))
	return tx.Withdraw(s)
}

// Take withdraws a seek that has led to a match. Of an invite, enough is kept that its link leads to the match.
func (tx *Tx) Take(s *Seek, matchID string) error {
	err := tx.Withdraw(s)
	if s.Private {
		tx.KeepSeek(&Seek{ID: s.ID, Private: true, MatchID: matchID}, InviteLife)
	}
	return err
}

// RemoveEntry takes an entry out of the public index or a queue.
func (tx *Tx) RemoveEntry(index, entry string) {
	tx.store.IndexRemove(index, entry)
	tx.AnnounceListing()
}

// AnnounceListing has all nodes read the listing again.
func (tx *Tx) AnnounceListing() { tx.store.Publish(ListingTopic, nil) }
