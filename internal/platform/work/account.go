package work

import (
	"math"
	"time"
)

// allowance is what one account may use.
type allowance struct {
	// share is the part of one core that it gets in the long run, and burst the debt that it may run up.
	share float64
	burst time.Duration
	// tickets is how many pieces of work it may have in the queue.
	tickets int
}

// An address has room for a school class, and a player for a bot's move in each of their matches.
var (
	ofAddress = allowance{share: 0.5, burst: 2 * time.Second, tickets: 1024}
	ofPlayer  = allowance{share: 0.125, burst: time.Second, tickets: 128}
)

// Recent use shrinks by a factor of e in the time fading, and counts as nothing below noUse.
const (
	fading = 10 * time.Second
	noUse  = time.Microsecond
)

type account struct {
	allowance *allowance
	// paidAt is when the debt will have been paid off.
	paidAt time.Time
	// fadesAt ranks the accounts: it is when their recent use will have faded to nothing, so it is later for more use.
	// Debts cannot do that, since a crowd that shares one address may each stay within their own allowance.
	fadesAt time.Time
	tickets int
}

// accountsOf returns the two accounts that a caller's work is charged to. The visitors at one address count as one more
// player there, who may be a whole class. All players' work whose address is not known, such as a bot's move that a
// stored job has asked for, shares one, apart from the site's own upkeep. The caller holds mu.
func (q *Queue) accountsOf(caller Caller) (address, player *account) {
	open := func(key Caller, allowance *allowance) *account {
		if q.accounts[key] == nil {
			q.accounts[key] = &account{allowance: allowance}
		}
		return q.accounts[key]
	}
	if caller.Address == "" && caller.Player != "" {
		caller.Address = "unknown"
	}
	address = open(Caller{Address: caller.Address}, &ofAddress)
	if caller.Player == "" {
		return address, open(Caller{Player: "visitors at " + caller.Address}, &ofAddress)
	}
	return address, open(Caller{Player: caller.Player}, &ofPlayer)
}

func (a *account) full() bool { return a.tickets >= a.allowance.tickets }

// debt is the cost that has not been paid off yet.
func (a *account) debt(now time.Time) time.Duration {
	return time.Duration(float64(max(0, a.paidAt.Sub(now))) * a.allowance.share)
}

func (a *account) charge(cost time.Duration, now time.Time) {
	a.paidAt = now.Add(a.timeToPay(a.debt(now) + cost))
	use := math.Exp(float64(a.fadesAt.Sub(now))/float64(fading)) + float64(cost)/float64(noUse)
	a.fadesAt = now.Add(time.Duration(math.Log(max(1, use)) * float64(fading)))
}

// overdrawn returns how long it is until the debt is within the allowance again, if it is not.
func (a *account) overdrawn(now time.Time) time.Duration {
	return a.timeToPay(a.debt(now) - a.allowance.burst)
}

func (a *account) timeToPay(cost time.Duration) time.Duration {
	return time.Duration(float64(cost) / a.allowance.share)
}
