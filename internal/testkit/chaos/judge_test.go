package chaos

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/protocol"
)

// judge holds the clients' evidence against the stored matches. It shares no code with the server.
type judge struct {
	ctx      context.Context
	site     *client.Client
	timeline *timeline
	stored   map[string]protocol.Match
	// undone has each acknowledged move that has since been taken back.
	undone   map[undoneMove]string
	findings []string
}

type undoneMove struct {
	matchID        string
	takebacks, ply int
}

func (j *judge) find(format string, args ...any) {
	j.findings = append(j.findings, fmt.Sprintf(format, args...))
}

func (j *judge) get(path string, reply any) {
	if err := j.site.Call(j.ctx, "GET", path, nil, reply); err != nil {
		j.find("GET %s: %v", path, err)
	}
}

func (j *judge) match(id string) protocol.Match {
	match, known := j.stored[id]
	if !known {
		j.get("/matches/"+id, &match)
		if j.stored[id] = match; match.Result == nil {
			j.find("match %s is left hanging after %d moves", id, len(match.Moves))
		}
	}
	return match
}

func hear(ctx context.Context, site *client.Client, c *crowd) *judge {
	j := &judge{ctx: ctx, site: site, timeline: &c.timeline, stored: map[string]protocol.Match{}, undone: map[undoneMove]string{}}
	players := map[string]bool{}
	for _, tab := range c.tabs {
		players[tab.playerID] = true
		tab.mu.Lock()
		events, acknowledged := slices.Clone(tab.events), slices.Clone(tab.acknowledged)
		tab.mu.Unlock()
		j.checkAcknowledged(tab.playerID, acknowledged)
		j.checkEvents(events)
	}
	j.checkRoom(c.leader, c.roomID)
	for id := range players {
		j.checkPlayer(id)
	}
	return j
}

func (j *judge) checkAcknowledged(playerID string, requests []protocol.Request) {
	for _, request := range requests {
		switch request.Type {
		case protocol.RequestMove:
			match, ply := j.match(request.MatchID), *request.Ply
			if request.Takebacks < match.Takebacks && ply >= undonePly {
				key := undoneMove{match.ID, request.Takebacks, ply}
				if j.undone[key] = cmp.Or(j.undone[key], *request.Move); j.undone[key] != *request.Move {
					j.find("match %s has two acknowledged moves at ply %d before a takeback", match.ID, ply)
				}
			} else if ply >= len(match.Moves) || match.Moves[ply] != *request.Move || match.Players[ply%2].ID != playerID {
				j.find("match %s: the acknowledged move %s at ply %d is not in %v", request.MatchID, *request.Move, ply, match.Moves)
			}
		case protocol.RequestTakeback:
			if match := j.match(request.MatchID); match.Players[1].ID == playerID && match.Takebacks <= request.Takebacks {
				j.find("match %s lacks an acknowledged takeback", match.ID)
			}
		case protocol.RequestResign:
			match := j.match(request.MatchID)
			if r := match.Result; r == nil || r.Reason != protocol.Resigned || match.Players[*r.Winner].ID == playerID {
				j.find("match %s: an acknowledged resignation is not its result", request.MatchID)
			}
		default:
		}
	}
}

// sight is what one client has been told of a match.
type sight struct {
	moves     []string
	takebacks int
	standing  protocol.Standing
	// current is false on a new connection, until a snapshot comes.
	current bool
}

func (j *judge) checkEvents(events []protocol.Event) {
	sights := map[string]*sight{}
	see := func(id string, next *sight) {
		stored, last := j.match(id), cmp.Or(sights[id], new(sight))
		kept := next.moves
		if next.takebacks < stored.Takebacks {
			kept = kept[:min(len(kept), undonePly)]
		}
		switch {
		case len(kept) > len(stored.Moves) || !slices.Equal(kept, stored.Moves[:len(kept)]) || next.takebacks > stored.Takebacks:
			j.find("match %s: %v was announced, and %v is stored", id, next.moves, stored.Moves)
		case cmp.Or(next.takebacks-last.takebacks, len(next.moves)-len(last.moves)) < 0, last.standing.Result != nil && next.standing.Result == nil:
			j.find("match %s went back from %v to %v", id, last.moves, next.moves)
		case next.standing.Result != nil && !reflect.DeepEqual(next.standing.Result, stored.Result):
			j.find("match %s had two results", id)
		}
		sights[id] = next
	}
	for _, event := range events {
		switch event := event.(type) {
		case *protocol.Hello:
			for _, sight := range sights {
				sight.current = false
			}
		case *protocol.Snapshot:
			see(event.Match.ID, &sight{event.Match.Moves, event.Match.Takebacks, event.Match.Standing, true})
		case *protocol.Moved:
			last := sights[event.MatchID]
			if last == nil || !last.current || event.Ply != len(last.moves) {
				j.find("match %s: ply %d does not continue %+v", event.MatchID, event.Ply, last)
				continue
			}
			see(event.MatchID, &sight{append(slices.Clone(last.moves), event.Move), last.takebacks, event.Standing, true})
		case *protocol.Gone:
			j.find("match %s is gone", event.MatchID)
		}
	}
	for id, last := range sights {
		if stored := j.match(id); last.standing.Result == nil || !slices.Equal(last.standing.Heaps, stored.Heaps) {
			j.find("match %s: a follower ended on %v, and %v is stored", id, last.standing.Heaps, stored.Heaps)
		}
	}
}

