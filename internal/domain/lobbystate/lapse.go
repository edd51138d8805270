package lobbystate

import (
	"slices"
	"time"

	"github.com/nimhall/nimhall/protocol"
)

const (
	// maxLapsed is how many lapsed seeks are kept for one player.
	maxLapsed = 10
	// awayLife is how long a seek is kept that lapsed because its owner had left. Any other is kept for [InviteLife].
	awayLife = time.Hour
)

// LapseBecause is [Tx.Lapse] for a seek that no match accounts for. It is kept a while, so that its owner learns the
// cause even if they are away now.
func (tx *Tx) LapseBecause(s *Seek, cause protocol.LapseCause) error {
	offers, err := tx.Offers(s.OwnerID)
	if err != nil {
		return err
	}
	if len(offers.Lapsed) >= maxLapsed {
		oldest := offers.Lapsed[0]
		if err := tx.forgetLapses(s.OwnerID, func(old *Seek) bool { return old.ID == oldest }); err != nil {
			return err
		}
	}
	if err := tx.Lapse(s); err != nil {
		return err
	}
	life := InviteLife
	if cause == protocol.LapseAway {
		life = awayLife
	}
	s.Cause, s.Entry = string(cause), ""
	tx.KeepSeek(s, life)
	offers.Lapsed = append(offers.Lapsed, s.ID)
	return nil
}

// DismissLapse deletes one of a player's lapsed seeks, if they have it.
func (tx *Tx) DismissLapse(playerID, id string) error {
	return tx.forgetLapses(playerID, func(s *Seek) bool { return s.ID == id })
}

// forgetLapses deletes those of a player's lapsed seeks that are chosen.
func (tx *Tx) forgetLapses(playerID string, chosen func(*Seek) bool) error {
	offers, err := tx.Offers(playerID)
	if err != nil {
		return err
	}
	for _, id := range slices.Clone(offers.Lapsed) {
		s, err := tx.Seek(id)
		if err == nil && s == nil {
			err = tx.changeOffers(playerID, func(o *Offers) { o.remove(id) })
		} else if err == nil && s.Cause != "" && chosen(s) { // one that has lapsed in this transaction still reads as open
			err = tx.Withdraw(s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
