package server

import (
	"crypto/sha256"
	"time"

	"github.com/nimhall/nimhall/internal/platform/limit"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// quota is how fast one kind of request may come. An address has room for a school class.
type quota struct {
	// name chooses the words of its refusal.
	name            string
	player, address limit.Rate
}

var (
	requests     = &quota{"requests", limit.Rate{PerSecond: 50, Burst: 200}, limit.Rate{PerSecond: 1000, Burst: 2000}}
	moves        = &quota{"moves", limit.Rate{PerSecond: 100, Burst: 700}, limit.Rate{PerSecond: 2000, Burst: 10000}}
	changes      = &quota{"changes", limit.Rate{PerSecond: 2, Burst: 60}, limit.Rate{PerSecond: 40, Burst: 1000}}
	computations = &quota{"computations", limit.Rate{PerSecond: 10, Burst: 100}, limit.Rate{PerSecond: 50, Burst: 400}}
	connections  = &quota{"connections", limit.Rate{PerSecond: 2, Burst: 60}, limit.Rate{PerSecond: 30, Burst: 600}}
	passwords    = &quota{"passwords", limit.Rate{PerSecond: 0.1, Burst: 10}, limit.Rate{PerSecond: 1, Burst: 200}}
	downloads    = &quota{"downloads", limit.Rate{PerSecond: 0.05, Burst: 5}, limit.Rate{PerSecond: 0.5, Burst: 100}}
	reports      = &quota{"reports", limit.Rate{PerSecond: 1.0 / 300, Burst: 5}, limit.Rate{PerSecond: 1.0 / 60, Burst: 60}}
	newGuests    = &quota{"guests", limit.Rate{PerSecond: 1, Burst: 200}, limit.Rate{PerSecond: 1, Burst: 200}}
)

const (
	// bytesPerToken makes a large request count as several, since it is more work.
	bytesPerToken = 4 << 10

	maxSocketsOfPlayer  = 32
	maxSocketsOfAddress = 1000
	maxFollowsOfSocket  = 128
	maxRoomsOfSocket    = 8
)

// limits are this node's own, so a site with several nodes allows that many times as much.
type limits struct {
	off     bool
	buckets limit.Buckets[bucket]
	sockets limit.Counts
	// codes has the valid codes of rooms that each address has lately shown, and with no code, that it has shown any.
	codes limit.Recent[knownCode]
	// inFlight has the bytes on their way to or from each address, and under wholeNode for all.
	inFlight limit.Counts
}

type bucket struct {
	quota *quota
	owner string
}

// charge asks the player's bucket first, so that one player's flood does not drain that of their classmates.
func (l *limits) charge(q *quota, from caller, tokens int) error {
	if from.session != nil {
		if err := l.take(q, from.session.ID, q.player, tokens); err != nil {
			return err
		}
	}
	return l.take(q, from.address, q.address, tokens)
}

// guesses limits the sign-ins to one account: all of them by the first rate, and those from one address by the second.
// One address alone therefore cannot lock the owner out.
var guesses = &quota{"guesses", limit.Rate{PerSecond: 0.1, Burst: 50}, limit.Rate{PerSecond: 0.02, Burst: 10}}

// chargeGuess returns a function that forgives the attempts, for when this one turns out right.
func (l *limits) chargeGuess(login, address string) (forgive func(), err error) {
	digest := sha256.Sum256([]byte(login)) // a key of bounded size
	account := string(digest[:])
	if err := l.take(guesses, account+address, guesses.address, 1); err != nil {
		return nil, err
	}
	return func() {
		l.buckets.Refill(bucket{guesses, account + address})
		l.buckets.Refill(bucket{guesses, account})
	}, l.take(guesses, account, guesses.player, 1)
}

func (l *limits) take(q *quota, owner string, rate limit.Rate, tokens int) error {
	if l.off {
		return nil
	}
	return q.refusal(l.buckets.Take(bucket{q, owner}, rate, tokens, time.Now()))
}

// refusal is nil for no wait.
func (q *quota) refusal(wait time.Duration) error {
	if wait == 0 {
		return nil
	}
	seconds := int64((wait + time.Second - 1) / time.Second)
	return withRetry(protocol.Refuse(protocol.RateLimited, words.New("request.too-fast", "kind", q.name, "seconds", seconds)), wait)
}

// openSocket counts a socket until closeSocket.
func (l *limits) openSocket(from caller) error {
	if l.off {
		return nil
	}
	if !l.sockets.Acquire(from.address, 1, maxSocketsOfAddress) {
		return protocol.Refuse(protocol.RateLimited, words.New("socket.too-many-of-address", "most", maxSocketsOfAddress))
	}
	if from.session != nil && !l.sockets.Acquire(from.session.ID, 1, maxSocketsOfPlayer) {
		l.sockets.Release(from.address, 1)
		return protocol.Refuse(protocol.RateLimited, words.New("socket.too-many-of-player", "most", maxSocketsOfPlayer))
	}
	return nil
}

func (l *limits) closeSocket(from caller) {
	if l.off {
		return
	}
	l.sockets.Release(from.address, 1)
	if from.session != nil {
		l.sockets.Release(from.session.ID, 1)
	}
}