func (j *judge) checkPlayer(id string) {
	var history []string
	for cursor := new(""); cursor != nil; {
		var page protocol.MatchList
		j.get("/players/"+id+"/matches?cursor="+*cursor, &page)
		for _, match := range page.Matches {
			history = append(history, match.ID)
			j.stored[match.ID] = match
		}
		cursor = page.Next
	}
	var played []string
	var pooled, contested []protocol.Match
	for _, match := range slices.SortedFunc(maps.Values(j.stored), func(a, b protocol.Match) int { return a.StartedAt.Compare(b.StartedAt) }) {
		if match.Players[0].ID != id && match.Players[1].ID != id {
			continue
		}
		if match.Players[0].ID == match.Players[1].ID {
			j.find("match %s is against oneself", match.ID)
		}
		if match.RoomID != "" { // which no visitor sees in a history
			contested = append(contested, match)
		} else if match.Result != nil && match.Result.Reason != protocol.Aborted {
			played = append(played, match.ID)
		}
		if match.Pool != "" {
			pooled = append(pooled, match)
		}
	}
	slices.Sort(history)
	if slices.Sort(played); !slices.Equal(history, played) {
		j.find("player %s played %d matches, and has %d in their history", id, len(played), len(history))
	}
	j.checkOneAtATime(id, append(contested, pooled...))
	j.checkProfile(id, len(played), pooled)
}

// checkOneAtATime looks for two of a player's matches from the pools or the room that ran at once. A set runs through its
// pause.
func (j *judge) checkOneAtATime(id string, pooled []protocol.Match) {
	spans := map[string]span{} // a set's is under the id of its first match
	for _, match := range pooled {
		if match.Set != nil && match.Set.Number == 2 {
			continue
		}
		own := j.timeline.spanOf(match)
		if match.Set != nil {
			own.until = cmp.Or(j.timeline.spanOf(j.stored[match.Set.MatchIDs[1]]).until, own.until)
		}
		for other, theirs := range spans {
			if own.overlaps(theirs) {
				j.find("player %s was in %s and %s of %s at once", id, other, match.ID, match.Pool)
			}
		}
		spans[match.ID] = own
	}
}

// checkProfile follows the rating through the sets, whose matches must come two by two with no other between.
func (j *judge) checkProfile(id string, played int, pooled []protocol.Match) {
	var profile protocol.Profile
	j.get("/players/"+id, &profile)
	for _, results := range profile.Variants {
		played -= results.Wins + results.Losses
	}
	rating, sets := 1500, 0
	for ; len(pooled) > 0 && pooled[0].Rated; pooled, sets = pooled[2:], sets+1 {
		if len(pooled) < 2 || pooled[0].Set.MatchIDs != [2]string{pooled[0].ID, pooled[1].ID} || pooled[1].Set.Changes == nil {
			j.find("player %s: the set of %s is not whole, or overlaps another", id, pooled[0].ID)
			return
		}
		change := pooled[1].Set.Changes[slices.IndexFunc(pooled[1].Players[:], func(p protocol.Player) bool { return p.ID == id })]
		if change.Before != rating {
			j.find("player %s: a set started from %d, and the last ended on %d", id, change.Before, rating)
		}
		rating = change.After
	}
	if r := profile.Rating; r == nil || played != 0 || r.Value != rating || r.Sets != sets || len(profile.Graph) != sets {
		j.find("player %s: the profile has %+v after %d sets that end on %d, and %d results too few", id, r, sets, rating, played)
	}
}

func (j *judge) summary() string {
	counts := map[string]int{}
	for _, match := range j.stored {
		counts["moves"] += len(match.Moves)
		counts["takebacks"] += match.Takebacks
		if match.Result != nil {
			counts["by "+string(match.Result.Reason)]++
		}
		if match.Rated {
			counts["rated"]++
		}
		if match.RoomID != "" {
			counts["in the room"]++
		}
	}
	return fmt.Sprintf("%d matches: %s", len(j.stored), strings.TrimPrefix(fmt.Sprint(counts), "map"))
}
