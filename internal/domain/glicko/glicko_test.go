package glicko

import (
	"fmt"
	"math"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	check.Equal(t, fmt.Sprintf("%.4f %.4f %.6f", got.Value, got.Deviation, got.Volatility), "1464.0507 151.5165 0.059996")
}

func TestTwoNewcomers(t *testing.T) {
	for score, want := range map[float64]float64{1: 1662, 0.5: 1500, 0: 1338} {
		check.Equal(t, math.Round(Initial.After(Result{Initial, score}).Value), want)
	}
}

func TestAnUpsetRaisesTheVolatility(t *testing.T) {
	got := Rating{1200, 50, 0.06}.After(Result{Rating{Value: 2400, Deviation: 50}, 1})
	check.Equal(t, got.Volatility > 0.06 && got.Value > 1200, true)
}

func TestTheDeviationGrowsWithoutPlay(t *testing.T) {
	settled := Rating{1800, 60, 0.06}
	check.Equal(t, math.Round(settled.Idle(settled.PeriodsUntil(110)).Deviation), 110)
	check.Equal(t, settled.Idle(1e6), Rating{1800, 350, 0.06})
	check.Equal(t, settled.Idle(-1), settled)
}
