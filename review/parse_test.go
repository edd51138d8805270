package review_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

const (
	tags  = "[Variant \"bounded-greedy\"]\n[Misere \"true\"]\n[K \"3\"]\n[Heaps \"3 5 7\"]\n"
	clean = tags + "\n1. c-3 b-1 2. c-2\n"
)

func edited(oldAndNew ...string) string { return strings.NewReplacer(oldAndNew...).Replace(clean) }

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// asSaved holds the clean record as people type and save it.
var asSaved = map[string]string{
	"upper case":            strings.ToUpper(clean),
	"lower case":            strings.ToLower(clean),
	"accent":                edited("Misere", "Misère"),
	"combining accent":      edited("Misere", "Mise\u0300re"),
	"CRLF":                  edited("\n", "\r\n"),
	"CR":                    edited("\n", "\r"),
	"one line":              edited("\n", ""),
	"blank lines":           "\n" + edited("\n", " \n\t\n"),
	"byte-order mark":       "\uFEFF" + clean,
	"UTF-16 LE":             inUTF16(binary.LittleEndian, "\uFEFF"+edited("Misere", "Misère")),
	"UTF-16 BE":             inUTF16(binary.BigEndian, "\uFEFF"+clean),
	"UTF-16, no mark":       inUTF16(binary.LittleEndian, clean),
	"Windows-1252":          edited("Misere", "Mis\xe8re", ` "`, " \x93", `"]`, "\x94]", "-", "\x96"),
	"word processor":        edited(` "`, "\u00a0“", `"]`, "”]", "-", "–", " ", "\u202f"),
	"guillemets":            edited(` "`, " « ", `"]`, " »]"),
	"single quotes":         edited(` "`, " ‘", `"]`, "’]"),
	"no quotes":             edited(` "`, ": ", `"`, ""),
	"full width":            edited("[", "［", "]", "］", "3", "３", "c", "ｃ"),
	"invisible":             edited("Misere", "Mi\u00adse\u200bre") + "\x1a",
	"commas":                edited("3 5 7", "3, 5,7"),
	"dashes":                edited("3 5 7", "3–5–7"),
	"variant by name":       edited("bounded-greedy", "Bounded Greedy Nim"),
	"yes":                   edited("true", "Yes"),
	"title":                 "Misère night [round 2], 9 March\nAda v. Grace, 3-5-7\n\n" + clean,
	"title beside a tag":    "Game-1 " + clean,
	"Markdown":              "# Our game\n```pgn\n" + clean + "```\n",
	"unknown tags":          "[Event \"Misère \\\"open\\\"\"]\n[Site \"?\"]\n" + edited("[K", "[White \"Ada \"A\" L.\"] [K"),
	"repeated tag":          "[Misere \"TRUE\"]\n" + clean,
	"comments":              "{[Misere \"false\"]}\n" + tags + "1. c-3 {a-1\n1-0} b-1 ; forced\n2. c-2 % good\n",
	"marks and result":      tags + "1.c-3!? 1... b-1?? $4 2) c - 2! 0-1 {resigned}",
	"no move numbers":       tags + "c-3\nb-1\nc-2.",
	"name with all options": "[Game \"Misère Bounded Greedy Nim, up to 3\"] [Heaps \"3, 5 and 7\"] c-3 b-1 c-2",
	"convention in words":   edited(`Misere "true"`, `Rules "Whoever takes the last counter loses"`),
	"convention as a tag":   edited(`Misere "true"`, `LastCounter "loses"`),
	"convention as play":    edited(`Misere "true"`, `Play "misère"`),
	"family's name":         "[Game \"Nim\"] [Max \"3\"] [Type \"friendly\"]" + clean,
	"Persian digits":        edited("3 5 7", "۳، ۵، ۷", "-3", "-۳"),
	"Arabic digits":         edited("3 5 7", "٣ ٥ ٧"),
	"Devanagari digits":     edited("3 5 7", "३ ५ ७"),
	"no dashes":             tags + "1. c3 B 1 2. c2",
	"commas between moves":  tags + "c-3, b-1,c2",
	"comma before number":   tags + "1. c-3 b-1, 2. c-2 *",
}

func TestParseRecordReadsWhatPeopleSave(t *testing.T) {
	want := protocol.Line{
		Game:  protocol.Game{Variant: "bounded-greedy", Misere: true, K: new(int64(3)), Heaps: []int64{3, 5, 7}},
		Moves: []string{"c-3", "b-1", "c-2"},
	}
	for name, record := range asSaved {
		if got, err := review.ParseRecord([]byte(record)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %s (%v)", name, show(got), err)
		}
	}
}

