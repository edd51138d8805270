package lobby

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxPublicSeeks = 10
	maxInvites     = 100
)

// offers lists one player's open seeks. Every commit that opens or closes a seek depends on its owner's offers,
// which is why two of them cannot be accepted at once.
type offers struct {
	owner   string
	Public  []string `json:"public,omitempty"`
	Invites []string `json:"invites,omitempty"`
	Places  []string `json:"places,omitempty"`
}

func offersKey(playerID string) string { return "offers/" + playerID }

func loadOffers(tx *store.Tx, playerID string) (*offers, error) {
	o := &offers{owner: playerID}
	_, err := tx.Load(offersKey(playerID), o)
	return o, err
}

func (o *offers) save(tx *store.Tx) {
	if len(o.all()) == 0 {
		tx.Delete(offersKey(o.owner))
	} else {
		tx.Save(offersKey(o.owner), o)
	}
}

func (o *offers) all() []string { return slices.Concat(o.Public, o.Invites, o.Places) }

// publish stores the offers with a new public seek or place, which lasts while its owner is connected.
func (o *offers) publish(tx *store.Tx, s *seek, at siteclock.Reading) {
	o.save(tx)
	s.save(tx, at.Now.Add(linger))
	tx.IndexAdd(s.index(), s.Place)
	tx.Publish(listingTopic, nil)
}

// close takes an open seek off the offers and out of the listing.
func (o *offers) close(tx *store.Tx, s *seek) {
	is := func(id string) bool { return id == s.ID }
	for _, ids := range []*[]string{&o.Public, &o.Invites, &o.Places} {
		*ids = slices.DeleteFunc(*ids, is)
	}
	s.unlist(tx)
}

// withdrawPublic deletes all the public seeks and the places in pools.
func (o *offers) withdrawPublic(tx *store.Tx) error {
	ids := slices.Concat(o.Public, o.Places)
	o.Public, o.Places = nil, nil
	return deleteSeeks(tx, ids)
}

func deleteSeeks(tx *store.Tx, ids []string) error {
	for _, id := range ids {
		s, err := loadSeek(tx, id)
		if err != nil {
			return err
		}
		if s.open() {
			s.unlist(tx)
			s.delete(tx)
		}
	}
	return nil
}

func withdraw(tx *store.Tx, s *seek) error {
	offers, err := loadOffers(tx, s.Owner.ID)
	offers.close(tx, s)
	offers.save(tx)
	s.delete(tx)
	return err
}

// Seek offers a match, in the public listing or as an invite, and returns the seek's id.
func (l *Lobby) Seek(ctx context.Context, playerID string, terms Terms, private bool) (string, error) {
	terms, err := terms.check()
	if err != nil {
		return "", err
	}
	owner, err := l.admit(ctx, playerID)
	if err != nil {
		return "", err
	}
	id := uuid.NewString()
	return id, l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		if resent, err := loadSeek(tx, id); err != nil || resent != nil {
			return err
		}
		offers, err := loadOffers(tx, playerID)
		if err != nil {
			return err
		}
		s := &seek{ID: id, Owner: owner, Terms: terms, Private: private}
		if private {
			offers.Invites = append(offers.Invites, id)
			s.save(tx, at.Now.Add(inviteLife))
			offers.save(tx)
		} else {
			offers.Public = append(offers.Public, id)
			s.Place = placeInListing(id, at.Wall)
			offers.publish(tx, s, at)
		}
		if !l.cfg.Unlimited && (len(offers.Public) > maxPublicSeeks || len(offers.Invites) > maxInvites) {
			return protocol.Errorf(protocol.RateLimited,
				"You can have %d public seeks and %d invites open at once: cancel one first.", maxPublicSeeks, maxInvites)
		}
		return nil
	})
}

// Cancel withdraws a player's own seek.
func (l *Lobby) Cancel(ctx context.Context, playerID, id string) error {
	attempted := false
	return l.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		s, err := loadSeek(tx, id)
		switch {
		case err != nil || s == nil && attempted:
			return err
		case !s.acceptable():
			return s.gone(protocol.SeekGone)
		case s.Owner.ID != playerID:
			return protocol.Errorf(protocol.Forbidden, "Only its owner can cancel a seek.")
		}
		attempted = true
		return withdraw(tx, s)
	})
}

// Find returns an open seek.
func (l *Lobby) Find(ctx context.Context, id string) (found protocol.Seek, err error) {
	err = l.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		s, err := loadSeek(tx, id)
		if err != nil {
			return err
		}
		if !s.acceptable() {
			return s.gone(protocol.NotFound)
		}
		found = s.view()
		return nil
	})
	return found, err
}

// Offers returns the ids of a player's open seeks, and of the pools in which they wait.
func (l *Lobby) Offers(ctx context.Context, playerID string) (seekIDs, poolIDs []string, err error) {
	var o offers
	_, err = store.Load(ctx, l.cfg.Store, store.Lobby, offersKey(playerID), &o)
	poolIDs = []string{}
	for _, pool := range pools {
		if slices.Contains(o.Places, placeID(pool.ID, playerID)) {
			poolIDs = append(poolIDs, pool.ID)
		}
	}
	return append(append([]string{}, o.Public...), o.Invites...), poolIDs, err
}

// WithdrawAll deletes all that a player offers, invites too.
func (l *Lobby) WithdrawAll(ctx context.Context, playerID string) error {
	return l.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		offers, err := loadOffers(tx, playerID)
		if err != nil || len(offers.all()) == 0 {
			return err
		}
		tx.Delete(offersKey(playerID))
		return deleteSeeks(tx, offers.all())
	})
}

// Relabel shows a player's new name, or new account, on their open seeks.
func (l *Lobby) Relabel(ctx context.Context, owner protocol.Player) error {
	return l.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		offers, err := loadOffers(tx, owner.ID)
		for _, id := range offers.all() {
			s, err := loadSeek(tx, id)
			if err != nil {
				return err
			}
			if s.open() {
				s.Owner = owner
				tx.Save(seekKey(id), s)
			}
		}
		if len(offers.Public) > 0 {
			tx.Publish(listingTopic, nil)
		}
		return err
	})
}
