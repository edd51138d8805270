package node

import (
	"context"
	"math"
)

func (n *Node) addModerationGauges() {
	n.Metrics.Gauge("nimhall_reported_players", "Players of the whole site who have an open report.", func() float64 {
		count, err := n.Moderation.CountReported(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(count)
	})
	n.Metrics.Gauges("nimhall_use_today", "The whole site's use since midnight UTC.", "kind", func() map[string]int {
		use, err := n.Moderation.Use(context.Background(), 1)
		if err != nil {
			return nil
		}
		today := use.Days[0]
		return map[string]int{"players": today.Players, "matches": today.Matches, "rooms": today.Rooms, "lessons": today.Lessons}
	})
}
