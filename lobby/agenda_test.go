package lobby_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

var followAgenda = protocol.Request{Type: protocol.RequestAgenda}

// awaitAgenda returns the first agenda that passes a test, and forgets those before it.
func awaitAgenda(p *Player, test func(*protocol.Agenda) bool) *protocol.Agenda {
	for {
		if a := Expect[*protocol.Agenda](p, nil); test(a) {
			return a
		}
	}
}

// agendaOf returns a player's agenda as a new tab gets it.
func agendaOf(site *Site, p *Player) *protocol.Agenda {
	tab := site.Nodes[1].Open(p.Token)
	defer tab.Close()
	tab.Do(followAgenda)
	return Expect[*protocol.Agenda](tab, nil)
}

func size(a *protocol.Agenda) int {
	return len(a.PoolIDs) + len(a.Seeks) + len(a.Challenges) + len(a.Lapses) + len(a.Rematches) + len(a.Running) + len(a.Results)
}

func isEmpty(a *protocol.Agenda) bool { return size(a) == 0 }

func TestATabOnAnotherNodeHearsOfEveryChange(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		tab := site.Nodes[1].Open(ada.Token)
		check.OK(t, tab.FollowAgenda(t.Context()))
		check.Equal(t, awaitAgenda(tab, isEmpty).Player, ada.Player)

		ada.Do(Queue(casual))
		awaitAgenda(tab, func(a *protocol.Agenda) bool { return slices.Equal(a.PoolIDs, []string{casual}) })
		ada.Do(protocol.Request{Type: protocol.RequestUnqueue, PoolID: casual})
		awaitAgenda(tab, isEmpty)

		seek := ada.Seek(Nim(3, 5), nil)
		check.Equal(t, awaitAgenda(tab, func(a *protocol.Agenda) bool { return len(a.Seeks) == 1 }).Seeks[0], Get[protocol.Seek](bo, "/seeks/"+seek))
		ada.Do(cancel(seek))
		awaitAgenda(tab, isEmpty)

		ada.Calls(http.MethodPatch, "/session", protocol.NameRequest{Name: "Ada"}, "")
		awaitAgenda(tab, func(a *protocol.Agenda) bool { return a.Player.Name == "Ada" })
		ada.Calls(http.MethodPost, "/accounts", protocol.Credentials{Name: "Ada", Password: "a long one"}, "")
		awaitAgenda(tab, func(a *protocol.Agenda) bool { return a.Player.Account })

		id := Start(ada, bo, Nim(3, 5), nil)
		awaitAgenda(tab, func(a *protocol.Agenda) bool { return size(a) == 1 && len(a.Running) == 1 && a.Running[0].ID == id })
		bo.Do(resign(id))
		check.Equal(t, Ending(awaitAgenda(tab, func(a *protocol.Agenda) bool { return len(a.Results) == 1 }).Results[0]), "resign Ada")
		ada.Do(On(id, protocol.RequestDismiss))
		awaitAgenda(tab, isEmpty)

		bo.Do(rematch(id))
		check.Equal(t, awaitAgenda(tab, func(a *protocol.Agenda) bool { return len(a.Rematches) == 1 }).Rematches[0].RematchOffer, new(1))
		bo.Do(On(id, protocol.RequestDecline))
		awaitAgenda(tab, isEmpty)

		for _, event := range ada.Unread() {
			if _, unasked := event.(*protocol.Agenda); unasked {
				t.Error("a socket that did not ask got an agenda")
			}
		}
	})
}

func TestAMoveCausesNoAgendaAndAnOutageLosesNone(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(3, 5), nil)
		site.Skip(24 * time.Hour)
		ada.Do(followAgenda)
		deadline := *Expect[*protocol.Agenda](ada, nil).Running[0].Deadline
		check.Equal(t, (time.Duration(deadline.LeftMS) * time.Millisecond).Round(time.Hour), 6*24*time.Hour)
		check.Equal(t, time.Duration(deadline.LimitMS)*time.Millisecond, 7*24*time.Hour)

		ada.Do(Move(id, 0, "a-1"))
		time.Sleep(time.Second)
		check.Equal(t, slices.ContainsFunc(ada.Unread(), func(e protocol.Event) bool { return e.Type() == "agenda" }), false)

		site.Nodes[0].Link.Cut()
		bo.Do(resign(id))
		time.Sleep(5 * time.Second)
		site.Nodes[0].Link.Mend()
		awaitAgenda(ada, func(a *protocol.Agenda) bool { return len(a.Running) == 0 && len(a.Results) == 1 })

		ada.Do(protocol.Request{Type: protocol.RequestUnagenda})
		time.Sleep(time.Minute) // a socket also reads its offers again after an outage, and would tell of the new seek
		ada.Unread()
		ada.Seek(Nim(), nil)
		time.Sleep(time.Second)
		check.Equal(t, len(ada.Unread()), 0)
	})
}

