package match

import (
	"time"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	minInitialMS   = int64(time.Second / time.Millisecond)
	maxInitialMS   = int64(3 * time.Hour / time.Millisecond)
	maxIncrementMS = int64(10 * time.Minute / time.Millisecond)
)

// CheckClock refuses a time control that is out of range. Nil, for an untimed match, is fine.
func CheckClock(clock *protocol.Clock) error {
	switch {
	case clock == nil:
		return nil
	case clock.InitialMS < minInitialMS || clock.InitialMS > maxInitialMS:
		return refuse.BadRequest(words.New("match.bad-initial-time", "least", minInitialMS, "most", maxInitialMS, "given", clock.InitialMS))
	case clock.IncrementMS < 0 || clock.IncrementMS > maxIncrementMS:
		return refuse.BadRequest(words.New("match.bad-increment", "most", maxIncrementMS, "given", clock.IncrementMS))
	}
	return nil
}

// Phrases returns all that players can say, in English. There is no free text, because children play here.
func Phrases() []protocol.Phrase { return matchview.Phrases(words.English) }
