package room_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func TestMain(m *testing.M) { check.NoLeaks(m) }

// class is a room with a leader who does not play. Its pupils are on both nodes in turn.
type class struct {
	*Site
	protocol.Room
	leader *Player
	pupils []*pupil
	// contestID is the latest.
	contestID string
}

type pupil struct {
	*Player
	entrant protocol.Entrant
}

func newClass(site *Site, names ...string) *class {
	c := &class{Site: site, leader: site.Nodes[0].Guest()}
	var err error
	c.Room, err = c.leader.CreateRoom(site.T.Context(), protocol.RoomRequest{Name: "Year 7"})
	check.OK(site.T, err)
	for _, name := range names {
		c.admit(name)
	}
	return c
}

func (c *class) admit(name string) *pupil {
	c.T.Helper()
	p := &pupil{Player: c.Nodes[len(c.pupils)%2].Guest()}
	var err error
	p.entrant, err = p.EnterRoom(c.T.Context(), c.Code, name)
	check.OK(c.T, err)
	c.pupils = append(c.pupils, p)
	time.Sleep(time.Millisecond) // equals are listed in the order of their coming
	return p
}

func (c *class) path(parts ...string) string {
	return strings.Join(append([]string{"/rooms", c.ID}, parts...), "/")
}

func (c *class) change(change protocol.RoomChange) {
	c.T.Helper()
	c.leader.Calls(http.MethodPatch, c.path(), change, "")
}

// start fills in no break, and a start from which the first mover wins, unless the request has its own.
func (c *class) start(request protocol.ContestRequest) {
	c.T.Helper()
	if request.BreakMS == nil {
		request.BreakMS = new(int64(0))
	}
	if request.Game == nil {
		request.Game = Nim(1, 2)
	}
	started, err := c.leader.StartContest(c.T.Context(), c.ID, request)
	check.OK(c.T, err)
	c.contestID = started.ID
}

func (c *class) set(state protocol.ContestState) {
	c.T.Helper()
	_, err := c.leader.SetContestState(c.T.Context(), c.ID, c.contestID, state)
	check.OK(c.T, err)
}

func (c *class) contest() protocol.Contest {
	c.T.Helper()
	return Get[protocol.Contest](c.leader, c.path("contests", c.contestID))
}

func (c *class) duels() []protocol.Duel {
	c.T.Helper()
	duels, err := c.leader.Duels(c.T.Context(), c.ID, c.contestID)
	check.OK(c.T, err)
	return duels
}

// table is the standings, each row as "RANK NAME POINTS WINS-LOSSES", with an f for each forfeit.
func (c *class) table() string {
	c.T.Helper()
	var rows []string
	for _, row := range c.contest().Standings {
		rows = append(rows, fmt.Sprintf("%d %s %d %d-%d%s", row.Rank, row.Name, row.Points, row.Wins, row.Losses, strings.Repeat("f", row.Forfeits)))
	}
	return strings.Join(rows, ", ")
}

// finalTable waits for the contest to be over.
func (c *class) finalTable() string {
	c.T.Helper()
	c.Eventually("the contest is over", func() bool { return c.contest().State == protocol.ContestOver })
	return c.table()
}

// download returns a route's body as it is.
func (c *class) download(p *Player, path string) string {
	c.T.Helper()
	request, err := http.NewRequestWithContext(c.T.Context(), http.MethodGet, Origin+"/api/v1"+path, nil)
	check.OK(c.T, err)
	request.Header.Set("Authorization", "Bearer "+p.Token)
	response, err := (&http.Transport{DialContext: p.Dial, DisableKeepAlives: true}).RoundTrip(request)
	check.OK(c.T, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check.OK(c.T, err)
	check.Equal(c.T, response.StatusCode, http.StatusOK)
	return string(body)
}

// traces returns the keys of all that is stored with any of the texts in it.
func (c *class) traces(texts ...string) (keys []string) {
	for _, item := range c.Items() {
		whole := item.Key + string(item.Value) + item.Index + item.Member
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(whole, text) }) {
			keys = append(keys, item.Key+item.Index)
		}
	}
	return keys
}

// next returns the player's next running match.
func (p *pupil) next() protocol.Match {
	return p.Sees(func(m protocol.Match) bool { return m.Result == nil })
}

// follow asks for the room's summaries.
func (c *class) follow(p *Player) { p.Do(protocol.Request{Type: protocol.RequestRoom, RoomID: c.ID}) }

// isTold waits for a summary that gives the entrant this step.
func (p *pupil) isTold(step protocol.NextStep) *protocol.RoomSummary {
	return Expect(p.Player, func(s *protocol.RoomSummary) bool { return s.Next.Step == step })
}

// style returns what to send on one's turn.
type style func(protocol.Match) protocol.Request

func resigning(m protocol.Match) protocol.Request { return On(m.ID, protocol.RequestResign) }

func perfect(m protocol.Match) protocol.Request {
	start, _ := rules.NewPosition(m.Game)
	position, _ := start.Replay(m.Moves)
	moves := slices.AppendSeq(slices.Collect(position.WinningMoves()), position.Moves())
	return Move(m.ID, len(m.Moves), moves[0].String())
}

// plays has a pupil take every turn from now on, until the socket is closed. The test must read no more of its events.
func (c *class) plays(p *Player, choose style) {
	var playing sync.WaitGroup
	ctx := c.T.Context()
	playing.Go(func() { playOn(ctx, p, choose) })
	c.T.Cleanup(playing.Wait)
}

func playOn(ctx context.Context, p *Player, choose style) {
	for _, id := range p.Hello.MatchIDs {
		_, _ = p.Request(ctx, On(id, protocol.RequestWatch))
	}
	matches := map[string]protocol.Match{}
	for event, err := p.Next(ctx); err == nil; event, err = p.Next(ctx) {
		var m protocol.Match
		switch event := event.(type) {
		case *protocol.Snapshot:
			m = event.Match
		case *protocol.Moved:
			m = matches[event.MatchID]
			m.Moves, m.Standing = append(m.Moves, event.Move), event.Standing
		}
		if matches[m.ID] = m; m.Result == nil && m.Players[len(m.Moves)%2].ID == p.ID {
			_, _ = p.Request(ctx, choose(m)) // the standings show one that is refused
		}
	}
}

func (c *class) allPlay(choose style) {
	for _, p := range c.pupils {
		c.plays(p.Player, choose)
	}
}

var (
	roundRobin = protocol.ContestRequest{Format: protocol.RoundRobin}
	arena      = protocol.ContestRequest{Format: protocol.Arena}
)

func swiss(rounds int) protocol.ContestRequest {
	return protocol.ContestRequest{Format: protocol.Swiss, Rounds: &rounds}
}
