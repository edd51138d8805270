package protocol

import "testing"

func TestMalformedJSONIsQuotedUpToTheFault(t *testing.T) {
	for data, want := range map[string]string{
		`{`:                                `The JSON is malformed at the end of "{".`,
		`{move:1}`:                         `The JSON is malformed at the end of "{m".`,
		`{"heaps":[1, 2, 3, 4, 5, 6,, 7]}`: `The JSON is malformed at the end of ":[1, 2, 3, 4, 5, 6,,".`,
	} {
		if err := Decode([]byte(data), new(Game)); CodeOf(err) != BadRequest || err.Error() != want {
			t.Errorf("%s: got %v, want %s", data, err, want)
		}
	}
}
