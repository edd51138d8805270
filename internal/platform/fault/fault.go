// Package fault is where a failure ends that no caller can do anything about, such as a damaged record or a bug in
// background work. It is logged and counted, and the rest of the node goes on.
package fault

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/nimhall/nimhall/internal/platform/limit"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
)

// Message is the text of every fault's line in the log.
const Message = "a fault was contained"

// logRate keeps a record that is read again and again from filling the log.
var logRate = limit.Rate{PerSecond: 1.0 / 60, Burst: 1}

// Reporter is one node's.
type Reporter struct {
	log    *slog.Logger
	count  func(kind string)
	logged limit.Buckets[[2]string]
}

// NewReporter returns a reporter that calls count for every fault.
func NewReporter(log *slog.Logger, count func(kind string)) *Reporter {
	return &Reporter{log: log, count: count}
}

// Is tells a fault from a success, from a store that is away, which the site clock reports, and from a node that stops.
func Is(err error) bool {
	return err != nil && !errors.Is(err, store.ErrUnavailable) && !errors.Is(err, context.Canceled)
}

// Report counts err if it is a fault, and logs it at most once a minute for each thing. There are only a few kinds of
// thing, such as "match"; id says which one, if there are many.
func (r *Reporter) Report(kind, id string, err error) {
	if !Is(err) {
		return
	}
	r.count(kind)
	if r.logged.Take([2]string{kind, id}, logRate, 1, time.Now()) == 0 {
		r.log.Error(Message, "kind", kind, "id", id, "error", err)
	}
}

// Warn logs a sign that the host has set something up wrongly, at most once a minute.
func (r *Reporter) Warn(message string, args ...any) {
	if r.logged.Take([2]string{message}, logRate, 1, time.Now()) == 0 {
		r.log.Warn(message, args...)
	}
}

// Contain runs work that nobody waits for, and reports its error or its panic.
func (r *Reporter) Contain(kind, id string, work func() error) { r.Report(kind, id, task.Catch(work)) }