func TestEveryNameThatTheSiteShowsIsRead(t *testing.T) {
	games := map[string]protocol.Game{}
	for _, preset := range rules.Presets() {
		games[preset.Name] = preset.Game
	}
	for _, v := range rules.Variants() {
		for _, misere := range []bool{false, v.Misere} {
			game := v.Example
			game.Misere = misere
			games[rules.Describe(game).Name] = game
		}
	}
	for name, want := range games {
		heaps := want.Heaps
		if heaps == nil {
			start, err := rules.Deal(want, rand.New(rand.NewPCG(1, 1)))
			if heaps = start.Heaps(); err != nil {
				t.Fatal(err)
			}
		}
		options := ""
		if want.K != nil && !strings.ContainsAny(name, "0123456789") { // a variant's own name does not give its k
			options = fmt.Sprintf(`[K "%d"]`, *want.K)
		}
		if want.Codes != nil && strings.HasSuffix(name, "Mixed board") { // nor its codes
			options = fmt.Sprintf(`[Codes "%s"]`, strings.Join(want.Codes, " "))
		}
		for _, tag := range []string{"Variant", "Game", "Rules"} {
			got := read(t, fmt.Sprintf(`[%s "%s"] %s [Heaps "%s"]`, tag, name, options, strings.Trim(fmt.Sprint(heaps), "[]"))).Game
			if want.Heaps = heaps; !reflect.DeepEqual(got, want) {
				t.Errorf("%s %q: got %s, want %s", tag, name, show(got), show(want))
			}
		}
	}
}

func TestWordsThatNameNoGameChangeNothing(t *testing.T) {
	for _, above := range []string{
		"Greedy Greg v Tom Moore\n", "Moore - Smith\n", "Red team against blue team, 21\n", "Nim, last week's final\n", `[Game "21"]`,
		`[Game "10 counters"]`, `[First "Kayles"]`, `[Limit "5 min"]`, `[Rules "standard"]`, `[Result "great fun"]`,
		"Greedy Nim was cancelled\n[Variant \"nim\"]",
	} {
		if got := read(t, above+`[Heaps "4 6"] a-1`).Game; !reflect.DeepEqual(got, protocol.Game{Variant: "nim", Heaps: []int64{4, 6}}) {
			t.Errorf("%q: got %s", above, show(got))
		}
	}
}

