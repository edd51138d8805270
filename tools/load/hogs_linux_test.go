package main

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/testkit/check"
)

func TestASmallRunMeasuresEveryHog(t *testing.T) {
	var out strings.Builder
	small := settings{window: 2 * time.Second, scale: 0.02, out: &out, progress: io.Discard}
	check.OK(t, runAll(t.Context(), small, []scenario{{"hogs", "", hogs}}))
	for _, row := range []string{"\nnothing ", "\n3 unread reviews ", "\n2 unread reviews a second ", "\n4 guests with 2 "} {
		check.Contains(t, out.String(), row)
	}
}
