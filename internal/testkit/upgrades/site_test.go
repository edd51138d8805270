package upgrades

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/protocol"
)

// site is one of everything that the released program can store, and what its API said of it.
// Each thing has players of its own, so that none withdraws another.
type site struct {
	t    *testing.T
	node *Node
	// people are everyone who has a tab open.
	people []*Tab

	timed, untimed, long, againstBot       table
	finished, rematchOffered, aborted      table
	ratedSet, inFirst, inPause, inSecond   table
	account, host, seeker, queuer          *Tab
	signedOut                              Caller
	openInvite, acceptedInvite, publicSeek string

	answers   map[string]any
	stopwatch Stopwatch
}

// table is a match and the people at it. In a match from an invite or a seek they are in the order of their seats.
type table struct {
	protocol.Match
	people []*Tab
}

const longMatchMoves = 300

// newSite fills a node of the released program. Call [site.beginPause] just before stopping it.
func newSite(t *testing.T, node *Node, earlierPeople ...*Tab) *site {
	s := &site{t: t, node: node, people: earlierPeople}
	s.addSets()
	s.addRunningMatches()
	s.addEndedMatches()
	s.addAccount()
	s.addOffers()
	s.awaitSettled()
	s.answers = s.survey()
	s.stopwatch = node.Visitor().Stopwatch(s.timed.ID)
	return s
}

func (s *site) guest() *Tab {
	guest := s.node.Guest(fmt.Sprint("Guest ", len(s.people)))
	s.people = append(s.people, guest)
	return guest
}

func (s *site) start(offer protocol.Request) table {
	host, guest := s.guest(), s.guest()
	return table{host.Match(Start(host, guest, offer)), []*Tab{host, guest}}
}

func (s *site) addSets() {
	for _, set := range []*table{&s.ratedSet, &s.inSecond, &s.inFirst, &s.inPause} {
		set.people = []*Tab{s.guest(), s.guest()}
		set.Match = Pair(set.people[0], set.people[1], Rated)
		if set == &s.ratedSet || set == &s.inSecond {
			PlayOut(set.ID, set.people...)
		}
	}
	s.ratedSet.people[0].LoseSet(s.ratedSet.Match)
	s.inSecond.people[0].Sees(s.inSecond.ID, func(m protocol.Match) bool { return m.NextID != "" })
}

// beginPause ends the first match of a set. The second is due 4 s later, so the survey leaves this set out.
func (s *site) beginPause() { s.inPause.people[0].Do(Resign(s.inPause.ID)) }

func (s *site) addRunningMatches() {
	s.timed = s.start(Seek(Nim(3, 5, 7), Clock(time.Hour)))
	s.timed.people[0].Do(Move(s.timed.ID, 0, "c-2"))
	s.timed.people[1].Do(Say(s.timed.ID, "nice_move"))

	s.untimed = s.start(Invite(&protocol.Game{Variant: "bounded", K: new(int64(3)), Misere: true}, nil))

	s.long = s.start(Invite(LongestGame(), &protocol.Clock{InitialMS: 3_600_000, IncrementMS: 1000}))
	for ply := range longMatchMoves {
		s.long.people[ply%2].Do(Move(s.long.ID, ply, Crawl(ply)))
	}

	challenger := s.guest()
	id := challenger.Do(PlayBot("perfect", Nim(5, 6, 9), Clock(time.Hour))).MatchID
	challenger.Do(Move(id, 0, "a-1"))
	s.againstBot = table{challenger.Sees(id, After(2)), []*Tab{challenger}}
}

func (s *site) addEndedMatches() {
	s.aborted = s.start(Invite(Nim(3, 5), Clock(time.Second)))
	s.aborted.people[1].Do(Say(s.aborted.ID, "hello"))

	s.finished = s.start(Seek(&protocol.Game{Variant: "kayles", Heaps: []int64{7}}, nil))
	s.finished.people[0].Do(Move(s.finished.ID, 0, "a-1@3"))
	s.finished.people[1].Do(Resign(s.finished.ID))
	s.finished.people[0].Do(Rematch(s.finished.ID))
	s.finished.people[1].Do(protocol.Request{Type: protocol.RequestDecline, MatchID: s.finished.ID})

	s.rematchOffered = s.start(Invite(Nim(), Clock(time.Hour)))
	s.rematchOffered.people[0].Do(Say(s.rematchOffered.ID, "good_luck"))
	PlayOut(s.rematchOffered.ID, s.rematchOffered.people...)
	s.rematchOffered.people[1].Do(Say(s.rematchOffered.ID, "thanks"))
	s.rematchOffered.people[0].Do(Rematch(s.rematchOffered.ID))

	s.aborted.people[0].Sees(s.aborted.ID, Over)
}

func (s *site) addAccount() {
	s.account = s.node.Account("Ada")
	s.people = append(s.people, s.account)
	PlayOut(s.account.Do(PlayBot("beginner", Nim(), nil)).MatchID, s.account)

	var session protocol.Session
	s.node.Visitor().Must(http.MethodPost, "/sessions", protocol.Credentials{Name: "Ada", Password: Password}, &session)
	s.signedOut = Caller{Node: s.node, Token: session.Token}
	s.signedOut.Must(http.MethodDelete, "/session", nil, nil)
}

func (s *site) addOffers() {
	s.host, s.seeker, s.queuer = s.guest(), s.guest(), s.guest()
	s.acceptedInvite = s.host.Do(Invite(Nim(2, 4), nil)).SeekID
	s.host.Sees(s.guest().Do(Accept(s.acceptedInvite)).MatchID, Any)
	s.openInvite = s.host.Do(Invite(&protocol.Game{Variant: "subtraction", Set: []int64{1, 3, 4}}, Clock(time.Hour))).SeekID
	s.seeker.Do(Seek(Nim(), nil))
	s.publicSeek = s.seeker.Do(Seek(Nim(1, 3, 5), Clock(time.Hour))).SeekID
	s.queuer.Do(Queue(Casual))
}

// awaitSettled waits until every finished match is in its players' histories, so that the survey stays true.
func (s *site) awaitSettled() {
	for _, person := range s.people {
		counting := slices.DeleteFunc(person.Known(), func(m protocol.Match) bool { return !Over(m) || m.Result.Winner == nil })
		Eventually(s.t, func() error {
			counted := 0
			for _, results := range person.Profile(person.ID).Variants {
				counted += results.Wins + results.Losses
			}
			return Unless(counted == len(counting), "%s has %d of %d results", person.Name, counted, len(counting))
		})
	}
}
