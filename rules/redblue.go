package rules

import (
	"cmp"
	"iter"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// blues is the number of blue heaps, which come first.
const blues = 2

var redBlueVariant = variant{
	id:       "red-blue",
	name:     words.New("variant.red-blue.name"),
	summary:  words.New("variant.red-blue.summary"),
	minHeaps: blues + 1, maxHeaps: maxStartHeaps,
	example: protocol.Game{Heaps: []int64{7, 9, 5}},
	presets: []preset{{
		id:      "red-blue",
		name:    words.New("preset.red-blue.name"),
		summary: words.New("preset.red-blue.summary"),
	}},
	setUp: func(game protocol.Game) ruleset {
		return redBlue{nim: nim{game.Misere}, reds: max(1, len(game.Heaps)-blues)}
	},
}

// redBlue is Brian Smith's puzzle "The Red Stack" (2009), with any number of red heaps. The key is the size of heap
// that makes a Nim P-position with the red heaps. While red is locked, a position is P when the blue heaps are equal
// and differ from the key. Afterwards the game is Nim.
type redBlue struct {
	nim  nim
	reds int
}

func (r redBlue) describe() description {
	colors := slices.Repeat([]protocol.Color{protocol.Blue}, blues)
	return description{colors: append(colors, slices.Repeat([]protocol.Color{protocol.Red}, r.reds)...)}
}

func (redBlue) moveRule() moveRule {
	rule := upTo(unlimited)
	rule.special = blues
	rule.blocked = words.New("rules.blocked.red")
	rule.blockedHeap = func(heap string) words.Message { return words.New("move.red-locked", "heap", heap) }
	rule.lock = func(heaps, reach []int64) {
		if redLocked(heaps) {
			clear(reach[blues:])
		}
	}
	return rule
}

func (redBlue) dealing() dealing { return dealing{fewest: 3, most: 3, smallest: 3, largest: 12} }

func redLocked(heaps []int64) bool { return heaps[0] > 0 && heaps[1] > 0 }

func (r redBlue) redSum(p Position) nimSum { return newNimSum(p.heaps[blues:], r.nim.misere) }

func (r redBlue) losing(p Position) bool {
	if !redLocked(p.heaps) {
		return r.nim.losing(p)
	}
	return p.heaps[0] == p.heaps[1] && p.heaps[0] != r.redSum(p).key()
}

// winningMoves empties a blue heap if the other is the key, and otherwise brings the larger down to the smaller.
func (r redBlue) winningMoves(p Position) iter.Seq[Move] {
	if !redLocked(p.heaps) {
		return r.nim.winningMoves(p)
	}
	key := r.redSum(p).key()
	var moves []Move
	for heap, size := range p.heaps[:blues] {
		if other := p.heaps[1-heap]; other == key {
			moves = append(moves, single(heap, size))
		} else if other < size {
			moves = append(moves, single(heap, size-other))
		}
	}
	return slices.Values(moves)
}

func (r redBlue) why(p Position) words.Message {
	if !redLocked(p.heaps) {
		return newNimSum(p.heaps, r.nim.misere).why(unlockedKind, p.heaps)
	}
	a, b, key := p.heaps[0], p.heaps[1], r.redSum(p).key()
	switch {
	case a == key || b == key:
		return words.New("why.red-blue.key", "key", key)
	case a == b:
		return words.New("why.red-blue.equal", "size", a, "key", key)
	default:
		return words.New("why.red-blue.unequal", "a", a, "b", b, "smaller", min(a, b), "key", key)
	}
}

func (r redBlue) reason(tag language.Tag, p Position) protocol.Reason {
	if !redLocked(p.heaps) {
		return r.nim.reason(tag, p)
	}
	a, b, reds := p.heaps[0], p.heaps[1], r.redSum(p)
	key := reds.key()
	reason := protocol.Reason{Figures: []protocol.Figure{{
		Kind:    protocol.FigureBars,
		Title:   words.New("figure.red-blue.title").In(tag),
		Columns: []string{words.New("figure.size").In(tag)},
		Rows: []protocol.Row{
			row(HeapName(0), cell(a, a == b || a == key)),
			row(HeapName(1), cell(b, a == b || b == key)),
			row(words.New("figure.red-blue.key").In(tag), cell(key, a == key || b == key)),
		},
		Caption: words.New("figure.red-blue.caption").In(tag),
	}}}
	switch {
	case reds.reversed():
		reason.Note = words.New("note.red-blue.reversed", "key", key, "normal", reds.xor).In(tag)
	case reds.misere:
		reason.Note = words.New("note.red-blue.same").In(tag)
	}
	return reason
}

// oneKeyHeap reports whether the key is simply the size of the only red heap.
func (r redBlue) oneKeyHeap(p Position) bool {
	return r.reds == 1 && p.heaps[blues] == r.redSum(p).key()
}

func (r redBlue) plainly(p Position) plainReason {
	if !redLocked(p.heaps) {
		reason := r.nim.plainly(p).after(words.New("plain.red-blue.unlocked"))
		reason.test = cmp.Or(reason.test, "bundles")
		return reason
	}
	a, b, key := p.heaps[0], p.heaps[1], r.redSum(p).key()
	named := words.New("plain.red-blue.key", "key", key, "single", r.oneKeyHeap(p))
	reason := plainReason{test: "key"}
	switch {
	case a == key || b == key:
		found := words.New("plain.red-blue.has-key")
		reason.facts = texts(named, found, words.New("plain.red-blue.empty-other"))
		reason.hints = texts(words.Sentences(named, words.New("hint.red-blue")), words.Sentences(found, words.New("hint.red-blue.empty")))
	case a == b:
		reason.facts = texts(named, words.New("plain.red-blue.equal"), words.New("plain.red-blue.copy"))
	default:
		found := words.New("plain.red-blue.no-key")
		reason.facts = texts(named, found, words.New("plain.red-blue.make-equal"))
		reason.hints = texts(words.Sentences(named, words.New("hint.red-blue")), words.Sentences(found, words.New("hint.red-blue.equal")))
	}
	return reason
}

func (r redBlue) draw(p Position) *drawing {
	if !redLocked(p.heaps) {
		return r.nim.draw(p)
	}
	key, keyRow := r.redSum(p).key(), blues
	d := newDrawing(p, words.New("picture.red-blue", "single", r.oneKeyHeap(p)))
	d.column(nil, true)
	if !r.oneKeyHeap(p) {
		for heap := blues; heap < len(p.heaps); heap++ {
			d.put(heap, plainGroup(p.heaps[heap]))
		}
		keyRow = d.extraRow(words.New("picture.red-blue.key", "key", key))
	}
	// The key takes a blue twin first, since that decides even if the blue heaps are equal.
	keyGroup, free := plainGroup(key), []int{0, 1}
	if twin := slices.Index(p.heaps[:blues], key); twin >= 0 {
		keyGroup, free = d.joinedGroup(key), []int{1 - twin}
		d.put(twin, keyGroup)
	}
	d.put(keyRow, imagined(keyGroup, !r.oneKeyHeap(p)))
	if p.heaps[0] == p.heaps[1] {
		d.match(free, p.heaps[0], 2, false)
		return d
	}
	for _, heap := range free {
		d.put(heap, markedGroup(p.heaps[heap]))
	}
	return d
}
