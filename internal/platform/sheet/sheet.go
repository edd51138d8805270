// Package sheet writes CSV files that a spreadsheet opens as they were meant.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode/utf8"
)

// byteOrderMark tells Excel that the text is UTF-8.
const byteOrderMark = "\ufeff"

// Encode returns the file. A cell with users' text must have come through [Text].
func Encode(rows [][]string) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return file.Bytes()
}

// Text keeps a spreadsheet from taking text for a formula.
func Text(text string) string {
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + text
	}
	return text
}

// Numbers returns a cell for each.
func Numbers(numbers ...int) (cells []string) {
	for _, number := range numbers {
		cells = append(cells, strconv.Itoa(number))
	}
	return cells
}

// Share returns the cell of a fraction, which is empty for nil.
func Share(share *float64) string {
	if share == nil {
		return ""
	}
	return strconv.FormatFloat(*share, 'f', 2, 64)
}
