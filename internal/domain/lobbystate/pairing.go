package lobbystate

import (
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
)

const pairingPrefix = "pairing/"

// PoolOrigin is the kind of origin of a pool's matches. Its id is that of their pairing.
const PoolOrigin = "pool"

// handover is how long the node that made a change has to follow it up, before any other does.
const handover = 2 * time.Second

// ErrClaimed says that a player is in another pairing from a pool.
var ErrClaimed = errors.New("the player is in a match or a set from a pool")

// Pairing is the promise of a match, or of the two of a rated set. Matches are in other shards, so the promise is
// stored first, and whichever node finds it starts them. A pairing from a pool stays until its last match is over, and
// holds its players' claims for as long. Any other is deleted once its match has started.
type Pairing struct {
	// ID is that of its first match too.
	ID    string  `json:"id"`
	Seats [2]Seat `json:"seats"`
	// Game has its heaps. Dealt has the options from which it was dealt, if it was.
	Game   matchlog.Game   `json:"game"`
	Dealt  *matchlog.Game  `json:"dealt,omitempty"`
	Clock  *matchlog.Clock `json:"clock,omitempty"`
	Public bool            `json:"public,omitempty"`
	Pool   string          `json:"pool,omitempty"`
	// Second makes it a set. No client may see it before it begins.
	Second *Second `json:"second,omitempty"`
	// RematchOf is the match before, and Series each seat's wins up to and including that.
	RematchOf string `json:"rematch_of,omitempty"`
	Series    [2]int `json:"series,omitzero"`
	// Started says that the first match is sure to exist.
	Started bool           `json:"started,omitempty"`
	Due     siteclock.Time `json:"due,omitempty"`
}

// Seat is a player, or with a level a built-in bot.
type Seat struct {
	PlayerID string `json:"id"`
	Level    string `json:"level,omitempty"`
}

// Second is the second match of a set.
type Second struct {
	ID   string        `json:"id"`
	Game matchlog.Game `json:"game"`
}

// Pairing returns nil if there is none with this id.
func (tx *Tx) Pairing(id string) (*Pairing, error) { return load[Pairing](tx, pairingPrefix, id) }

// Claim returns the pairing from a pool that a player is in, or nil.
func (tx *Tx) Claim(playerID string) (*Pairing, error) {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return nil, err
	}
	return tx.Pairing(offers.Claim)
}

// RequireFree fails with [ErrClaimed] if a player is in a pairing from a pool.
func (tx *Tx) RequireFree(playerID string) error {
	claim, err := tx.Claim(playerID)
	if claim != nil {
		return ErrClaimed
	}
	return err
}

// Pair stores a new pairing, and makes way for it. The seeks or the rematch that led to it must have been taken first.
func (tx *Tx) Pair(p *Pairing) error {
	for _, seat := range p.Seats {
		if p.Pool == "" {
			break
		}
		if err := tx.RequireFree(seat.PlayerID); err != nil {
			return err
		}
	}
	if err := tx.EngageBoth(p); err != nil {
		return err
	}
	return tx.AdoptPairing(p, tx.Now.Add(handover))
}

// EngageBoth calls [Tx.Engage] for the players of a pairing, unless one is a bot.
func (tx *Tx) EngageBoth(p *Pairing) error {
	if p.Seats[0].Level != "" || p.Seats[1].Level != "" {
		return nil
	}
	return errors.Join(tx.Engage(p.Seats[0].PlayerID, p.Clock != nil), tx.Engage(p.Seats[1].PlayerID, p.Clock != nil))
}

// AdoptPairing stores a pairing and gives it the claims that it needs, with no questions asked.
func (tx *Tx) AdoptPairing(p *Pairing, due siteclock.Time) error {
	if tx.KeepPairing(p, due); p.Pool == "" {
		return nil
	}
	claim := func(o *Offers) { o.Claim = p.ID }
	return errors.Join(tx.changeOffers(p.Seats[0].PlayerID, claim), tx.changeOffers(p.Seats[1].PlayerID, claim))
}

// KeepPairing stores a pairing, with its job at a time.
func (tx *Tx) KeepPairing(p *Pairing, due siteclock.Time) {
	tx.refile(PairingJob, p.ID, &p.Due, due)
	tx.store.Save(pairingPrefix+p.ID, p)
}

// ScheduleSecond has the job of a set run on time, after a wait.
func (tx *Tx) ScheduleSecond(p *Pairing, wait time.Duration) {
	tx.KeepPairing(p, tx.Now.Add(wait))
	tx.urgent = append(tx.urgent, jobs.Job{Kind: PairingJob, ID: p.ID, At: p.Due})
}

// EndPairing deletes a pairing, and frees the players whose claims it holds.
func (tx *Tx) EndPairing(p *Pairing) error {
	tx.refile(PairingJob, p.ID, &p.Due, jobs.Never)
	if tx.store.Delete(pairingPrefix + p.ID); p.Pool == "" {
		return nil
	}
	free := func(o *Offers) {
		if o.Claim == p.ID {
			o.Claim = ""
		}
	}
	return errors.Join(tx.changeOffers(p.Seats[0].PlayerID, free), tx.changeOffers(p.Seats[1].PlayerID, free))
}
