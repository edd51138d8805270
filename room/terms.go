package room

import (
	"cmp"
	"time"

	"github.com/nimhall/nimhall/internal/domain/contest"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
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
func newContest(request protocol.ContestRequest, entrants roster, now siteclock.Time) (*contestRecord, error) {
	c := &contestRecord{
		Format: string(cmp.Or(request.Format, protocol.Arena)), Clock: matchlog.ClockOf(request.Clock),
		BreakMS: *cmp.Or(request.BreakMS, new(usualBreakMS)),
	}
	if c.BreakMS < 0 || c.BreakMS > maxBreakMS {
		return nil, refuse.BadRequest(words.New("contest.bad-break", "most", maxBreakMS, "given", c.BreakMS))
	}
	if err := cmp.Or(c.setGame(request), match.CheckClock(request.Clock)); err != nil {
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

func (c *contestRecord) setGame(request protocol.ContestRequest) error {
	game := *cmp.Or(request.Game, new(protocol.Game))
	if len(request.Starts) > maxStarts {
		return refuse.TooLarge(words.New("contest.too-many-starts", "most", maxStarts, "count", len(request.Starts)))
	}
	for i, heaps := range request.Starts {
		game.Heaps = append([]int64{}, heaps...) // never nil, which would have them dealt
		if _, err := rules.CheckMatch(game); err != nil {
			return protocol.Refuse(protocol.CodeOf(err), words.New("contest.bad-start", "number", i+1, "cause", refuse.Cause(err)))
		}
		game.Heaps = nil
	}
	game, err := rules.CheckMatch(game)
	c.Game, c.Starts = matchlog.GameOf(game), request.Starts
	return err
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
