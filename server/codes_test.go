package server_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func TestCodesCannotBeGuessedAtSpeedAndASchoolIsNotLockedOut(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		n := site.Nodes[0]
		room, err := site.Nodes[1].Guest().CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		other, err := site.Nodes[1].Guest().CreateRoom(t.Context(), protocol.RoomRequest{})
		check.OK(t, err)
		guests := func(query string, count int) (made int) {
			for range count {
				if ask(t, n, http.MethodPost, "/api/v1/guests"+query, "").status == http.StatusCreated {
					made++
				}
			}
			return made
		}
		var guessers []*Player
		for range 12 {
			guessers = append(guessers, n.Guest())
		}
		check.Equal(t, guests("", 200), 188)
		check.Equal(t, guests("?room=AAAAAA", 1), 0)
		check.Equal(t, guests("?room="+room.Code, 500), 500)

		answers := map[protocol.Code]int{}
		for i := range 240 {
			_, err := guessers[i/20].Room(t.Context(), fmt.Sprint(i))
			answers[protocol.CodeOf(err)]++
		}
		check.Equal(t, answers, map[protocol.Code]int{protocol.NotFound: 99, protocol.RateLimited: 141})
		guessers[0].Calls(http.MethodGet, "/rooms/"+other.Code, nil, protocol.RateLimited)
		guessers[0].Calls(http.MethodPost, "/rooms/"+room.Code+"/entrants", nil, "")
	}, WithLimits)
}
