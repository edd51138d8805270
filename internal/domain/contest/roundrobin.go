package contest

// FullRounds returns how many rounds it takes for everyone in a field to meet everyone else. That is the length of a round
// robin, and the most that a Swiss can have.
func FullRounds(field int) int { return field - 1 + field%2 }

// RoundRobin returns the pairs of a round, counted from 1. In an odd field each has one bye.
//
// It is the circle method: the last of an even field stays put, and the others move on by one place each round.
func RoundRobin(field []string, round int) []Pair {
	circle, fixed := field, Bye
	if len(field)%2 == 0 {
		circle, fixed = field[:len(field)-1], field[len(field)-1]
	}
	at := func(step int) string { return circle[(round-1+step+len(circle))%len(circle)] }
	var pairs []Pair
	for step := 1; step <= len(circle)/2; step++ {
		pairs = append(pairs, Pair{at(step), at(-step)})
	}
	return append(pairs, Pair{at(0), fixed})
}
