package rules

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// A drawing is a [protocol.Picture] in the making, which grows a column at a time from the left.
type drawing struct {
	columns []drawnColumn
	// rows has the groups of each heap, and then those of the extra row if there is one.
	rows       [][]protocol.Group
	extraLabel words.Text
	caption    words.Text
	sets       int
}

type drawnColumn struct {
	heading  words.Text
	straight bool
}

func newDrawing(p Position, caption words.Text) *drawing {
	return &drawing{rows: make([][]protocol.Group, len(p.heaps)), caption: caption}
}

// A label is a heading that is the same in every language.
type label string

func (l label) In(language.Tag) string { return string(l) }

// column begins a column. The heading may be nil.
func (d *drawing) column(heading words.Text, straight bool) {
	d.columns = append(d.columns, drawnColumn{heading, straight})
}

// extraRow adds a row that is no heap, and returns its place.
func (d *drawing) extraRow(label words.Text) int {
	d.rows, d.extraLabel = append(d.rows, nil), label
	return len(d.rows) - 1
}

// put adds a group to the newest column, unless it is empty.
func (d *drawing) put(row int, group protocol.Group) {
	if group.Column = len(d.columns) - 1; group.Size > 0 {
		d.rows[row] = append(d.rows[row], group)
	}
}

func plainGroup(size int64) protocol.Group {
	return protocol.Group{Size: size, Role: protocol.GroupPlain}
}

func markedGroup(size int64) protocol.Group {
	return protocol.Group{Size: size, Role: protocol.GroupMarked}
}

// joinedGroup returns a group of a new set.
func (d *drawing) joinedGroup(size int64) protocol.Group {
	d.sets++
	return protocol.Group{Size: size, Role: protocol.GroupJoined, Set: d.sets}
}

func imagined(group protocol.Group, is bool) protocol.Group {
	group.Imagined = is
	return group
}

// match gives each of the rows a group of one size. It joins them in sets of perSet, and marks those left over.
// Those are the first, since hints lead to the first winning move.
func (d *drawing) match(rows []int, size int64, perSet int, areImagined bool) {
	over := len(rows) % perSet
	for _, row := range rows[:over] {
		d.put(row, imagined(markedGroup(size), areImagined))
	}
	for set := range slices.Chunk(rows[over:], perSet) {
		group := d.joinedGroup(size)
		for _, row := range set {
			d.put(row, imagined(group, areImagined))
		}
	}
}

func heapsWhere(values []int64, holds func(value int64) bool) (heaps []int) {
	for heap, value := range values {
		if holds(value) {
			heaps = append(heaps, heap)
		}
	}
	return heaps
}

// bundles splits each value into powers of two, with a column for each.
func (d *drawing) bundles(values []int64, perSet int, areImagined bool) {
	for column := range slices.Backward(columnSums(values)) {
		size := int64(1) << column
		d.column(label(number(size)), false)
		d.match(heapsWhere(values, func(value int64) bool { return value&size != 0 }), size, perSet, areImagined)
	}
}

// asNim draws values that play as Nim heaps. Bundles would mislead at the end of misère play, where singles decide.
func (d *drawing) asNim(values []int64, misere, areImagined bool) {
	if !misere || newNimSum(values, true).large > 1 {
		d.bundles(values, 2, areImagined)
		return
	}
	d.caption = words.New("picture.singles")
	d.column(label("1"), false)
	d.match(heapsWhere(values, func(value int64) bool { return value == 1 }), 1, 2, areImagined)
	for _, heap := range heapsWhere(values, func(value int64) bool { return value > 1 }) {
		d.column(nil, false)
		d.put(heap, imagined(markedGroup(values[heap]), areImagined))
	}
}

// fullGroups adds a column with as much of each size as fills groups of so many.
func (d *drawing) fullGroups(sizes []int64, each int64) {
	if slices.Max(sizes) < each {
		return
	}
	d.column(words.New("picture.groups-of", "size", each), false)
	for row, size := range sizes {
		group := plainGroup(size - size%each)
		group.Each = each
		d.put(row, group)
	}
}

// leftOver adds a column with the rest of each size, marked.
func (d *drawing) leftOver(sizes []int64, each int64) {
	d.column(words.New("picture.left-over"), false)
	for row, size := range sizes {
		d.put(row, markedGroup(size%each))
	}
}

// drawValues draws a game of separate heaps: each as it is, and beside it the Nim heap that it acts as.
func drawValues(p Position, values []int64, misere bool) *drawing {
	piece := p.heapWord()
	d := newDrawing(p, words.New("picture.values", "piece", piece))
	d.column(nil, piece == string(protocol.Pin))
	for heap, size := range p.heaps {
		d.put(heap, plainGroup(size))
	}
	d.asNim(values, misere, true)
	return d
}

// picture returns nil for a position that is over, or larger than the start of a match can be.
func (p Position) picture(tag language.Tag) *protocol.Picture {
	if p.Over() || len(nonEmpty(p.heaps)) > maxRows || slices.Max(p.heaps) > maxStartHeap {
		return nil
	}
	d := p.setup.ruleset.draw(p)
	picture := &protocol.Picture{Caption: d.caption.In(tag)}
	for _, c := range d.columns {
		column := protocol.Column{Straight: c.straight}
		if c.heading != nil {
			column.Heading = c.heading.In(tag)
		}
		picture.Columns = append(picture.Columns, column)
	}
	for place, groups := range d.rows {
		row := protocol.PictureRow{Groups: append([]protocol.Group{}, groups...)}
		switch {
		case place == len(p.heaps):
			row.Label = d.extraLabel.In(tag)
		case len(groups) > 0 || len(p.heaps) <= maxRows: // an emptied heap keeps its row while there is room
			row.Heap = &place
		default:
			continue
		}
		picture.Rows = append(picture.Rows, row)
	}
	return picture
}
