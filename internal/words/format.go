package words

import (
	"fmt"
	"reflect"
	"strconv"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

func (p pattern) format(m Message, l *locale) string {
	if len(p) == 1 && p[0].kind == literal {
		return p[0].text
	}
	var buffer [256]byte
	return string(p.appendTo(buffer[:0], m, l))
}

func (p pattern) appendTo(text []byte, m Message, l *locale) []byte {
	tag := l.tag
	for _, part := range p {
		switch part.kind {
		case literal:
			text = append(text, part.text...)
		case argument:
			text = appendValue(text, isolated(m.arg(part.text), l.rightToLeft()), tag)
		case groupedValue:
			text = append(text, l.printer().Sprint(integer(m.arg(part.text)))...)
		case selection, cardinal, ordinal:
			text = part.branch(m.arg(part.text), tag).appendTo(text, m, l)
		}
	}
	return text
}

// appendValue writes an integer as it is typed in a move or a record: in ASCII digits, without grouping.
func appendValue(text []byte, value any, tag language.Tag) []byte {
	switch v := value.(type) {
	case string:
		return append(text, v...)
	case int:
		return strconv.AppendInt(text, int64(v), 10)
	case int64:
		return strconv.AppendInt(text, v, 10)
	case bool:
		return strconv.AppendBool(text, v)
	case Text:
		return append(text, v.In(tag)...)
	default:
		return append(text, fmt.Sprint(v)...)
	}
}

// branch chooses by the exact value if it can, and then by the number's plural form.
func (choice part) branch(value any, tag language.Tag) pattern {
	var buffer [32]byte
	key := buffer[:0]
	if choice.kind != selection {
		key = append(key, '=')
	}
	if branch, ok := choice.branches[string(appendValue(key, value, tag))]; ok {
		return branch
	}
	if choice.kind != selection {
		if branch, ok := choice.branches[pluralForm(choice.kind, integer(value), tag)]; ok {
			return branch
		}
	}
	return choice.branches["other"]
}

var formNames = [...]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

func pluralForm(kind partKind, n int64, tag language.Tag) string {
	rules := plural.Cardinal
	if kind == ordinal {
		rules = plural.Ordinal
	}
	// CLDR looks only at the last digits of a large number. Cut down so, it fits any int and is still not small.
	const large = 10_000_000
	if n <= -large || n >= large {
		n = large + max(n%large, -(n%large))
	}
	return formNames[rules.MatchPlural(tag, int(max(n, -n)), 0, 0, 0, 0)]
}

// integer returns 0 for a value that is not one.
func integer(value any) int64 {
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return v.Int()
	case v.CanUint():
		return int64(v.Uint())
	default:
		return 0
	}
}
