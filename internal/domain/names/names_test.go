package names

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

var filtered = NewPolicy(Config{Rule: protocol.NameRuleFiltered})

// expect checks each of some names, which have "|" between them.
func expect(t *testing.T, judge func(string) (string, error), want error, names string) {
	t.Helper()
	for name := range strings.SplitSeq(names, "|") {
		if _, err := judge(name); (err == nil) != (want == nil) || err != nil && err.Error() != want.Error() {
			t.Errorf("%q gave %v, want %v", name, err, want)
		}
	}
}

func TestTheFilterLetsRealNamesThrough(t *testing.T) {
	expect(t, filtered.Player, nil, "Dickson|Cassandra|Emily Dickinson|Hancock|Cockburn|Sexton|Cummings|Analía|Ana L.|Nazir|Nazia|"+
		"Yamashita|Kshitij|Harshit|Shital|Fagan|Titus|Janus|Hassan|Assad|Douglass|Van Dyke|Scunthorpe|Nigel|Niger|Fukuda|Phuc|Bob|"+
		"Pornchai|Chris Smith|Essex|Therapist|Classic|Badminton|You Chen|Youssef|Modric|Hostetler|İpek|Işık|Сергей|محمد|שרה|李明|प्रिया|"+
		"Ada 2014|Pupil 455|Team 7B|R2-D2|J.R.R.|St. John|Dr.Who|M@rta|bot.py|O'Brien|🐙|3 5 7|Alaska Pedro|Leo Rapetti")
}

func TestTheFilterRefuses(t *testing.T) {
	expect(t, filtered.Player, errAbuse, "fuck|FuCk you|motherfucker|f u c k|f.u.c.k|fu ck|fuuuuck|fück|ｆｕｃｋ|fuсk|f\u200duck|𝐟𝐮𝐜𝐤|f*ck|"+
		"sh1t|$hit|5h!t|shit123|a55|Big Dick|bigdick|xXdickXx|DickAda|dumbass|ass hole|N1GG3R|s1ut|kill yourself|Hitler|ВIТСН|Ada 1488|Ada🖕|Scheiße|Сука")
	expect(t, filtered.Player, errContact, "07700 900123|call 555-0123|Ada (555) 010.4477|٠٧٧٠٠٩٠٠١٢٣|５５５０１２３|ada@example.org|ada @ example.ch|@ada_2014|"+
		"www.example.ch|example.com|example dot com|t.me/ada|snap: ada|Ada on Insta|ada#1234|12 Mill Road|add me")
	expect(t, filtered.Player, errSite, "Admin|ADMIN|Аdmin|4dm1n|admin2|The Admin|SiteAdmin|A d m i n|You|you!|Y0u|(You)|Moderator Tom|Nimhall Team|System|Staff 1")
}

func TestRoomsAlwaysFilter(t *testing.T) {
	open := NewPolicy(Config{})
	expect(t, open.Player, nil, "Admin|shit|07700 900123")
	expect(t, open.Entrant, errSite, "Admin")
	expect(t, open.Room, errAbuse, "The shit class")
	expect(t, open.Room, errContact, "Ring 07700 900123")
	expect(t, open.Room, nil, "|Nimhall club|Class 7B 2026-03-14 10:30|Year 7 2025/2026|Maths 14.3.2026|Assembly|1st Class")
}

func TestAHostsListsAddAndAllow(t *testing.T) {
	denied, err := ParseList("\ufeff# ours\r\nSmelly\r\n\r\n*gronk*\nMr Jones\nдурак\n67\nR2D2\nOtter\n")
	check.OK(t, err)
	allowed, err := ParseList("Dick\nAdmin Jo\nGronkowski")
	check.OK(t, err)
	p := NewPolicy(Config{Rule: protocol.NameRuleFiltered, Denied: denied, Allowed: allowed})
	expect(t, p.Player, errAbuse, "sm3lly Tom|BigSmelly|megagronks|mr. jones|ДУРАК|Tom67|r2d2|Dick Shit|dickhead")
	expect(t, p.Player, nil, "Dick|Dick Smith|admin jo|Rob Gronkowski|Jones|Tom 167|Rd")
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		name, err := p.Generate(words.English, rng, func(string) error { return nil })
		check.OK(t, err)
		check.Equal(t, strings.Contains(name, "Otter"), false)
	}
	for text, want := range map[string]string{"fine\nword*": "line 2: stars", "**": "line 1: stars", "\xff\xfew\x00": "line 1 is not UTF-8"} {
		_, err := ParseList(text)
		check.Contains(t, err.Error(), want)
	}
}

