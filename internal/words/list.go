package words

import "golang.org/x/text/language"

// List returns "1, 3, 4". As in all lists, an item is any value that a message takes.
func List[T any](items []T) Text { return series[T]{items, comma, comma} }

// And returns "1, 3 and 4".
func And[T any](items []T) Text {
	return series[T]{items, comma, func(head, last any) Message { return New("list.and", "head", head, "last", last) }}
}

// Or returns "1, 3 or 4".
func Or[T any](items []T) Text {
	return series[T]{items, comma, func(head, last any) Message { return New("list.or", "head", head, "last", last) }}
}

// Sentences returns whole sentences one after another, parted as the language parts them.
func Sentences(sentences ...Text) Text { return series[Text]{sentences, space, space} }

func comma(head, next any) Message { return New("list.comma", "head", head, "next", next) }
func space(head, next any) Message { return New("list.sentences", "head", head, "next", next) }

// A series joins its items from the left, two at a time, as the list patterns of CLDR do.
type series[T any] struct {
	items          []T
	join, joinLast func(head, next any) Message
}

func (s series[T]) In(tag language.Tag) string {
	switch len(s.items) {
	case 0:
		return ""
	case 1:
		return string(appendValue(nil, s.items[0], tag))
	}
	last := len(s.items) - 1
	var head any = s.items[0]
	for _, item := range s.items[1:last] {
		head = s.join(head, item)
	}
	return s.joinLast(head, s.items[last]).In(tag)
}
