// Package words puts messages into a player's language. A message is an id with arguments, and its text is in the
// catalogue, in ICU MessageFormat. docs/words.md has the rules for writing one.
package words

import "golang.org/x/text/language"

// A Text is anything that can be put into a language: a [Message], a list or a sequence of sentences.
type Text interface {
	In(tag language.Tag) string
}

// Verbatim is a Text that is in the reader's language already, or needs none.
type Verbatim string

// In returns the text as it is.
func (v Verbatim) In(language.Tag) string { return string(v) }

// A Message is an entry of the catalogue with the values of its arguments. The zero Message is the empty text.
type Message struct {
	id   string
	args []any
}

// New returns the message with an id, which must be a string literal so that the tests can find it.
// The arguments are pairs of a name and a value. A value is an integer, a string, a bool or a [Text].
func New(id string, args ...any) Message { return Message{id, args} }

// In returns the message in the site's language that is nearest to tag, or in English if that language lacks it.
func (m Message) In(tag language.Tag) string { return site.format(m, tag) }

// String returns the message in English.
func (m Message) String() string { return m.In(English) }

// arg returns nil for a name that the message was not given.
func (m Message) arg(name string) any {
	for i := 0; i+1 < len(m.args); i += 2 {
		if m.args[i] == name {
			return m.args[i+1]
		}
	}
	return nil
}
