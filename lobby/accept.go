package lobby

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// Accept starts the match that a seek offers, and returns its id. Of all who accept together, one succeeds.
func (l *Lobby) Accept(ctx context.Context, playerID, id string) (string, error) {
	acceptor, err := l.admit(ctx, playerID)
	if err != nil {
		return "", err
	}
	var setup match.Setup
	err = l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		s, err := loadSeek(tx, id)
		switch {
		case err != nil || s != nil && s.Match != nil && s.Match.ID == setup.ID: // the commit was resent
			return err
		case !s.acceptable():
			return s.gone(protocol.SeekGone)
		case s.Owner.ID == playerID:
			return protocol.Errorf(protocol.Forbidden, "You cannot accept your own offer: someone else has to.")
		}
		if err := l.requireOwner(ctx, s); err != nil {
			return err
		}
		if setup, err = s.Terms.arrange(s.Owner, acceptor, l.cfg.Rand); err != nil {
			return err
		}
		setup.Public = !s.Private
		return engage(tx, at, setup, s)
	})
	if err != nil {
		return "", err
	}
	return setup.ID, l.start(ctx, setup, id)
}

// engage records a match on the seeks that led to it, and withdraws its players' other public seeks and places.
func engage(tx *store.Tx, at siteclock.Reading, setup match.Setup, taken ...*seek) error {
	for _, player := range setup.Players {
		offers, err := loadOffers(tx, player.ID)
		if err != nil {
			return err
		}
		if len(offers.all()) == 0 {
			continue
		}
		for _, s := range taken {
			if s.Owner.ID == player.ID {
				s.Match = &setup
				s.save(tx, at.Now.Add(handover))
				offers.close(tx, s)
			}
		}
		if err := offers.withdrawPublic(tx); err != nil {
			return err
		}
		offers.save(tx)
	}
	return nil
}

// requireOwner keeps a clock from starting for someone who is not there to see it.
func (l *Lobby) requireOwner(ctx context.Context, s *seek) error {
	if s.Terms.Clock == nil {
		return nil
	}
	owner, err := l.cfg.Players.Locate(ctx, s.Owner.ID)
	if err == nil && !owner.Connected {
		return protocol.Errorf(protocol.OwnerAway, "This match has a clock, and %s is not here. Try again when they are back.",
			s.Owner.Name)
	}
	return err
}

// start begins the match of accepted seeks. Of an invite, enough is then kept that its link leads to the match.
func (l *Lobby) start(ctx context.Context, setup match.Setup, seekIDs ...string) error {
	if err := l.cfg.Referee.Start(ctx, setup); err != nil {
		return err
	}
	// If this fails, the seeks' jobs do it again.
	_ = l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		for _, id := range seekIDs {
			switch s, err := loadSeek(tx, id); {
			case err != nil:
				return err
			case s == nil || s.open() || s.Match.ID != setup.ID || s.Started: // a place's id is used again
			case s.Private:
				s = &seek{ID: id, Private: true, Match: &match.Setup{ID: setup.ID}, Started: true, Due: s.Due}
				s.save(tx, at.Now.Add(inviteLife))
			default:
				s.delete(tx)
			}
		}
		return nil
	})
	return nil
}

// runSeekJob expires an invite, withdraws a public seek whose owner has left, or starts a match that a node left undone.
func (l *Lobby) runSeekJob(ctx context.Context, job jobs.Job) error {
	var unstarted *match.Setup
	err := l.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		s, err := loadSeek(tx, job.ID)
		switch {
		case err != nil || s == nil || s.Due != job.At:
			job.Move(&tx.Write, jobs.Never)
		case s.Started:
			s.delete(tx)
		case s.Match != nil:
			unstarted = s.Match
		case s.Private:
			err = withdraw(tx, s)
		default:
			err = l.renewOrWithdraw(ctx, tx, s, at.Now)
		}
		return err
	})
	if err != nil || unstarted == nil {
		return err
	}
	return l.start(ctx, *unstarted, job.ID)
}

func (l *Lobby) renewOrWithdraw(ctx context.Context, tx *store.Tx, s *seek, now siteclock.Time) error {
	owner, err := l.cfg.Players.Locate(ctx, s.Owner.ID)
	if err != nil {
		return err
	}
	if next := owner.Seen.Add(linger); next > now {
		s.save(tx, next)
		return nil
	}
	return withdraw(tx, s)
}
