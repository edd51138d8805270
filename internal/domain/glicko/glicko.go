// Package glicko is Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

// Rating is an estimate of strength, on the usual scale around 1500.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Initial is the rating of a newcomer. No deviation grows past its own.
var Initial = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

// Result is one game: Score is 1 for a win, 0.5 for a draw and 0 for a loss. The opponent's volatility is not used.
type Result struct {
	Opponent Rating
	Score    float64
}

const (
	scale = 400 / math.Ln10 // rating points in one unit of the internal scale
	// tau bounds how fast the volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// Idle returns the rating after some rating periods without a game.
func (r Rating) Idle(periods float64) Rating {
	growth := r.Volatility * scale * math.Sqrt(max(0, periods))
	r.Deviation = min(math.Hypot(r.Deviation, growth), Initial.Deviation)
	return r
}

// PeriodsUntil returns how many idle periods take the deviation up to the given one.
func (r Rating) PeriodsUntil(deviation float64) float64 {
	return (square(deviation) - square(r.Deviation)) / square(r.Volatility*scale)
}

// After returns the rating after one rating period with at least one result.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		weight := 1 / math.Sqrt(1+3*square(result.Opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	deviation := r.Deviation / scale
	volatility := nextVolatility(r.Volatility, deviation, 1/information, surprise/information)
	deviation = 1 / math.Sqrt(1/(square(deviation)+square(volatility))+information)
	return Rating{
		Value:      r.Value + scale*square(deviation)*surprise,
		Deviation:  min(scale*deviation, Initial.Deviation),
		Volatility: volatility,
	}
}

// nextVolatility is step 5 of Glickman's description: the root of f, by the Illinois method.
func nextVolatility(volatility, deviation, variance, improvement float64) float64 {
	prior, spread := math.Log(square(volatility)), square(deviation)+variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(square(improvement)-spread-e)/(2*square(spread+e)) - (x-prior)/square(tau)
	}
	a, b := prior, prior-tau
	if square(improvement) > spread {
		b = math.Log(square(improvement) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
