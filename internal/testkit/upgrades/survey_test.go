package upgrades

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"

	. "github.com/nimhall/nimhall/internal/testkit/blackbox"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// survey returns the API's answers about everything, by what was asked.
func (s *site) survey() map[string]any {
	answers := map[string]any{}
	visitor := s.node.Visitor()
	paths := []string{"/leaderboard", "/pools", "/seeks/" + s.openInvite, "/seeks/" + s.acceptedInvite, "/seeks/" + s.publicSeek}
	for _, table := range []table{s.timed, s.untimed, s.long, s.againstBot, s.finished, s.rematchOffered, s.aborted, s.inFirst} {
		paths = append(paths, "/matches/"+table.ID)
	}
	for _, set := range []table{s.ratedSet, s.inSecond} {
		paths = append(paths, "/matches/"+set.Set.MatchIDs[0], "/matches/"+set.Set.MatchIDs[1])
	}
	for _, person := range s.people {
		if slices.Contains(s.inPause.people, person) {
			continue
		}
		paths = append(paths, "/players/"+person.ID)
		answers["the session of "+person.Name] = s.ask(person.Caller, "/session")
		answers["the history of "+person.Name] = s.history(person.ID)
		hello := person.On(s.node).Hello
		answers["the hello of "+person.Name] = fmt.Sprint(sorted(hello.MatchIDs), sorted(hello.SeekIDs), hello.PoolIDs)
	}
	for _, path := range paths {
		answers[path] = s.ask(visitor, path)
	}
	answers["a session that has ended"] = s.ask(Caller{Node: s.node, Token: s.signedOut.Token}, "/session")
	answers["the live matches"] = fmt.Sprint(slices.DeleteFunc(visitor.Listed("/matches"), func(id string) bool {
		return slices.Contains(s.inPause.Set.MatchIDs[:], id)
	}))
	return answers
}

func sorted(ids []string) []string { return slices.Sorted(slices.Values(ids)) }

// ask returns an answer as plain JSON values, or the gist of a refusal.
func (s *site) ask(caller Caller, path string) (answer any) {
	err := caller.Call(http.MethodGet, path, nil, &answer)
	if refusal, refused := errors.AsType[*protocol.Error](err); refused {
		return fmt.Sprint(refusal.Code, " ", refusal.MatchID)
	}
	check.OK(s.t, err)
	if match := answer.(map[string]any); match["left_ms"] != nil && match["result"] == nil {
		match["left_ms"].([]any)[len(match["moves"].([]any))%2] = "running"
	}
	return answer
}

func (s *site) history(playerID string) (matches []any) {
	for cursor := new(""); cursor != nil; {
		var page struct {
			Matches []any
			Next    *string
		}
		s.node.Visitor().Must(http.MethodGet, "/players/"+playerID+"/matches?cursor="+*cursor, nil, &page)
		matches, cursor = append(matches, page.Matches...), page.Next
	}
	return matches
}

// unstored are the fields that come from the moment or from the program's words, and not from the data.
var unstored = []string{"hold_ms", "rules"}

// differences lists where a new answer does not say what an old one did. It may say more.
func differences(where string, before, after any) (found []string) {
	switch before := before.(type) {
	case map[string]any:
		if after, alike := after.(map[string]any); alike {
			for field := range before {
				if !slices.Contains(unstored, field) {
					found = append(found, differences(where+" "+field, before[field], after[field])...)
				}
			}
			return found
		}
	case []any:
		if after, alike := after.([]any); alike && len(after) == len(before) {
			for i := range before {
				found = append(found, differences(fmt.Sprint(where, " ", i), before[i], after[i])...)
			}
			return found
		}
	default:
		if before == after {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s: was %.300s, is %.300s", where, fmt.Sprint(before), fmt.Sprint(after))}
}

func TestTheSurveyNoticesWhatIsLostAndAllowsWhatIsAdded(t *testing.T) {
	decode := func(text string) (value any) {
		check.OK(t, json.Unmarshal([]byte(text), &value))
		return value
	}
	before := decode(`{"moves":["a-1","b-2"],"set":{"number":1}}`)
	for after, count := range map[string]int{
		`{"moves":["a-1","b-2"],"set":{"number":1,"more":true}}`: 0,
		`{"moves":["a-1"],"set":{"number":1}}`:                   1,
		`{"moves":["a-1","b-1"]}`:                                2,
	} {
		check.Equal(t, len(differences("", before, decode(after))), count)
	}
}
