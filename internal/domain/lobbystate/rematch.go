package lobbystate

import (
	"errors"
	"slices"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
)

const rematchPrefix = "rematch/"

// RematchLife is how long an offer of a rematch stays open.
const RematchLife = 7 * 24 * time.Hour

// maxUnanswered is how many open offers a player's record lists. An older one still shows in its match.
const maxUnanswered = 20

// Rematch is where the players of a finished match have come to in arranging another. This record decides; the match
// only shows a copy, which the record's job brings up to date. Once an offer has ended and the match shows that, the
// record is deleted.
type Rematch struct {
	MatchID   string    `json:"match_id"`
	PlayerIDs [2]string `json:"players"`
	Timed     bool      `json:"timed,omitempty"`
	// Seat has an offer open until Expires, unless that is Never.
	Seat     int            `json:"seat"`
	Expires  siteclock.Time `json:"expires,omitempty"`
	Declined bool           `json:"declined,omitempty"`
	// Offers counts all that have been made.
	Offers int `json:"offers"`
	// NextID is the pairing that both have agreed to. It deletes this record when it has started.
	NextID string         `json:"next_id,omitempty"`
	Due    siteclock.Time `json:"due,omitempty"`
}

// NewRematch returns the record of a finished match that has none.
func NewRematch(match *machine.State) *Rematch {
	return &Rematch{
		MatchID: match.ID, PlayerIDs: [2]string{match.Players[0].ID, match.Players[1].ID},
		Timed: match.Clock != nil, Offers: match.Notes.Rematch.Offers,
	}
}

// IsOpen reports whether the record exists, and has an offer that waits for its answer.
func (r *Rematch) IsOpen() bool { return r != nil && r.Expires != jobs.Never }

// Maker returns the player who made the open offer.
func (r *Rematch) Maker() string { return r.PlayerIDs[r.Seat] }

// Shown returns what the match should show.
func (r *Rematch) Shown() machine.Rematch {
	if !r.IsOpen() {
		return machine.Rematch{Declined: r.Declined, Offers: r.Offers}
	}
	return machine.Rematch{Open: true, Seat: r.Seat, Offers: r.Offers}
}

// Rematch returns nil if the match has no such record.
func (tx *Tx) Rematch(matchID string) (*Rematch, error) {
	return load[Rematch](tx, rematchPrefix, matchID)
}

// OfferRematch opens an offer from a seat, in place of any from the other.
func (tx *Tx) OfferRematch(r *Rematch, seat int) error {
	if err := tx.endOffer(r); err != nil {
		return err
	}
	r.Seat, r.Expires, r.Declined, r.Offers = seat, tx.Now.Add(RematchLife), false, r.Offers+1
	tx.KeepRematch(r, tx.Now.Add(handover))
	return tx.changeBoth(r, func(o *Offers) {
		o.Unanswered = append(o.Unanswered[max(0, len(o.Unanswered)+1-maxUnanswered):], r.MatchID)
		if r.Timed && o.playerID == r.Maker() {
			o.Rematches = append(o.Rematches, r.MatchID)
		}
	})
}

func (tx *Tx) changeBoth(r *Rematch, change func(*Offers)) error {
	return errors.Join(tx.changeOffers(r.PlayerIDs[0], change), tx.changeOffers(r.PlayerIDs[1], change))
}

// closeRematches ends those of a player's unanswered offers that are chosen. One from the other seat counts as declined.
func (tx *Tx) closeRematches(playerID string, chosen func(*Rematch) bool) error {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return err
	}
	for _, id := range slices.Clone(offers.Unanswered) {
		r, err := tx.Rematch(id)
		if err == nil && !r.IsOpen() {
			err = tx.changeOffers(playerID, func(o *Offers) { o.remove(id) })
		} else if err == nil && chosen(r) {
			err = tx.CloseRematch(r, r.Maker() != playerID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// CloseRematch ends an open offer: the other seat has declined it, or else it has lapsed or been taken back.
func (tx *Tx) CloseRematch(r *Rematch, declined bool) error {
	err := tx.endOffer(r)
	r.Declined = declined
	tx.KeepRematch(r, tx.Now)
	tx.urgent = append(tx.urgent, jobs.Job{Kind: RematchJob, ID: r.MatchID, At: r.Due})
	return err
}

// AgreeRematch notes the pairing that a rematch has become.
func (tx *Tx) AgreeRematch(r *Rematch, pairingID string) error {
	err := tx.endOffer(r)
	r.NextID = pairingID
	tx.KeepRematch(r, jobs.Never)
	return err
}

func (tx *Tx) endOffer(r *Rematch) error {
	listed := r.IsOpen()
	if r.Expires = jobs.Never; !listed {
		return nil
	}
	return tx.changeBoth(r, func(o *Offers) { o.remove(r.MatchID) })
}

// KeepRematch stores the record, with its job at a time.
func (tx *Tx) KeepRematch(r *Rematch, due siteclock.Time) {
	tx.refile(RematchJob, r.MatchID, &r.Due, due)
	tx.store.Save(rematchPrefix+r.MatchID, r)
}

// DeleteRematch also ends an offer that is still open.
func (tx *Tx) DeleteRematch(r *Rematch) error {
	tx.refile(RematchJob, r.MatchID, &r.Due, jobs.Never)
	tx.store.Delete(rematchPrefix + r.MatchID)
	return tx.endOffer(r)
}
