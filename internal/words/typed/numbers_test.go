package typed_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/words/typed"
)

func TestAmountsRefuseWhatMayBeARange(t *testing.T) {
	for text, want := range map[string]string{
		"1-3-4": "[1 3 4]", "1, 3 or 4": "[1 3 4]", "1-2": "[1 2]", "1 – 3": "Write 1,3 or 1,2,3.", "1-3, 7": "a range", "2-900": "2,3,…,900.",
	} {
		if got := fmt.Sprint(typed.Amounts(text)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
