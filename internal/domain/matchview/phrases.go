package matchview

import (
	"slices"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

type phrase struct {
	id   string // is stored
	text words.Message
}

// phrases are all that players can say. There is no free text, because children play here.
var phrases = []phrase{
	{"hello", words.New("talk.hello")},
	{"good_luck", words.New("talk.good-luck")},
	{"nice_move", words.New("talk.nice-move")},
	{"oops", words.New("talk.oops")},
	{"well_played", words.New("talk.well-played")},
	{"thanks", words.New("talk.thanks")},
}

// Phrases returns all that players can say.
func Phrases(tag language.Tag) []protocol.Phrase {
	list := make([]protocol.Phrase, len(phrases))
	for i, p := range phrases {
		list[i] = protocol.Phrase{ID: p.id, Text: p.text.In(tag)}
	}
	return list
}

// IsPhrase reports whether there is a phrase with this id.
func IsPhrase(id string) bool { return placeOf(id) >= 0 }

func placeOf(id string) int {
	return slices.IndexFunc(phrases, func(p phrase) bool { return p.id == id })
}

func phraseIn(tag language.Tag, id string) protocol.Phrase {
	said := protocol.Phrase{ID: id}
	if at := placeOf(id); at >= 0 {
		said.Text = phrases[at].text.In(tag)
	}
	return said
}
