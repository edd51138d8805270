package rules

import (
	"math/bits"
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// maxRows bounds the heaps in a figure. Every start fits, except one of very many Kayles rows.
const maxRows = maxStartHeaps

// firstRows picks the heaps that get a row, and adds to the caption how many do not.
func firstRows(heaps []int, caption words.Message) ([]int, words.Text) {
	if len(heaps) <= maxRows {
		return heaps, caption
	}
	return heaps[:maxRows], words.Sentences(caption, words.New("figure.not-shown", "count", len(heaps)-maxRows))
}

func cell[N int | int64](n N, marked bool) protocol.Cell {
	return protocol.Cell{Text: number(n), Marked: marked}
}

func row(label string, cells ...protocol.Cell) protocol.Row {
	return protocol.Row{Label: label, Cells: cells}
}

// columnSums counts the ones in each binary column of the values, lowest column first.
func columnSums(values []int64) []int64 {
	sums := make([]int64, max(1, bits.Len64(uint64(slices.Max(values)))))
	for _, value := range values {
		for ones := uint64(value); ones != 0; ones &= ones - 1 {
			sums[bits.TrailingZeros64(ones)]++
		}
	}
	return sums
}

// bitsFigure writes one value for each heap in binary, and marks the columns whose sum is no multiple of modulus.
func bitsFigure(tag language.Tag, title words.Message, heaps, values []int64, modulus int64) protocol.Figure {
	sums := columnSums(values)
	balanced := !slices.ContainsFunc(sums, func(ones int64) bool { return ones%modulus != 0 })
	shown, caption := firstRows(nonEmpty(heaps), bitsCaption(modulus, balanced))
	figure := protocol.Figure{Kind: protocol.FigureBits, Title: title.In(tag), Caption: caption.In(tag)}
	for _, heap := range shown {
		figure.Rows = append(figure.Rows, row(HeapName(heap)+": "+number(values[heap])))
	}
	total := protocol.Row{Label: words.New("figure.bits.ones").In(tag), Total: true}
	for column, ones := range slices.Backward(sums) {
		off := ones%modulus != 0
		figure.Columns = append(figure.Columns, number(int64(1)<<column))
		total.Cells = append(total.Cells, cell(ones, off))
		for i, heap := range shown {
			bit := values[heap] >> column & 1
			figure.Rows[i].Cells = append(figure.Rows[i].Cells, cell(bit, off && bit == 1))
		}
	}
	figure.Rows = append(figure.Rows, total)
	return figure
}

func heapsInBinary(tag language.Tag, heaps []int64, modulus int64) protocol.Figure {
	return bitsFigure(tag, words.New("figure.bits.heaps"), heaps, heaps, modulus)
}

func bitsCaption(modulus int64, balanced bool) words.Message {
	switch {
	case modulus == 2 && balanced:
		return words.New("figure.bits.even")
	case modulus == 2:
		return words.New("figure.bits.odd")
	case balanced:
		return words.New("figure.bits.multiple", "modulus", modulus)
	default:
		return words.New("figure.bits.no-multiple", "modulus", modulus)
	}
}

// valueLabels are the words of [valueFigures].
type valueLabels struct{ title, column, caption, bitsTitle words.Message }

// valueFigures shows a game that is Nim in disguise: the value that each heap stands for, then those values in binary.
func valueFigures(tag language.Tag, labels valueLabels, heaps, values []int64) []protocol.Figure {
	shown, caption := firstRows(nonEmpty(heaps), labels.caption)
	table := protocol.Figure{
		Kind: protocol.FigureTable, Title: labels.title.In(tag), Caption: caption.In(tag),
		Columns: []string{words.New("figure.size").In(tag), labels.column.In(tag)},
	}
	for _, heap := range shown {
		table.Rows = append(table.Rows, row(HeapName(heap), cell(heaps[heap], false), cell(values[heap], values[heap] > 0)))
	}
	return []protocol.Figure{table, bitsFigure(tag, labels.bitsTitle, heaps, values, 2)}
}