func TestADownloadGivesEachGameWithItsPlayersAndWinner(t *testing.T) {
	names := [][2]string{{`Zoë "Z" \ O’Neil`, "ليلى ٣"}, {"", "=[Ada]"}}
	resigned := matchOf(read(t, `[Heaps "3 5"] a-1`), names[0][0], names[0][1])
	resigned.Result = &protocol.Result{Winner: new(1), Reason: protocol.Resigned}
	text := review.FormatRecord(resigned, nil) + "\n" + review.FormatRecord(matchOf(read(t, clean), names[1][0], names[1][1]), nil) +
		"\n[Heaps \"1\"] a1\n\nThe last game\n[White \"Bo\"] [Result \"Bo won\"] [Heaps \"2\"]"
	records, err := review.ParseRecords([]byte(text))
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprint(r.Players, len(r.Moves), " ", show(r.Winner), " ", r.Ending))
	}
	want := []string{fmt.Sprint(names[0], " 1 1 resign"), "[ =[Ada]] 3 null ", "[ ] 1 0 no_moves", "[Bo ] 0 0 "}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestACommaJoinsThePartsOfAMove(t *testing.T) {
	got := read(t, "[Variant \"Wythoff’s game\"] [Heaps \"9 14\"] 1. B-1, A-1 a-2,\nb-2").Moves
	if want := []string{"a-1,b-1", "a-2,b-2"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

var refused = []struct {
	record string
	code   protocol.Code
	words  string
}{
	{"", protocol.BadRequest, "Line 1: The record has no Heaps tag"},
	{"1. a-1 b-2", protocol.BadRequest, "no Heaps tag"},
	{"PK\x03\x04\x00\x00", protocol.BadRequest, "not a text file"},
	{edited("true", "maybe"), protocol.BadRequest, `Line 2: The Misere tag is "true" or "false", not "maybe"`},
	{edited(` "true"`, ""), protocol.BadRequest, `Line 2: The tag "Misere" has no value`},
	{edited("Misere", "Misree"), protocol.BadRequest, `Line 2: There is no tag "Misree"`},
	{edited("Misere", "MisÃ¨re"), protocol.BadRequest, "Line 2: There is no tag"},
	{edited("Misere", "Mis\x8fre"), protocol.BadRequest, "Line 2: There is no tag"},
	{edited("Misere", "Misere play"), protocol.BadRequest, "Line 2: There is no tag"},
	{edited("Variant", "Varient"), protocol.BadRequest, "Line 1: There is no tag"},
	{edited("[Misere", "Misere"), protocol.BadRequest, `Line 2: "Misere \"true\"]" stands among the tags`},
	{edited("[Variant", "Variant"), protocol.BadRequest, `Line 1: "Variant \"bounded-greedy\"]" is not a tag`},
	{edited("[Misere", `[Event "x" [Misere`), protocol.BadRequest, "Line 2: \"[Event"},
	{"Misère Nim\n[Heaps \"1 2\"]", protocol.BadRequest, `Line 1: "Misere Nim" speaks of misère play`},
	{"# Misère Nim\n[Heaps \"1 2\"]", protocol.BadRequest, "speaks of misère play"},
	{"Last counter loses\n[Heaps \"1 1 5\"] 1. c-4 a-1 2. b-1 c-1 1-0", protocol.BadRequest, "speaks of misère play"},
	{"Marienbad, round 2\n[Heaps \"1 3 5\"]", protocol.BadRequest, "speaks of misère play"},
	{"Greedy Nim, Tuesday club\n[Heaps \"2 4 4 6\"] 1. d-3", protocol.BadRequest, `speaks of Greedy Nim, but no tag does. Add [Variant "greedy"]`},
	{"Club night: Fibonacci\n[Heaps \"20\"]", protocol.BadRequest, `[Variant "fibonacci"]`},
	{"21\n[Heaps \"21\"]", protocol.BadRequest, `[Variant "bounded"]`},
	{`[Event "Bounded Greedy Nim open"] [Heaps "3"]`, protocol.BadRequest, `[Variant "bounded-greedy"]`},
	{`[Game "Kayles final"] [Heaps "3"]`, protocol.BadRequest, `[Variant "kayles"]`},
	{`[Rules "take 1 or 2"] [Heaps "9"]`, protocol.BadRequest, "limits what may be taken"},
	{`[Max "3"] [Heaps "9"]`, protocol.BadRequest, `"Max" limits what may be taken`},
	{`[Max "2"]` + clean, protocol.BadRequest, `The tag "Max" says "2", and another`},
	{`[Game "Kayles"]` + clean, protocol.BadRequest, `The tag "Game" says "Kayles", and another`},
	{`[Rules "last counter wins"]` + clean, protocol.BadRequest, "another tag says otherwise"},
	{`[Variant "Misère Nim"] [Misere "false"] [Heaps "1"]`, protocol.BadRequest, "another tag says otherwise"},
	{`[Variant "subtraction"] [Set "1-3"] [Heaps "10"]`, protocol.BadRequest, "Write 1,3 or 1,2,3."},
	{`[Heaps "1 1 5"] 1. c-4 a-1 2. b-1 c-1 1-0`, protocol.BadRequest, `a win for the second player. If whoever moves last loses, add [Misere "true"]`},
	{`[First "Zoë"] [Winner "Zoe"] [Misere "true"] [Heaps "1"] a-1`, protocol.BadRequest, `write [Misere "false"]`},
	{`[Result "1/2-1/2"] [Heaps "1"] a-1`, protocol.BadRequest, "a win for the first player"},
	{`[Result "0-1"] [Heaps "2"] a-1 1-0`, protocol.BadRequest, "differs from the one before"},
	{`[Heaps "2 2"] a1; b2`, protocol.IllegalMove, `";" is not a move`},
	{"[Heaps \"1 2\"]\nMisere: true", protocol.IllegalMove, `Line 2: "Misere:" is not a move`},
	{"[Misere \"no\"]\n" + clean, protocol.BadRequest, `Line 3: The tag "Misere" is given twice`},
	{"[Heaps \"1 2\"] a-1\n[Misere \"true\"]", protocol.BadRequest, "Line 2: The tag \"[Misere"},
	{"1. c-3 b-1\n" + tags, protocol.BadRequest, "Line 1: The moves"},
	{edited("3 5 7", "3 -5 7"), protocol.BadRequest, `Line 4: "-5" is not a whole number`},
	{edited("3 5 7", "3 5 700"), protocol.TooLarge, "Lines 1 to 4: A start may have heaps of at most 100"},
	{edited("bounded-greedy", "Chomp"), protocol.BadRequest, "There is no variant"},
	{edited("b-1", "A-1"), protocol.IllegalMove, `Line 6: Move 2, "A-1", is illegal. Heap a is not a largest heap`},
	{edited(" b-1", "; b-1"), protocol.IllegalMove, `Line 6: ";" is not a move`},
	{`[Heaps "1 2"]; [Misere "true"]`, protocol.IllegalMove, `Line 1: ";" is not a move`},
	{"# [Misere \"true\"]\n[Heaps \"1 2\"]", protocol.BadRequest, "stands among the tags"},
	{"{ Our game\n" + tags, protocol.BadRequest, "Line 1: The comment that opens here has no closing"},
	{edited("b-1", "take 1"), protocol.IllegalMove, `Line 6: "take" is not a move`},
	{edited("b-1", "b-1²"), protocol.IllegalMove, "is not a move"},
	{edited("b-1", "b-1.5"), protocol.IllegalMove, "is not a move"},
	{edited("b-1", "{b-1"), protocol.BadRequest, "Line 6: The comment that opens here has no closing"},
	{edited("b-1", "1-0 b-1"), protocol.BadRequest, "comes after the result"},
	{clean + "\n" + clean, protocol.BadRequest, "Line 8: This text holds more than one game"},
	{clean + "1-0\n\nSecond game\n" + clean, protocol.BadRequest, "more than one game"},
	{tags + "\n" + tags, protocol.BadRequest, "more than one game"},
	{tags + "\n[Variant \"nim\"] [Heaps \"1\"]", protocol.BadRequest, "more than one game"},
}

func TestParseRecordRefusesWithLineAndCause(t *testing.T) {
	for _, c := range refused {
		_, err := review.ParseRecord([]byte(c.record))
		wantError(t, err, c.code, c.words)
	}
	_, err := review.ParseRecord(make([]byte, review.MaxRecordSize+1))
	wantError(t, err, protocol.TooLarge, "at most 1048576 bytes")
}

func TestParseNumbers(t *testing.T) {
	for _, text := range []string{
		"3 0 17", "3,0,17", " 3, 0, 17, ", "3;0;17", "3-0-17", "3 - 0 - 17", "3–0—17", "3\u00a00\t17", "[3, 0, 17]",
		"“3 0 17”", "３，０，１７", "03 00 17",
	} {
		if got, err := review.ParseNumbers(text); err != nil || !slices.Equal(got, []int64{3, 0, 17}) {
			t.Errorf("%q reads as %v (%v)", text, got, err)
		}
	}
	for text, words := range map[string]string{
		" ": "no numbers", "-3": "from 0 up", "3 −5": "from 0 up", "3, -5": "from 0 up", "3--5": "from 0 up",
		"2.5": "whole number", "1e3": "whole number", "three": "whole number", "3,,5": "missing",
		"1,000": "larger number", "1 000": "larger number", "1,234 5": "one number or several",
	} {
		_, err := review.ParseNumbers(text)
		wantError(t, err, protocol.BadRequest, words)
	}
	_, err := review.ParseNumbers("99999999999999999999")
	wantError(t, err, protocol.TooLarge, "too large")
}

func FuzzParseRecord(f *testing.F) {
	for _, record := range asSaved {
		f.Add([]byte(record))
	}
	for _, c := range refused {
		f.Add([]byte(c.record))
	}
	f.Add([]byte(`[Variant "kayles"] [Heaps "9"] a-2@3 b-1@0`))
	f.Add([]byte(`[Variant "subtraction"] [Set "4,1,3"] [Heaps "9"] a-4`))
	f.Fuzz(func(t *testing.T, data []byte) {
		line, err := review.ParseRecord(data)
		switch {
		case err == nil:
			checkRoundTrip(t, matchOf(line, "Ada", "Grace"))
		case protocol.CodeOf(err) == "" || strings.ContainsAny(err.Error(), "\n\x1b"):
			t.Fatalf("%q is not fit to show", err)
		}
	})
}

// BenchmarkParseAwkwardRecords shows that no text of a request's size makes the parser's work grow faster than the text.
func BenchmarkParseAwkwardRecords(b *testing.B) {
	for name, c := range map[string]struct{ head, unit, tail string }{
		"title":    {"", "x\n", clean},
		"comments": {"", "{}", clean},
		"tags":     {"", `[a "b"]`, clean},
		"names":    {"", `[Game "bounded 1"]`, clean},
		"games":    {"", `[First "a"][Heaps "1"]a1 `, ""},
		"marks":    {clean, "! ", ""},
		"numbers":  {clean, "1. ", ""},
		"braces":   {"", "{\n", clean},
	} {
		data := []byte(c.head + strings.Repeat(c.unit, 256<<10/len(c.unit)) + c.tail)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = review.ParseRecords(data)
			}
		})
	}
}
