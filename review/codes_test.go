package review_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
)

func TestAMixedBoardIsWrittenAndReadBack(t *testing.T) {
	game := protocol.Game{Variant: "sum", Misere: true, Codes: []string{"grundy", "0.137"}, Heaps: []int64{7, 9}}
	match := protocol.Match{Game: game, Moves: []string{"a-0@3", "b-3@2", "c-0@1"}}
	annotations, err := review.Annotate(protocol.Line{Game: game, Moves: match.Moves})
	if err != nil {
		t.Fatal(err)
	}
	record := review.FormatRecord(match, &annotations)
	if got := read(t, record); !reflect.DeepEqual(got.Game, game) || !reflect.DeepEqual(got.Moves, match.Moves) {
		t.Errorf("%s\nis read as %+v", record, got)
	}
	if got := annotations.Final.Game.Codes; strings.Join(got, " ") != "grundy 0.137 grundy 0.137 grundy" {
		t.Errorf("the parts of the split heaps have the codes %v", got)
	}
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	dawson := protocol.Game{Variant: "octal", Code: "0.137", Heaps: []int64{3, 4}}
	mixed := protocol.Game{Variant: "sum", Codes: []string{"nim", "0.137"}, Heaps: []int64{3, 4}}
	nim := protocol.Game{Variant: "nim", Heaps: []int64{3, 4}}
	for tags, want := range map[string]protocol.Game{
		`[Variant "octal"] [Code ".137"]`:         dawson,
		`[Variant "Octal"] [code " 0,137 "]`:      dawson,
		`[Variant "octal"] [Code "０·１３７"]`:        dawson,
		`[Game "Octal game 0.137"]`:               dawson,
		`[Variant "sum"] [Codes "Nim and .137"]`:  mixed,
		`[Variant "sum"] [Codes "nim, 0,137"]`:    mixed,
		`[Variant "sum"] [Codes "(nim + 0.137)"]`: mixed,
		`[Code "K7M2QX"] [Event "Three-row Nim"]`: nim,
	} {
		if got := read(t, tags+` [Heaps "3 4"]`).Game; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %s", tags, show(got))
		}
	}
	for tags, cause := range map[string]string{
		`[Variant "octal"] [Code "0.18"]`: "is no octal code",
		`[Variant "octal"] [Code "137"]`:  "needs a code",
		`[Code "0.137"]`:                  "takes no code",
		`[Variant "sum"] [Codes "nim"]`:   "1 code for 2 heaps",
	} {
		if _, err := review.ParseRecord([]byte(tags + ` [Heaps "3 4"]`)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", tags, err, cause)
		}
	}
}
