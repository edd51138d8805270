package room

import (
	"cmp"
	"context"
	"time"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

const (
	maxRoundRobin = 64
	maxRounds     = 20
	maxStarts     = 100

	usualBreakMS, maxBreakMS             = int64(10_000), int64(600_000)
	minArenaMS, usualArenaMS, maxArenaMS = int64(5000), int64(600_000), int64(24 * 3600_000)
)

// newContest returns the contest that a request describes, for the entrants who are there, or says what is wrong with it.
func newContest(request protocol.ContestRequest, game contestGame, entrants roster, now siteclock.Time) (*contestRecord, error) {
	c := &contestRecord{
		Format: string(cmp.Or(request.Format, protocol.Arena)), Clock: matchlog.ClockOf(request.Clock),
		BreakMS: *cmp.Or(request.BreakMS, new(usualBreakMS)),
		Game:    matchlog.GameOf(game.game), Starts: request.Starts, Outcomes: game.outcomes,
	}
	if c.BreakMS < 0 || c.BreakMS > maxBreakMS {
		return nil, refuse.BadRequest(words.New("contest.bad-break", "most", maxBreakMS, "given", c.BreakMS))
	}
	if err := match.CheckClock(request.Clock); err != nil {
		return nil, err
	}
	switch c.format() {
	case protocol.Arena:
		return c, c.setDuration(*cmp.Or(request.DurationMS, new(usualArenaMS)), now)
	case protocol.RoundRobin:
		return c, c.setField(entrants)
	case protocol.Swiss:
		return c, c.setRounds(*cmp.Or(request.Rounds, new(contest.UsualRounds(len(entrants)))), len(entrants))
	}
	return nil, refuse.BadRequest(words.New("contest.bad-format", "given", quote(c.Format)))
}

// A contestGame is the game of a request once it is checked, and the outcome of each of its starts.
type contestGame struct {
	game     protocol.Game
	outcomes []string
}

// checkGame solves the starts now, each as a piece of costly work if it is one, so that showing a contest needs no table.
func (s *Service) checkGame(ctx context.Context, request protocol.ContestRequest) (checked contestGame, err error) {
	game := *cmp.Or(request.Game, new(protocol.Game))
	if len(request.Starts) > maxStarts {
		return checked, refuse.TooLarge(words.New("contest.too-many-starts", "most", maxStarts, "count", len(request.Starts)))
	}
	costly := rules.Costly(game)
	for i, heaps := range request.Starts {
		game.Heaps = append([]int64{}, heaps...) // never nil, which would have them dealt
		outcome, err := work.DoIf(ctx, s.cfg.Work, costly, func() (protocol.Outcome, error) { return solveStart(game, i+1) })
		if err != nil {
			return checked, err
		}
		checked.outcomes, game.Heaps = append(checked.outcomes, string(outcome)), nil
	}
	checked.game, err = work.DoIf(ctx, s.cfg.Work, costly, func() (protocol.Game, error) { return rules.CheckMatch(game) })
	return checked, err
}

func solveStart(game protocol.Game, number int) (protocol.Outcome, error) {
	_, unfit := rules.CheckMatch(game)
	start, err := rules.NewStart(game)
	if err = cmp.Or(unfit, err); err != nil {
		return "", protocol.Refuse(protocol.CodeOf(err), words.New("contest.bad-start", "number", number, "cause", refuse.Cause(err)))
	}
	return start.Outcome(), nil
}

func (c *contestRecord) setDuration(ms int64, now siteclock.Time) error {
	if ms < minArenaMS || ms > maxArenaMS {
		return refuse.BadRequest(words.New("contest.bad-duration", "least", minArenaMS, "most", maxArenaMS, "given", ms))
	}
	c.Closes = now.Add(time.Duration(ms) * time.Millisecond)
	return nil
}

var errTooFew = refuse.BadRequest(words.New("contest.too-few"))

func (c *contestRecord) setField(entrants roster) error {
	if len(entrants) < 2 {
		return errTooFew
	} else if len(entrants) > maxRoundRobin {
		return refuse.TooLarge(words.New("contest.field-too-large", "most", maxRoundRobin, "count", len(entrants)))
	}
	for _, e := range entrants {
		c.Field = append(c.Field, e.ID)
	}
	c.Rounds = contest.FullRounds(len(entrants))
	return nil
}

func (c *contestRecord) setRounds(rounds, field int) error {
	switch c.Rounds = rounds; {
	case field < 2:
		return errTooFew
	case rounds < 1:
		return refuse.BadRequest(words.New("contest.bad-rounds", "most", maxRounds, "given", rounds))
	case rounds > maxRounds:
		return refuse.TooLarge(words.New("contest.bad-rounds", "most", maxRounds, "given", rounds))
	case rounds > contest.FullRounds(field):
		return refuse.BadRequest(words.New("contest.too-many-rounds", "field", field, "most", contest.FullRounds(field), "given", rounds))
	}
	return nil
}

// gameAt returns the game with the heaps of one of the starts.
func (c *contestRecord) gameAt(start int) protocol.Game {
	game := c.Game.Game()
	if len(c.Starts) > 0 {
		game.Heaps = c.Starts[start]
	}
	return game
}
