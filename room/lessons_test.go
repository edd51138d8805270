package room_test

import (
	"encoding/csv"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
	. "github.com/nimhall/nimhall/internal/testkit/sitetest"
	"github.com/nimhall/nimhall/protocol"
)

func finish(p *Player, lesson protocol.Lesson) {
	for step := range lesson.Steps {
		p.Calls(http.MethodPut, "/progress/lessons/"+lesson.ID, protocol.StepReport{Step: step + 1}, "")
	}
}

func TestTheLeaderSeesTheLessonsDoneSinceEntering(t *testing.T) {
	OnBothStores(t, func(t *testing.T, site *Site) {
		c := newClass(site, "Ada", "Bo")
		ada, bo, cy := c.pupils[0], c.pupils[1], site.Nodes[0].Guest()
		lessons := Get[protocol.LessonList](cy, "/lessons").Lessons
		done := func() map[string][]string { return Get[protocol.RoomLessons](c.leader, c.path("lessons")).Done }
		// Each row is a name, a contest and the two cells on lessons.
		gradebook := func() (rows []string) {
			file, err := csv.NewReader(strings.NewReader(c.download(c.leader, c.path("results.csv")))).ReadAll()
			check.OK(t, err)
			for _, row := range file[1:] {
				rows = append(rows, strings.Join(slices.Concat(row[:2], row[len(row)-2:]), "|"))
			}
			return slices.Sorted(slices.Values(rows))
		}

		finish(cy, lessons[0])
		finish(cy, lessons[1])
		late, err := cy.EnterRoom(t.Context(), c.Code, "Cy")
		check.OK(t, err)
		finish(cy, lessons[1])
		finish(ada.Player, lessons[1])
		bo.Calls(http.MethodPost, "/progress/imports", protocol.ProgressImport{Lessons: []string{lessons[0].ID}}, "")
		bo.Calls(http.MethodPut, "/progress/lessons/"+lessons[1].ID, protocol.StepReport{Step: 1}, "")
		check.Equal(t, done(), map[string][]string{ada.entrant.ID: {lessons[1].ID}, bo.entrant.ID: {}, late.ID: {lessons[1].ID}})
		ada.Calls(http.MethodGet, c.path("lessons"), nil, protocol.Forbidden)

		// Ada's lessons move with her to another device, and what Cy does after leaving is Cy's own affair.
		var link protocol.Link
		check.OK(t, c.leader.Call(t.Context(), http.MethodPost, c.path("links"), protocol.LinkRequest{EntrantID: ada.entrant.ID}, &link))
		tablet := site.Nodes[1].Guest()
		tablet.Calls(http.MethodPost, c.path("handovers"), protocol.Handover{Token: link.Token}, "")
		finish(tablet, lessons[0])
		cy.Calls(http.MethodDelete, c.path("entrants", late.ID), nil, "")
		finish(cy, lessons[2])
		both := "|2|" + lessons[0].Title + "; " + lessons[1].Title
		check.Equal(t, gradebook(), []string{"Ada|" + both, "Cy||1|" + lessons[1].Title})

		c.start(roundRobin)
		cy.Calls(http.MethodDelete, "/account", nil, "")
		site.Eventually("Cy is erased", func() bool { return len(gradebook()) == 2 })
		check.Equal(t, gradebook(), []string{"Ada|1" + both, "Bo|1|0|"})
	})
}
