package protocol

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestAnEventIsItsFieldsAndItsType(t *testing.T) {
	name := "<b>\"\\\u2028é\x7f🙂"
	game := Game{Variant: "moore", K: new(int64(2)), Set: []int64{1}, Heaps: []int64{1<<53 - 1}}
	for _, event := range append(Events(),
		&Seeks{Seeks: []Seek{{}, {Player: Player{Name: name}, Game: game}}, Waiting: map[string]int{"b": 1, "a": 2}},
		&Snapshot{Match{Set: &Set{}, Talk: []Remark{{1, Phrase{"a", name}}}, RematchOffer: new(0), Standing: Standing{Playable: &Playable{}}}},
		&Failure{ID: new(int64(0)), Error: Error{Code: BadRequest, Message: name}},
	) {
		written := AppendEvent([]byte("kept"), event)[len("kept"):]
		standard, err := json.Marshal(event)
		check.OK(t, err)
		var got, want map[string]any
		check.OK(t, json.Unmarshal(written, &got))
		check.OK(t, json.Unmarshal(standard, &want))
		want["type"] = event.Type()
		check.Equal(t, got, want)

		decoded, err := DecodeEvent(written)
		check.OK(t, err)
		check.Equal(t, reflect.DeepEqual(decoded, event), true)
	}
}

func TestAnEventOfALaterReleaseIsSkipped(t *testing.T) {
	event, err := DecodeEvent([]byte(`{"type":"confetti","id":"not a number"}`))
	check.OK(t, err)
	check.Equal(t, event, nil)
}
