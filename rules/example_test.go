package rules_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func Example() {
	position, err := rules.NewPosition(protocol.Game{Variant: "nim", Heaps: []int64{3, 5, 7}})
	if err != nil {
		log.Fatal(err)
	}
	analysis := position.Analyze()
	fmt.Println(analysis.Explanation)
	fmt.Println(analysis.WinningMoves)
	// Output:
	// Winning (N) for the player to move. The nim-sum of the heaps, 3 ⊕ 5 ⊕ 7, is 1, not 0.
	// [a-1 b-1 c-1]
}

func ExamplePosition_Play() {
	position, err := rules.NewPosition(protocol.Game{Variant: "kayles", Heaps: []int64{7}})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"a-1@3", "b-3"} {
		move, err := rules.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if position, _, err = position.Play(move); err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(position.Heaps(), position.Outcome())
	}
	// Output:
	// [3 3] P
	// This move may take at most 2, not 3.
}

func ExampleDealOutcome() {
	rng := rand.New(rand.NewPCG(1, 2))
	start, ok := rules.DealOutcome(protocol.Game{Variant: "greedy", Misere: true}, protocol.P, rng)
	fmt.Println(ok, start.Outcome(), rules.Describe(start.Game()).Goal)
	// Output: true P Whoever takes the last counter loses.
}
