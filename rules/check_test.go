package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

func TestNewPositionRefusesWithTheCause(t *testing.T) {
	for code, cases := range map[protocol.Code]map[string]string{
		protocol.BadRequest: {
			`"variant":"chess","heaps":[1]`:                              `no variant "chess"`,
			`"heaps":[]`:                                                 "at least 1 heap",
			`"heaps":[1,-2]`:                                             "Heap b is -2",
			`"k":3,"heaps":[1]`:                                          "takes no k",
			`"set":[1],"heaps":[1]`:                                      "takes no set",
			`"variant":"bounded","heaps":[1]`:                            "needs k",
			`"variant":"moore","k":0,"heaps":[1]`:                        "at least 1",
			`"variant":"fibonacci","k":0,"heaps":[1]`:                    "at least 1",
			`"variant":"subtraction","heaps":[1]`:                        "needs a set",
			`"variant":"subtraction","set":[2,0],"heaps":[1]`:            "at least 1",
			`"variant":"octal","heaps":[1]`:                              "needs a code",
			`"variant":"octal","code":"0.18","heaps":[1]`:                `"0.18" is no octal code`,
			`"variant":"octal","code":"1.3","heaps":[1]`:                 "is no octal code",
			`"variant":"octal","code":"0.","heaps":[1]`:                  "is no octal code",
			`"variant":"octal","code":"0.33333333333333333","heaps":[1]`: "1 to 16 digits",
			`"variant":"kayles","code":"0.77","heaps":[1]`:               "takes no code",
			`"codes":["nim"],"heaps":[1]`:                                "takes no codes",
			`"variant":"sum","heaps":[1]`:                                "needs codes",
			`"variant":"sum","codes":["nim","chess"],"heaps":[1,2]`:      `heap b, "chess"`,
			`"variant":"sum","codes":["nim"],"heaps":[1,2]`:              "is 1 code for 2 heaps",
			`"variant":"wythoff","heaps":[1,2,3]`:                        "exactly 2 heaps",
			`"variant":"fibonacci","heaps":[1,2]`:                        "exactly 1 heap",
			`"variant":"red-blue","heaps":[1,2]`:                         "at least 3 heaps",
		},
		protocol.TooLarge: {
			`"heaps":[9007199254740992]`:                                                            "at most 9007199254740991",
			`"heaps":[` + strings.Repeat("1,", 10_000) + `1]`:                                       "at most 10000 heaps",
			`"variant":"octal","code":"0.6","heaps":[10001]`:                                        "at most 10000",
			`"variant":"kayles","misere":true,"heaps":[99]`:                                         "too large to solve",
			`"variant":"sum","codes":["nim","row","kayles","grundy","0.6"],"heaps":[1,1,1,1,1]`:     "at most 4 different",
			`"variant":"subtraction","set":[1],"heaps":[10001]`:                                     "at most 10000",
			`"variant":"bounded","k":1001,"heaps":[1]`:                                              "at most 1000",
			`"variant":"subtraction","set":[101],"heaps":[1]`:                                       "at most 100",
			`"variant":"subtraction","set":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17],"heaps":[1]`: "at most 16",
		},
	} {
		for fields, words := range cases {
			_, err := rules.NewPosition(game(t, fields))
			wantError(t, err, code, words)
		}
	}
}

func TestLimitsOfAStart(t *testing.T) {
	kayles := protocol.Game{Variant: "kayles"}
	for _, g := range []protocol.Game{
		{Heaps: slices.Repeat([]int64{100}, 12)}, withHeaps(kayles, 60), withHeaps(kayles, slices.Repeat([]int64{1}, 60)...),
	} {
		if _, err := rules.CheckMatch(g); err != nil {
			t.Errorf("%s: %v", show(g), err)
		}
	}
	for words, g := range map[string]protocol.Game{
		"at most 12 heaps":  {Heaps: slices.Repeat([]int64{1}, 13)},
		"at most 100":       {Heaps: []int64{101}},
		"at most 60 pieces": withHeaps(kayles, 30, 31),
	} {
		_, err := rules.CheckMatch(g)
		wantError(t, err, protocol.TooLarge, words)
	}
}

func TestCheckMatch(t *testing.T) {
	_, err := rules.CheckMatch(game(t, `"variant":"subtraction","set":[5],"heaps":[4,3]`))
	wantError(t, err, protocol.BadRequest, "no move to play")
	for fields, words := range map[string]string{
		`"variant":"grundy","heaps":[2,1]`: "no move to play",
		`"variant":"octal","code":"0.0"`:   "No start can be dealt",
	} {
		_, err = rules.CheckMatch(game(t, fields))
		wantError(t, err, protocol.BadRequest, words)
	}

	for fields, want := range map[string]string{
		``:                                      `"variant":"nim"`,
		`"variant":"subtraction","set":[4,1,4]`: `"variant":"subtraction","set":[1,4]`,
	} {
		if got, err := rules.CheckMatch(game(t, fields)); err != nil || show(got) != show(game(t, want)) {
			t.Errorf("{%s} becomes %s (%v), want {%s}", fields, show(got), err, want)
		}
	}
}

func TestExamplesAndPresetsStartMatches(t *testing.T) {
	var games []protocol.Game
	for _, v := range rules.Variants() {
		games = append(games, v.Example)
	}
	ids := map[string]bool{}
	for _, preset := range rules.Presets() {
		if ids[preset.ID] {
			t.Errorf("two presets are called %s", preset.ID)
		}
		ids[preset.ID], games = true, append(games, preset.Game)
	}
	for _, g := range games {
		_, err := rules.CheckMatch(g)
		if words := rules.Describe(g); err != nil || words.Name == "" || words.Move == "" || words.Goal == "" {
			t.Errorf("%s is described as %+v (%v)", show(g), words, err)
		}
	}
}

func TestOnlyAPresetsOwnGameHasItsName(t *testing.T) {
	for fields, want := range map[string]string{
		`"variant":"bounded","k":2,"heaps":[10]`:               "10 counters",
		`"variant":"bounded","k":2,"heaps":[11]`:               "",
		`"variant":"bounded","k":3,"heaps":[10]`:               "",
		`"variant":"bounded","k":2,"misere":true,"heaps":[10]`: "",
		`"variant":"wythoff"`:                                  "Wythoff's queen",
		`"variant":"nim"`:                                      "",
	} {
		if got := rules.Describe(game(t, fields)).Preset; got != want {
			t.Errorf("%s is called %q, want %q", fields, got, want)
		}
	}
}

func TestPositionsShareNoMemoryWithCallers(t *testing.T) {
	g := game(t, `"variant":"bounded","k":3,"heaps":[4,5]`)
	want, p := show(g), position(t, g)
	*g.K, g.Heaps[0], p.Heaps()[0], p.Game().Heaps[0], *p.Game().K, p.Playable().Max[0] = 9, 9, 9, 9, 9, 9
	if got := show(p.Game()); got != want || p.Playable().Max[0] != 3 {
		t.Errorf("the position became %s, want %s", got, want)
	}
}

func TestDescribeBuildsNoTableForAHeapPastTheLimit(t *testing.T) {
	g := withHeaps(game(t, `"variant":"subtraction","set":[1,3]`), maxHeap)
	if got := rules.Describe(g).Name; got != "Subtraction {1, 3}" {
		t.Errorf("the name is %q", got)
	}
}
