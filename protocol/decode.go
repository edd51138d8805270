package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nimhall/nimhall/internal/words"
)

// Decode reads one JSON object from a client into value. What it cannot read is an [*Error] that says where and why.
func Decode(data []byte, value any) error {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if !utf8.Valid(data) {
		return Refuse(BadRequest, words.New("json.not-utf8"))
	}
	if len(data) == 0 || data[0] != '{' {
		return Refuse(BadRequest, words.New("json.not-object"))
	}
	err := json.Unmarshal(data, value)
	if err == nil || CodeOf(err) != "" {
		return err
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Refuse(BadRequest, wrongType(strconv.Quote(mismatch.Field), mismatch.Type))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		const shown = 20
		end := min(int(syntax.Offset), len(data))
		read := strings.ToValidUTF8(string(data[max(0, end-shown):end]), "")
		return Refuse(BadRequest, words.New("json.malformed-at", "text", strconv.Quote(read)))
	}
	return Refuse(BadRequest, words.New("json.malformed"))
}

func wrongType(field string, wanted reflect.Type) words.Message {
	switch wanted.Kind() {
	case reflect.String:
		return words.New("json.needs-string", "field", field)
	case reflect.Bool:
		return words.New("json.needs-bool", "field", field)
	case reflect.Int, reflect.Int64:
		return words.New("json.needs-number", "field", field)
	case reflect.Slice, reflect.Array:
		return words.New("json.needs-list", "field", field)
	default:
		return words.New("json.needs-object", "field", field)
	}
}

// UnmarshalJSON reads a game without bending its numbers: a null is not an empty heap, and a number too large for
// an int64 stays too large, so that the rules refuse it by their own limit.
func (g *Game) UnmarshalJSON(data []byte) error {
	var game struct {
		Variant string   `json:"variant"`
		Misere  bool     `json:"misere"`
		K       *whole   `json:"k"`
		Set     []whole  `json:"set"`
		Code    string   `json:"code"`
		Codes   []string `json:"codes"`
		Heaps   []whole  `json:"heaps"`
	}
	if err := json.Unmarshal(data, &game); err != nil {
		return err
	}
	*g = Game{game.Variant, game.Misere, (*int64)(game.K), int64s(game.Set), game.Code, game.Codes, int64s(game.Heaps)}
	return nil
}

// whole is a JSON number without a fraction, such as 3 or 3.0, clamped to the range of an int64.
type whole int64

func (w *whole) UnmarshalJSON(data []byte) error {
	digits, fraction, _ := strings.Cut(string(data), ".")
	n, err := strconv.ParseInt(digits, 10, 64)
	if !errors.Is(err, strconv.ErrSyntax) && strings.Trim(fraction, "0") == "" {
		*w = whole(n) // ParseInt clamps
		return nil
	}
	// Encoders switch to an exponent for large numbers. Up to 2^53 a float64 holds them exactly.
	f, err := strconv.ParseFloat(string(data), 64)
	if bytes.ContainsAny(data, "eE") && !errors.Is(err, strconv.ErrSyntax) && f >= 1 && f == math.Trunc(f) {
		*w = whole(min(f, 1<<62))
		return nil
	}
	return Refuse(BadRequest, words.New("json.not-whole", "text", fmt.Sprintf("%.40s", data)))
}

func int64s(numbers []whole) []int64 {
	if numbers == nil {
		return nil
	}
	list := make([]int64, len(numbers))
	for i, n := range numbers {
		list[i] = int64(n)
	}
	return list
}
