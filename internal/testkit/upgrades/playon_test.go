package upgrades

import (
	"net/http"
	"slices"
	"strings"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// requireWhole brings everyone back to nodes of the current program, compares the API's answers, and plays on.
func (s *site) requireWhole(nodes ...*Node) {
	s.node = nodes[0]
	// Seeks and places last only seconds without their owners, who are among the last to have come.
	for i, person := range slices.Backward(s.people) {
		person.Reopen(nodes[i%len(nodes)])
	}
	for _, set := range []table{s.inPause, s.inFirst, s.inSecond} {
		for _, person := range set.people {
			check.Equal(s.t, person.Try(Queue(Casual)), protocol.MatchRunning)
		}
	}
	if found := differences("", s.answers, s.survey()); len(found) > 0 {
		s.t.Fatalf("%d answers differ:\n%s", len(found), strings.Join(sorted(found)[:min(len(found), 20)], "\n"))
	}
	s.finishSets()
	s.playOn()
	s.takeUpOffers()
	s.useAccount()
	for _, node := range nodes {
		check.Equal(s.t, node.Logged("level=ERROR")-node.Logged("level=ERROR", "lost the store"), 0)
	}
}

func (s *site) finishSets() {
	for _, set := range []table{s.inFirst, s.inSecond, s.inPause} {
		for _, id := range set.Set.MatchIDs {
			Eventually(s.t, func() error {
				_, err := set.people[0].Send(Watch(id))()
				return err
			})
			PlayOut(id, set.people...)
		}
		second := set.people[0].Sees(set.Set.MatchIDs[1], func(m protocol.Match) bool { return m.Set.Changes != nil })
		first := set.people[0].Match(set.ID)
		for _, person := range set.people {
			wins := 0
			for _, match := range []protocol.Match{first, second} {
				if *match.Result.Winner == person.SeatIn(match) {
					wins++
				}
			}
			rating := []int{1338, 1500, 1662}[wins]
			check.Equal(s.t, second.Set.Changes[person.SeatIn(second)], protocol.RatingChange{Before: 1500, After: rating})
			profile := person.Profile(person.ID)
			check.Equal(s.t, []int{profile.Rating.Value, profile.Rating.Sets, len(profile.Graph)}, []int{rating, 1, 1})
			check.Equal(s.t, []int{profile.Variants[0].Wins, profile.Variants[0].Losses}, []int{wins, 2 - wins})
		}
	}
}

func (s *site) playOn() {
	for _, table := range []table{s.timed, s.untimed, s.againstBot} {
		table.people[0].Do(Watch(table.ID))
		check.Equal(s.t, PlayOut(table.ID, table.people...).Result.Reason, protocol.NoMoves)
	}
	s.long.people[1].Do(Watch(s.long.ID))
	s.long.people[0].Do(Move(s.long.ID, longMatchMoves-2, Crawl(longMatchMoves-2))) // a repeat
	s.long.people[0].Do(Move(s.long.ID, longMatchMoves, Crawl(longMatchMoves)))
	s.long.people[1].Sees(s.long.ID, After(longMatchMoves+1))
	s.node.Visitor().Must(http.MethodGet, "/matches/"+s.finished.ID+"/review", nil, nil)
}

func (s *site) takeUpOffers() {
	offerer, answerer := s.rematchOffered.people[0], s.rematchOffered.people[1]
	rematch := offerer.Sees(answerer.Do(Rematch(s.rematchOffered.ID)).MatchID, Any)
	check.Equal(s.t, []int{offerer.SeatIn(rematch), rematch.Series[0] + rematch.Series[1]}, []int{1, 1})

	s.host.Sees(s.guest().Do(Accept(s.openInvite)).MatchID, Any)
	s.seeker.Sees(s.guest().Do(Accept(s.publicSeek)).MatchID, Any)
	newcomer := s.guest()
	newcomer.Do(Queue(Casual))
	s.queuer.Sees(newcomer.Seated(Casual).ID, Any)
	s.ratedSet.people[0].Do(Queue(Rated))
}

func (s *site) useAccount() {
	var session protocol.Session
	s.node.Visitor().Must(http.MethodPost, "/sessions", protocol.Credentials{Name: "ada", Password: Password}, &session)
	check.Equal(s.t, session.Player.ID, s.account.ID)
	err := s.node.Visitor().Call(http.MethodPost, "/guests", protocol.NameRequest{Name: "ADA"}, nil)
	check.Equal(s.t, protocol.CodeOf(err), protocol.NameTaken)
}
