package lobby

import (
	"context"
	"errors"

	"github.com/nimhall/nimhall/internal/domain/lobbystate"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// A pairing does not record how far it has come. That is read from its matches, so every step here can be done twice, by
// any node, in any order.

// isStored reports whether an earlier attempt at a transaction has stored its pairing after all.
func isStored(tx *lobbystate.Tx, attempted *lobbystate.Pairing) (bool, error) {
	if attempted == nil {
		return false, nil
	}
	stored, err := tx.Pairing(attempted.ID)
	return stored != nil, err
}

// begin starts the first match of a pairing that has just been stored.
func (l *Lobby) begin(ctx context.Context, p *lobbystate.Pairing) error {
	if err := l.startFirst(ctx, p); err != nil {
		return err
	}
	// The match is under way. If the rest fails, the pairing's job does it again.
	l.cfg.Faults.Report("lobby", p.ID, l.markStarted(ctx, p))
	return nil
}

func (l *Lobby) startFirst(ctx context.Context, p *lobbystate.Pairing) (err error) {
	rated := p.Second != nil
	setup := machine.Setup{
		ID: p.ID, Game: p.Game.Game(), Dealt: p.Dealt.Optional(), Clock: p.Clock.Clock(),
		// In a rated match, aborting would be a way out of the losing side.
		Policy: machine.Policy{Public: p.Public, Abortable: !rated},
	}
	for i, seat := range p.Seats {
		if setup.Players[i], err = l.playerAt(ctx, seat, rated); err != nil {
			return err
		}
	}
	setup.Policy.Takebacks = !rated && len(setup.People()) == 2
	notes := machine.Notes{Pool: p.Pool, Series: p.Series}
	if p.Pool != "" {
		setup.Origin = machine.Origin{Kind: lobbystate.PoolOrigin, ID: p.ID}
	}
	if rated {
		notes.Set = &protocol.Set{Number: 1, MatchIDs: [2]string{p.ID, p.Second.ID}}
	}
	return l.cfg.Referee.Start(ctx, setup, notes)
}

// playerAt returns a seat's player with the name, and in a rated match the rating, that they have now.
func (l *Lobby) playerAt(ctx context.Context, seat lobbystate.Seat, rated bool) (machine.Player, error) {
	seated := machine.Player{ID: seat.PlayerID, Level: seat.Level}
	if seated.Bot() {
		return seated, nil
	}
	find := l.cfg.Players.Find
	if rated {
		find = l.cfg.Players.FindRated
	}
	found, err := find(ctx, seat.PlayerID)
	if l.isLost(seat.PlayerID, err) { // the match has been promised all the same
		seated.Erased = true
		return seated, nil
	}
	seated.Name, seated.Account, seated.Program, seated.Rating = found.Name, found.Account, found.Program, found.Rating
	return seated, err
}

// isLost reports whether an error says that a player has been closed or cannot be read, which must not hold up their opponent.
func (l *Lobby) isLost(playerID string, err error) bool {
	if errors.Is(err, store.ErrDamaged) {
		l.cfg.Faults.Report("player", playerID, err)
		return true
	}
	return errors.Is(err, player.ErrNoPlayer)
}

func (l *Lobby) markStarted(ctx context.Context, p *lobbystate.Pairing) error {
	if p.RematchOf != "" {
		if err := l.noteNext(ctx, p.RematchOf, p.ID); err != nil {
			return err
		}
	}
	return l.changePairing(ctx, p.ID, func(tx *lobbystate.Tx, p *lobbystate.Pairing) error {
		if p.Started {
			return nil
		}
		rematch, err := tx.Rematch(p.RematchOf)
		if rematch != nil {
			err = tx.DeleteRematch(rematch)
		}
		if p.Pool == "" {
			return errors.Join(err, tx.EndPairing(p))
		}
		p.Started = true
		tx.KeepPairing(p, jobs.Never)
		return err
	})
}

// noteNext shows on a finished match which one follows it.
func (l *Lobby) noteNext(ctx context.Context, id, nextID string) error {
	err := l.cfg.Referee.Note(ctx, id, func(notes *machine.Notes) error {
		notes.NextID, notes.Rematch = nextID, machine.Rematch{}
		return nil
	})
	if match.IsLost(err) {
		return nil
	}
	return err
}

// changePairing does nothing if the pairing is gone.
func (l *Lobby) changePairing(ctx context.Context, id string, change func(*lobbystate.Tx, *lobbystate.Pairing) error) error {
	return l.updateFromMemory(ctx, func(tx *lobbystate.Tx) error {
		p, err := tx.Pairing(id)
		if p == nil {
			return err
		}
		return change(tx, p)
	})
}

// advance does whatever a pairing needs next, if find returns one: it starts a match, or ends the pairing.
func (l *Lobby) advance(ctx context.Context, find func(*lobbystate.Tx) (*lobbystate.Pairing, error)) error {
	var p *lobbystate.Pairing
	err := l.updateFromMemory(ctx, func(tx *lobbystate.Tx) (err error) {
		p, err = find(tx)
		return err
	})
	if err == nil && p != nil && !p.Started {
		if err = l.startFirst(ctx, p); err == nil {
			err = l.markStarted(ctx, p)
		}
	}
	if err != nil || p == nil || p.Pool == "" {
		return err
	}
	var over bool
	if p.Second != nil {
		over, err = l.advanceSet(ctx, p)
	} else {
		var only *machine.State
		only, err = l.findIfKept(ctx, p.ID)
		over = !only.Running()
	}
	if err != nil || !over {
		return err
	}
	return l.changePairing(ctx, p.ID, (*lobbystate.Tx).EndPairing)
}

func (l *Lobby) advanceByID(ctx context.Context, id string) error {
	return l.advance(ctx, func(tx *lobbystate.Tx) (*lobbystate.Pairing, error) { return tx.Pairing(id) })
}

// findIfKept returns nil for a match that is missing or cannot be read. Such a match keeps nobody from playing.
func (l *Lobby) findIfKept(ctx context.Context, id string) (*machine.State, error) {
	found, err := l.cfg.Referee.Find(ctx, id)
	if match.IsLost(err) {
		return nil, nil
	}
	return found.State, err
}

func (l *Lobby) runPairingJob(ctx context.Context, job jobs.Job) error {
	return l.advance(ctx, func(tx *lobbystate.Tx) (*lobbystate.Pairing, error) {
		p, err := tx.Pairing(job.ID)
		if err == nil && (p == nil || p.Due != job.At) {
			tx.ClearJob(job)
			return nil, nil
		}
		return p, err
	})
}

// poolOrigin is the origin of all that come from the pools: single matches, sets, and the rematches of both.
type poolOrigin struct{ lobby *Lobby }

// MayReview lets anyone see any.
func (poolOrigin) MayReview(context.Context, *machine.State, string) error { return nil }

// GoesOn is true of the first match of a set that is not over.
func (o poolOrigin) GoesOn(ctx context.Context, finished *machine.State) (bool, error) {
	set := finished.Notes.Set
	if set == nil || set.Number != 1 {
		return false, nil
	} else if finished.Notes.NextID == "" {
		return true, nil
	}
	second, err := o.lobby.findIfKept(ctx, set.MatchIDs[1])
	return second.Running(), err
}

// Finished rates a set even if its pairing has been lost.
func (o poolOrigin) Finished(ctx context.Context, finished *machine.State) error {
	l, id := o.lobby, finished.Origin.ID
	if err := l.rateSet(ctx, finished); err != nil {
		return err
	}
	if finished.Notes.Set != nil {
		return l.advanceByID(ctx, id)
	}
	// The pairing of a single match nearly always needs only to end, and for that the match need not be read again.
	var unstarted bool
	err := l.updateFromMemory(ctx, func(tx *lobbystate.Tx) error {
		p, err := tx.Pairing(id)
		if unstarted = p != nil && !p.Started; p == nil || unstarted {
			return err
		}
		return tx.EndPairing(p)
	})
	if err != nil || !unstarted {
		return err
	}
	return l.advanceByID(ctx, id)
}
