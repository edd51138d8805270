package protocol

import (
	"errors"
	"testing"

	"golang.org/x/text/language"
)

// A phrasebook is a Sentence of a type that == cannot compare.
type phrasebook map[language.Tag]string

func (p phrasebook) In(tag language.Tag) string { return p[tag] }

func TestARefusalIsEnglishUntilItIsPutIntoALanguage(t *testing.T) {
	why := phrasebook{language.English: "Gone.", language.French: "Parti."}
	refusal := Refuse(SeekGone, why)
	refusal.MatchID = "m"
	if got := refusal.In(language.French); got != (Error{Code: SeekGone, Message: "Parti.", MatchID: "m"}) {
		t.Errorf("in French it is %+v", got)
	}
	if refusal.Error() != "Gone." {
		t.Errorf("in English it is %q", refusal)
	}
	if *refusal == *Refuse(SeekGone, why) {
		t.Error("it equals a refusal that names no match")
	}
}

func TestAFormattedErrorIsTheSameInEveryLanguage(t *testing.T) {
	plain, _ := errors.AsType[*Error](Errorf(NotFound, "No %d.", 1))
	if got := plain.In(language.French); got != *plain {
		t.Errorf("in French it is %+v", got)
	}
}
