package blackbox

import (
	"fmt"
	"testing"
	"time"
)

// Patience is how long a test waits for something that must happen. It is no measure of speed.
const Patience = 45 * time.Second

// Eventually polls until the check returns no error, and fails the test with the last one if it never does.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	start := time.Now()
	for err := check(); err != nil; err = check() {
		if time.Since(start) > Patience {
			t.Fatalf("after %v: %v", Patience, err)
		}
		time.Sleep(min(time.Since(start)/4+time.Millisecond, 200*time.Millisecond))
	}
}

// Unless returns an error with the complaint, unless the condition holds.
func Unless(condition bool, complaint string, args ...any) error {
	if condition {
		return nil
	}
	return fmt.Errorf(complaint, args...)
}
