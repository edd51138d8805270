package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/server"
)

func TestOnlyAModeratorReachesAModeratorsRoute(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		n, ctx := site.Nodes[0], t.Context()
		guest, account, demoted, moderator := n.Guest(), n.Guest(), n.Guest(), n.Guest()
		for _, p := range []*Player{account, demoted, moderator} {
			p.Calls(http.MethodPost, "/accounts", protocol.Credentials{Name: p.Name, Password: "a long one"}, "")
		}
		host := site.Nodes[1].Moderation
		check.OK(t, host.SetModerator(ctx, moderator.Player, true))
		check.OK(t, host.SetModerator(ctx, demoted.Player, true))
		demoted.Calls(http.MethodGet, "/moderation/log", nil, "")
		check.OK(t, host.SetModerator(ctx, demoted.Player, false))
		check.Equal(t, [2]bool{n.Open(moderator.Token).Hello.Moderator, n.Open(demoted.Token).Hello.Moderator}, [2]bool{true, false})

		walked := 0
		for _, route := range server.Routes() {
			if !strings.Contains(route[1], "/moderation") {
				continue
			}
			walked++
			target := n.Guest().ID
			path := strings.NewReplacer("{id}", target, "{player}", target).Replace(route[1])
			status := func(headers ...string) int { return ask(t, n, route[0], path, "", headers...).status }
			refused := []int{status(), status(bearer(guest.Token)...), status(bearer(account.Token)...), status(bearer(demoted.Token)...)}
			check.Equal(t, refused, []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusForbidden, http.StatusForbidden})
			guest.Calls(http.MethodGet, "/players/"+target, nil, "")
			if got := status(bearer(moderator.Token)...); got == http.StatusUnauthorized || got == http.StatusForbidden {
				t.Errorf("%s refuses a moderator with %d", route, got)
			}
		}
		check.Equal(t, walked, 11)
	})
}

func TestTheMetricsHaveReportsAndUse(t *testing.T) {
	OnFakeTime(t, func(t *testing.T, site *Site) {
		ada, bo := site.Pair()
		ada.Calls(http.MethodPost, "/players/"+bo.ID+"/reports", protocol.ReportRequest{Reason: protocol.ReportOffensive}, "")
		for _, n := range site.Nodes {
			check.Equal(t, metric(t, n, "nimhall_reported_players"), "1")
			check.Equal(t, metric(t, n, `nimhall_use_today{kind="players"}`), "2")
			check.Equal(t, metric(t, n, `nimhall_use_today{kind="rooms"}`), "0")
		}
	})
}
