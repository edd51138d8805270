package review_test

import (
	"fmt"
	"log"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

func Example() {
	line, err := review.ParseRecord([]byte(`[Heaps "1 2 4"] 1. c-1 c-3 2. b-2 a-1`))
	if err != nil {
		log.Fatal(err)
	}
	annotations, err := review.Annotate(line)
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range annotations.Moves {
		fmt.Println(move.Move, move.Verdict, move.WinningMoves)
	}
	fmt.Println(annotations.Summary)
	// Output:
	// c-1 winning [c-1]
	// c-3 doomed []
	// b-2 blunder [b-1]
	// a-1 winning [a-1]
	// The first player gave the win away with b-2 on move 3, and the second player went on to win.
}

func ExampleFormatRecord() {
	line := protocol.Line{Game: protocol.Game{Variant: "nim", Heaps: []int64{2}}, Moves: []string{"a-1", "a-1"}}
	annotations, err := review.Annotate(line)
	if err != nil {
		log.Fatal(err)
	}
	match := protocol.Match{Game: line.Game, Moves: line.Moves}
	match.Result = &protocol.Result{Winner: new(1), Reason: protocol.NoMoves}
	fmt.Print(review.FormatRecord(match, &annotations))
	// Output:
	// [Variant "nim"]
	// [Misere "false"]
	// [Heaps "2"]
	// [Rated "false"]
	// [Result "0-1"]
	// [Termination "no_moves"]
	//
	// {The first player gave the win away with a-1 on move 1, and the second player
	// went on to win.}
	// 1. a-1? {The position was winning. The only heap is 2, not 0. After a-1 the
	// opponent is winning. The only heap is 1, not 0. The way to win was a-2.}
	// 1... a-1! {The position was winning. The only heap is 1, not 0. After a-1 the
	// opponent is losing. There is no move left, and whoever cannot move loses.}
	// 0-1
}
