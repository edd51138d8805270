package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"github.com/nimhall/nimhall/internal/app/tournament"
	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/testkit/proctest"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

func scripted(name, script string) string {
	return name + "=" + shellquote.Join(proctest.Shell(script)...)
}

// graded runs a tournament in which nobody is short of time, unless the arguments say so.
func graded(t *testing.T, args ...string) (results tournament.Results) {
	t.Helper()
	args = append([]string{"tournament", "--json", "--move-time=1m"}, args...)
	check.OK(t, json.Unmarshal([]byte(printed(t, "", args...)), &results))
	return results
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check.OK(t, err)
	return string(content)
}

func TestTournamentGradesAndSavesEverything(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	got := printed(t, "", "tournament", "--heaps", "1, 2", "--duels=2", "--seed=7", "--move-time=1m",
		"--csv", filepath.Join(out, "grades.csv"), "--records", filepath.Join(out, "records"), "--logs", filepath.Join(out, "logs"),
		scripted("=1+1, Zoë", "echo started >&2; "+proctest.PlayFirst), "Perfect=builtin:Perfect",
		scripted("../Cheat", "echo started >&2; echo z-9; cat"),
	)
	check.Equal(t, got, `Nim. Take any number of counters from one heap. Whoever takes the last counter wins.
Heaps: 1 2. Duels for each pair: 2. Seed: 7.

Rank  Points  Wins  Losses  Timeouts  Illegal  Crashes  Accuracy  Name
1     8       8     0       0         0        0        100.0%    Perfect
2     4       4     4       0         0        0        0.0%      =1+1, Zoë
3     0       0     8       0         8        0        -         ../Cheat

Points won against each of the others:

   1 2 3
 1 . 4 4  Perfect
 2 0 . 4  =1+1, Zoë
 3 0 0 .  ../Cheat

The first win that each threw away:

  =1+1, Zoë: Match 4 against ../Cheat, move 1, heaps 1 2. It played a-1, where b-1 wins.

The first fault of each kind:

  ../Cheat: Match 1 against Perfect, move 2, heaps 1 1. It played "z-9". There is no heap z: the last is heap b.
`)
	grades := readFile(t, out, "grades.csv")
	check.Contains(t, grades, "\ufeffname,rank,points,wins,losses,accuracy,timeout,illegal_move,crash,first_blunder,first_faults\r\n")
	check.Contains(t, grades, "\r\n\"'=1+1, Zoë\",2,4,4,4,0.00,0,0,0,\"Match 4 ")
	check.Equal(t, readFile(t, out, "logs", "01-_1_1__Zoë.log"), "started\n")
	check.Equal(t, readFile(t, out, "logs", "02-___Cheat.log"), strings.Repeat("started\n", 8))

	check.Contains(t, readFile(t, out, "records", "01-Perfect-___Cheat.txt"), "[Result \"1-0\"]\n[Termination \"illegal_move\"]")
	records, err := os.ReadDir(filepath.Join(out, "records"))
	check.OK(t, err)
	check.Equal(t, len(records), 12)
	for _, record := range records {
		_, err := review.ParseRecord([]byte(readFile(t, out, "records", record.Name())))
		check.OK(t, err)
	}
}

func TestTournamentDependsOnlyOnItsSeed(t *testing.T) {
	t.Parallel()
	// What this one plays depends on how many turns it has had, so on the order of its matches.
	const counting = `n=0; while read -r turn; do n=$((n+1)); if [ $((n%3)) = 0 ]; then ` +
		`legal=${turn%%\"\],\"playable*}; echo "${legal##*\"}"; else ` + proctest.AnswerFirst + `; fi; done`
	field := []string{scripted("A", counting), scripted("B", counting), scripted("C", counting), "D=builtin:casual", "E=builtin:beginner"}
	with := func(flags ...string) []tournament.Standing { return graded(t, append(flags, field...)...).Standings }
	alone := with("--seed=1", "--jobs=1")
	check.Equal(t, with("--seed=1", "--jobs=8"), alone)
	for _, row := range alone {
		check.Equal(t, len(row.FirstFaults), 0)
	}
	if asBody(t, with("--seed=2")) == asBody(t, alone) {
		t.Error("another seed gave the same results")
	}
}

func TestTournamentGivesEachTheWinningSideOnceInEveryVariant(t *testing.T) {
	t.Parallel()
	for _, v := range rules.Variants() {
		args := []string{"--variant", v.ID, "--seed=1", "--duels=2", "A=builtin:perfect", "B=builtin:perfect"}
		for _, option := range v.Options {
			if !option.Optional {
				args = append(args, "--"+option.Name, gameoption.Named(option.Name).Text(v.Example))
			}
		}
		if v.Misere {
			args = append(args, "--misere")
		}
		for _, row := range graded(t, args...).Standings {
			check.Equal(t, []any{v.ID, row.Rank, row.Points, *row.Accuracy}, []any{v.ID, 1, 2, 1.0})
		}
	}
}

func TestTheWinnerOfAMisereMatchIsWhoeverCannotMove(t *testing.T) {
	t.Parallel()
	records := t.TempDir()
	graded(t, "--misere", "--heaps=1", "--records", records, "A=builtin:perfect", "B=builtin:perfect")
	check.Contains(t, readFile(t, records, "1-A-B.txt"), "1. a-1 0-1")
}

func TestTournamentRefusals(t *testing.T) {
	t.Parallel()
	const a, b = "A=builtin:club", "B=builtin:club"
	earlier := filepath.Join(t.TempDir(), "grades.csv")
	check.OK(t, os.WriteFile(earlier, []byte("kept"), 0o600))
	for words, args := range map[string][]string{
		"at least two entries":        {a},
		`two entries have the name`:   {a, " A =cat"},
		"NAME=COMMAND":                {a, "bot.py"},
		`no bot level "oracle"`:       {a, "B=builtin:oracle"},
		"Unterminated":                {a, "B=cat 'x"},
		"U+001B":                      {a, "\x1b=cat"},
		"--duels must be":             {"--duels=0", a, b},
		"--jobs must be":              {"--jobs=0", a, b},
		"--move-time must be":         {"--move-time=0s", a, b},
		"there is no move":            {"--heaps=0", a, b},
		"--csv: open":                 {"--csv", filepath.Join(earlier, "x"), a, b},
		"\nC: cannot start \"./nor\"": {"--csv", earlier, "A=cat", "B=./neither", "C=./nor"},
	} {
		wantRefusal(t, words, "", slices.Concat([]string{"tournament"}, args)...)
	}
	check.Equal(t, readFile(t, earlier), "kept")
}

func TestAnInterruptedTournamentLeavesItsLogsAndNoGrades(t *testing.T) {
	t.Parallel()
	out, errs := t.TempDir(), new(strings.Builder)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	args := []string{"tournament", "--logs", out, "--csv", filepath.Join(out, "grades.csv"), "A=cat", "B=builtin:club"}
	check.Equal(t, run(ctx, args, &console{nil, errs, errs}), exitFailure)
	check.Equal(t, errs.String(), "nimhall: interrupted\n")
	left, err := filepath.Glob(filepath.Join(out, "*"))
	check.OK(t, err)
	check.Equal(t, left, []string{filepath.Join(out, "01-A.log")})
}
