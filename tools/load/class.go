package main

import (
	"math"
	"time"
)

func class(r *rig) {
	r.row("who | players | replies/s | reply p50 ms | p99 ms | p50 against one")
	var alone float64
	row := func(label string, pupils int) {
		r.part(func(r *rig) {
			s := r.newLimitedSite()
			// A short window must still see some moves.
			c := s.newCrowd(min(3*time.Second, r.window/3))
			c.addChallengers(pupils, math.MaxInt, "perfect")
			c.awaitSeated(pupils)
			m := s.measure(label, c)
			if pupils == 1 {
				alone = m.p50
			}
			r.row("%s | %d | %.1f | %.2f | %.2f | %.1f", label, pupils, m.moves/m.change["seconds"], m.p50, m.p99, m.p50/alone)
		})
	}
	row("one pupil", 1)
	row("the class", r.scaled(70))
}
