package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

const shortRecord = `[Heaps "1 2"] 1. b-2 a-1`

func TestReviewPrintsATable(t *testing.T) {
	got := printed(t, shortRecord, "review", "-")
	for _, want := range []string{`
#  Player  Heaps  Move  Verdict  Winning moves
1  first   1 2    b-2   blunder  b-1
2  second  1 0    a-1   winning  a-1

1. The position was winning. The nim-sum of the heaps, 1 ⊕ 2, is 3, not 0.`, `
The first player gave the win away with b-2 on move 1, and the second player went on to win.
The first player's accuracy was 0%.
The second player's accuracy was 100%.
`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s\nis missing from\n%s", want, got)
		}
	}
}

func TestReviewJSONOfAFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(file, []byte(shortRecord), 0o600); err != nil {
		t.Fatal(err)
	}
	want, err := review.Annotate(protocol.Line{Game: protocol.Game{Heaps: []int64{1, 2}}, Moves: []string{"b-2", "a-1"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := printed(t, "", "review", "--json", file); got != asBody(t, want) {
		t.Errorf("got %s, want %s", got, asBody(t, want))
	}
}

func TestReviewOfOneOfSeveralGames(t *testing.T) {
	const games = `[First "Ada"] [Heaps "1"] a-1 [Second "Zoë"] [Termination "resign"] [Heaps "3 5"] b-2 0-1`
	wantRefusal(t, "Zoë", games, "review", "-")
	wantRefusal(t, "from 1 to 2", games, "review", "--game", "3", "-")
	want := "The second player was Zoë.\nThe record says that the second player won by resignation.\n"
	if got := printed(t, games, "review", "--game", "2", "-"); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestReviewRefusals(t *testing.T) {
	wantRefusal(t, "missing.txt", "", "review", filepath.Join(t.TempDir(), "missing.txt"))
	wantRefusal(t, `Line 2: Move 1, "a-2", is illegal`, "[Heaps \"1\"]\na-2", "review", "-")
	wantRefusal(t, "at most", strings.Repeat(" ", 2*review.MaxRecordSize), "review", "-")
}

func TestReviewHelpShowsAValidRecord(t *testing.T) {
	_, record, _ := strings.Cut(reviewCmd{}.Help(), "required:")
	if got := printed(t, record, "review", "-"); !strings.HasPrefix(got, "Misère Bounded Greedy Nim") {
		t.Errorf("the record in the help reads as\n%s", got)
	}
}