func TestGeneratedNamesPassTheFilterAndAreTheOnlyOnesAllowed(t *testing.T) {
	for _, name := range generated() {
		expect(t, filtered.Player, nil, name)
	}
	p, rng := NewPolicy(Config{Rule: protocol.NameRuleGenerated}), rand.New(rand.NewPCG(1, 2))
	for attempt := range 20 {
		expect(t, p.Player, nil, generate(words.English, rng, attempt))
	}
	name, err := p.Entrant(" bold  OTTER 27")
	check.OK(t, err)
	check.Equal(t, name, "Bold Otter 27")
	for _, name := range []string{"Ada", "Otter Bold", "Bold Otter 69", "Bold Otter 2345723", "Bold Otter x", "27"} {
		_, err := p.Player(name)
		check.Equal(t, protocol.CodeOf(err), protocol.BadRequest)
	}
}

func TestNamesThatLookAlikeShareAKey(t *testing.T) {
	for want, pairs := range map[bool][]string{
		true: {
			"Marta|Mаrta", "marta|Мarta", "Marta|МАRТА", "Perfect bot|Perfect bоt", "Bill|BiII", "Bill|Bi11", "Tom|T0m", "Tom|Torn", "Nikos|Νikοs",
			"İpek|ipek", "Işık|IŞIK", "Νίκος|ΝΊΚΟΣ", "Вера|вера", "Ada|𝐀𝐝𝐚", "Mark|Marк",
		},
		false: {"Leila|Lelia", "Ali|All", "Zoë|Zoe", "Ada 1|Ada 2", "Marta|Marts", "Işık|Isik", "李明|李朋"},
	} {
		for _, pair := range pairs {
			a, b, _ := strings.Cut(pair, "|")
			if slices.ContainsFunc(Keys(a), func(key string) bool { return HasKey(b, key) }) != want {
				t.Errorf("%s: alike is not %v", pair, want)
			}
		}
	}
}

// Stored pointers are found by these.
func TestTheKeysAreThoseOfTheirVersion(t *testing.T) {
	check.Equal(t, []any{KeysVersion, Keys("Işık Мarta 10")}, []any{1, []string{
		"MCjudiAakBih0SBA8rlnbdoMz2iG5T7IKwFsdEUROno", "bK_oodYjDobncMiZ1H2V1oYkJIvEFD1i1n25xV_n6LA",
	}})
}

func TestAnyTextIsJudgedAndACleanNameStaysAsItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name, err := filtered.Player(rapid.StringN(0, 32, -1).Draw(t, "wish"))
		if again, _ := filtered.Player(name); err == nil && again != name {
			t.Fatalf("%q became %q", name, again)
		}
	})
}

var corpus = flag.String("names.corpus", "", "a file of real names, one a line, of which to list those that the filter refuses")

func TestMain(m *testing.M) {
	if flag.Parse(); *corpus == "" {
		os.Exit(m.Run())
	}
	text, err := os.ReadFile(*corpus)
	if err != nil {
		panic(err)
	}
	for name := range strings.Lines(string(text)) {
		if _, err := filtered.Player(name); err != nil {
			_, _ = os.Stdout.WriteString(strings.TrimSpace(name) + ": " + err.Error() + "\n")
		}
	}
}

func BenchmarkFilter(b *testing.B) {
	for b.Loop() {
		_, _ = filtered.Player("Cassandra Dickson 2014")
	}
}
