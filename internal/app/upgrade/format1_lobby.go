package upgrade

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// convertSeek takes the owner's name out of a seek. One that has been accepted becomes a pairing.
func (c *conversion) convertSeek(ctx context.Context, id string) error {
	key := lobbystate.SeekPrefix + id
	value, err := c.read(ctx, store.Lobby, key)
	if err != nil || (store.Record{Value: value}).Decode(key, new(lobbystate.Seek)) == nil {
		return err
	}
	var old seek1
	if err := json.Unmarshal(value, &old); err != nil {
		return store.Damaged(key, err)
	}
	return c.updateLobby(ctx, func(tx *lobbystate.Tx) error {
		s := &lobbystate.Seek{ID: id, Private: old.Private, Due: old.Due}
		if old.Match == nil {
			s.OwnerID, s.Pool, s.Entry = old.Owner.ID, old.Pool, old.Place
			s.Game, s.First, s.Clock = old.Terms.Game, old.Terms.First, old.Terms.Clock
		} else {
			s.MatchID = old.Match.ID
		}
		if old.Match == nil || old.Started {
			tx.KeepSeek(s, old.Due.Sub(tx.Now))
			return nil
		}
		if err := tx.Take(s, s.MatchID); err != nil {
			return err
		}
		return promise(tx, old.Match.pairing())
	})
}

// promise stores a pairing whose match may not have started, with a job that sees to that.
func promise(tx *lobbystate.Tx, p *lobbystate.Pairing) error {
	stored, err := tx.Pairing(p.ID)
	if err != nil {
		return err
	}
	if stored != nil {
		p.Due = stored.Due
	}
	return tx.AdoptPairing(p, tx.Now)
}

// fillLobby stores what the lobby now keeps about a match, and format 1 kept in the match's own log: the pairing from a
// pool that its players are in, and a rematch that has been offered or agreed.
func (c *conversion) fillLobby(ctx context.Context, m *match1) error {
	s := m.state
	paired := m.setup.Pool != "" && (s.Running() || m.setup.Set != nil && !s.Settled)
	agreed := m.sequel != nil && s.Notes.NextID == ""
	if !paired && !agreed && !s.Notes.Rematch.Open {
		return nil
	}
	return c.updateLobby(ctx, func(tx *lobbystate.Tx) error {
		if paired {
			if err := keepPaired(tx, m.setup); err != nil {
				return err
			}
		}
		if known, err := tx.Rematch(s.ID); err != nil || known != nil {
			return err
		}
		return keepRematch(tx, s, m.sequel)
	})
}

// keepPaired needs no job, since the match tells its pairing when it is settled.
func keepPaired(tx *lobbystate.Tx, setup *setup1) error {
	p := setup.pairing()
	if stored, err := tx.Pairing(p.ID); err != nil || stored != nil {
		return err
	}
	p.Started = true
	return tx.AdoptPairing(p, jobs.Never)
}

func keepRematch(tx *lobbystate.Tx, s *machine.State, sequel *setup1) error {
	r := lobbystate.NewRematch(s)
	switch {
	case sequel != nil && s.Notes.NextID == "":
		p := sequel.pairing()
		p.RematchOf = s.ID
		return errors.Join(tx.AgreeRematch(r, p.ID), promise(tx, p))
	case s.Notes.Rematch.Open:
		r.Offers-- // it is counted again
		return tx.OfferRematch(r, s.Notes.Rematch.Seat)
	}
	return nil
}
