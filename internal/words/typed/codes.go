package typed

import (
	"regexp"
	"strings"
)

var (
	raisedPoint  = strings.NewReplacer("·", ".", "⋅", ".", "•", ".")
	decimalComma = regexp.MustCompile(`^([04]),(\d+)$`)
	// codeText finds the entries of a list. A comma that a digit stands before, but no code, is a decimal one.
	codeText = regexp.MustCompile(`[04],\d+\b|[^\s,;+&"'()[\]{}]+`)
)

// Code tidies the code of a take-and-break game. Books write 0.137 as ".137" or "·137", and much of the world as "0,137".
// What is no code stays as it is, for the rules to refuse.
func Code(text string) string {
	text = strings.ToLower(strings.Trim(raisedPoint.Replace(Plain(text)), " \n\"'"))
	if strings.HasPrefix(text, ".") {
		return "0" + text
	}
	return decimalComma.ReplaceAllString(text, "$1.$2")
}

// Codes reads a list of codes: "nim kayles 0.137", "Nim, Kayles and .137" or "nim+kayles".
func Codes(text string) []string {
	var codes []string
	for _, code := range codeText.FindAllString(Plain(text), -1) {
		if code = Code(code); code != "and" {
			codes = append(codes, code)
		}
	}
	return codes
}
