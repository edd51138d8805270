package lobbystate

import (
	"slices"

	"github.com/nimhall/nimhall/internal/platform/store"
)

const offersPrefix = "offers/"

// Offers is what one player has going in the lobby. Every commit that opens, takes or withdraws one of these depends on
// this record, which is why two of them cannot be taken at once.
type Offers struct {
	// Public, Invites and Places are the ids of the player's open seeks. Their challenges are among the invites.
	Public  []string `json:"public,omitempty"`
	Invites []string `json:"invites,omitempty"`
	Places  []string `json:"places,omitempty"`
	// Challenges are the seeks that only this player can accept.
	Challenges []string `json:"challenges,omitempty"`
	// Lapsed are the seeks that are kept to tell the player why they have ended.
	Lapsed []string `json:"lapsed,omitempty"`
	// Rematches are the timed matches of which the player has offered one.
	Rematches []string `json:"rematches,omitempty"`
	// Unanswered are the player's latest matches with an open offer of a rematch, from either seat.
	Unanswered []string `json:"unanswered,omitempty"`
	// Claim is the pairing from a pool that the player is in. Every such pairing must win the claims of both its players.
	Claim string `json:"claim,omitempty"`
	// Holds are the rooms whose contests keep the player out of the pools, or once did.
	Holds []string `json:"holds,omitempty"`

	playerID string
	changed  bool
}

// Offers returns a player's, with the changes that the transaction has made.
func (tx *Tx) Offers(playerID string) (*Offers, error) {
	if offers, loaded := tx.offers[playerID]; loaded {
		return offers, nil
	}
	offers, err := load[Offers](tx, offersPrefix, playerID)
	if err != nil {
		return nil, err
	}
	if offers == nil {
		offers = new(Offers)
	}
	offers.playerID, tx.offers[playerID] = playerID, offers
	return offers, nil
}

// changeOffers makes a change to a player's offers, which is stored when the transaction ends.
func (tx *Tx) changeOffers(playerID string, change func(*Offers)) error {
	offers, err := tx.Offers(playerID)
	if err == nil {
		change(offers)
		offers.changed = true
	}
	return err
}

func (o *Offers) save(tx *store.Tx) {
	if !o.changed {
		return
	}
	tx.Publish(OffersTopic(o.playerID), nil)
	if o.Claim != "" || slices.ContainsFunc(o.lists(), func(ids *[]string) bool { return len(*ids) > 0 }) {
		tx.Save(offersPrefix+o.playerID, o)
	} else {
		tx.Delete(offersPrefix + o.playerID)
	}
}

func (o *Offers) lists() []*[]string {
	return []*[]string{&o.Public, &o.Invites, &o.Places, &o.Challenges, &o.Lapsed, &o.Rematches, &o.Unanswered, &o.Holds}
}

// AnnounceOffers has a player's offers read again, although their record has not changed.
func (tx *Tx) AnnounceOffers(playerID string) { tx.store.Publish(OffersTopic(playerID), nil) }

// remove takes an id off whichever list has it.
func (o *Offers) remove(id string) {
	for _, ids := range o.lists() {
		*ids = slices.DeleteFunc(*ids, func(other string) bool { return other == id })
	}
}

// Engage makes way for a match between a player and another person. It withdraws their public seeks and their places,
// and if the match is timed, their offers of timed rematches too. Their invites stay. A seek or a place that they had lost
// by being away is forgotten, since this match would have ended it.
func (tx *Tx) Engage(playerID string, timed bool) error {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return err
	}
	if err := tx.forgetLapses(playerID, func(s *Seek) bool { return !s.Private }); err != nil {
		return err
	}
	if err := tx.lapseSeeks(playerID, slices.Concat(offers.Public, offers.Places)); err != nil || !timed {
		return err
	}
	return tx.lapseRematches(offers)
}

// Hold keeps a player out of the pools for a room, and makes way for its matches as for any timed one. It always changes
// the player's record, so a transaction that has just found the hold to be over does not commit.
func (tx *Tx) Hold(playerID, roomID string) error {
	if err := tx.Engage(playerID, true); err != nil {
		return err
	}
	return tx.changeOffers(playerID, func(o *Offers) {
		o.remove(roomID)
		o.Holds = append(o.Holds, roomID)
	})
}

// Release undoes Hold.
func (tx *Tx) Release(playerID, roomID string) error {
	return tx.changeOffers(playerID, func(o *Offers) { o.remove(roomID) })
}

// WithdrawAll ends all that a player offers or is offered, invites too, and their holds.
func (tx *Tx) WithdrawAll(playerID string) error {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return err
	}
	offers.Holds, offers.changed = nil, offers.changed || len(offers.Holds) > 0
	if err := tx.lapseSeeks(playerID, slices.Concat(offers.Invites, offers.Challenges)); err != nil {
		return err
	}
	if err := tx.forgetLapses(playerID, func(*Seek) bool { return true }); err != nil {
		return err
	}
	if err := tx.closeRematches(playerID, func(*Rematch) bool { return true }); err != nil {
		return err
	}
	return tx.Engage(playerID, true)
}

func (tx *Tx) lapseSeeks(playerID string, ids []string) error {
	for _, id := range slices.Clone(ids) {
		s, err := tx.Seek(id)
		if err == nil && s.Open() {
			err = tx.Lapse(s)
		} else if err == nil {
			err = tx.changeOffers(playerID, func(o *Offers) { o.remove(id) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) lapseRematches(offers *Offers) error {
	ids := offers.Rematches
	offers.Rematches, offers.changed = nil, offers.changed || len(ids) > 0
	for _, id := range ids {
		r, err := tx.Rematch(id)
		if err == nil && r.IsOpen() && r.Maker() == offers.playerID {
			err = tx.CloseRematch(r, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