func TestWhoeverComesBackIsToldWhatHasLapsed(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		causes := func() map[string]protocol.LapseCause {
			byName := map[string]protocol.LapseCause{}
			for _, lapse := range agendaOf(site, ada).Lapses {
				name := lapse.PoolID
				if lapse.Seek != nil {
					name = lapse.Seek.ID
				}
				byName[name] = lapse.Cause
			}
			return byName
		}
		seek, invite := ada.Seek(Nim(), nil), ada.Invite(Nim(), nil)
		ada.Do(Queue(casual))
		ada.Do(Queue(rated))
		ada.Close()
		time.Sleep(15 * time.Second)
		check.Equal(t, causes(), map[string]protocol.LapseCause{seek: protocol.LapseAway, casual: protocol.LapseAway, rated: protocol.LapseAway})
		bo.Refused(protocol.SeekGone, Accept(seek))

		ada = site.Nodes[0].Open(ada.Token)
		check.Equal(t, ada.Hello.SeekIDs, []string{invite})
		ada.Do(Queue(casual))
		bo.Do(protocol.Request{Type: protocol.RequestDismiss, SeekID: seek})
		check.Equal(t, causes(), map[string]protocol.LapseCause{seek: protocol.LapseAway, rated: protocol.LapseAway})
		ada.Do(protocol.Request{Type: protocol.RequestDismiss, SeekID: seek})
		check.Equal(t, len(causes()), 1)

		// A match accounts for the places, lapsed or not.
		bo.Do(Queue(casual))
		ada.Do(resign(ada.Sees(running).ID))
		time.Sleep(time.Second)
		check.Equal(t, size(agendaOf(site, ada)), 1)
		site.Skip(24 * time.Hour)
		check.Equal(t, causes(), map[string]protocol.LapseCause{invite: protocol.LapseExpired})
		site.Skip(24 * time.Hour)
		check.Equal(t, size(agendaOf(site, ada)), 0)
	})
}

func TestOnlyResultsThatMayHaveBeenMissedAreListed(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		results := func(p *Player) (ids []string) {
			time.Sleep(3 * time.Second)
			for _, m := range agendaOf(site, p).Results {
				ids = append(ids, m.ID)
			}
			return ids
		}
		playedOut := Start(ada, bo, Nim(1), nil)
		ada.Do(Move(playedOut, 0, "a-1"))
		againstBot := ada.Do(protocol.Request{Type: protocol.RequestPlayBot, Game: Nim(1, 1), First: protocol.FirstMe}).MatchID
		ada.Do(Move(againstBot, 0, "a-1"))
		aborted := Start(ada, bo, Nim(), Clock(time.Second, 0))
		check.Equal(t, results(ada), []string{aborted})
		check.Equal(t, results(bo), []string{aborted, playedOut})

		for range 12 {
			ada.Do(resign(Start(ada, bo, Nim(), nil)))
		}
		check.Equal(t, len(results(bo)), 10)
	})
}

func TestAcceptingARematchNeverBecomesAnOffer(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		id := Start(ada, bo, Nim(), Clock(time.Minute, 0))
		bo.Do(resign(id))
		accept := protocol.Request{Type: protocol.RequestRematch, MatchID: id, AcceptOnly: true}
		bo.Refused(protocol.SeekGone, accept)
		ada.Do(rematch(id))
		ada.Close()
		time.Sleep(time.Second)
		bo.Refused(protocol.OwnerAway, accept)
		check.Equal(t, bo.Match(id).RematchOffer, new(0))

		site.Nodes[0].Open(ada.Token)
		next := bo.Do(accept).MatchID
		check.Equal(t, bo.Match(id).NextID, next)
		check.Equal(t, bo.Do(accept).MatchID, next)
		check.Equal(t, len(agendaOf(site, ada).Rematches), 0)
	})
}

func TestTheAgendaHasASetThroughItsPause(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Do(Queue("rated-nim"))
		check.Equal(t, agendaOf(site, ada).InSet, false)
		bo.Do(Queue("rated-nim"))
		ids := ada.Sees(Any).Set.MatchIDs
		ada.Do(On(ids[0], protocol.RequestResign))
		time.Sleep(time.Second)
		ada.Do(followAgenda)
		pause := Expect[*protocol.Agenda](ada, nil)
		check.Equal(t, pause.InSet && len(pause.Running) == 0, true)
		ada.Do(On(ada.Sees(Is(ids[1])).ID, protocol.RequestResign))
		awaitAgenda(ada, func(a *protocol.Agenda) bool { return !a.InSet })
	})
}
