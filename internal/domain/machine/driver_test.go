package machine_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

// transcript plays a script on a match between ada, who moves first, and bo. Every event goes through the stored form,
// so each transcript tests that too. The commands are:
//
//	wait TIME                              lets time pass
//	PLAYER MOVE [ply=N] [lag=T] [queued=T] a move that has waited in the server for the time queued
//	PLAYER resigns | says PHRASE | closed
//	PLAYER undoes PLY | declines           takebacks; a move or an undoing can add knows=N, the takebacks that it knows of
//	flag | seen TIME | announced           the referee's commands; TIME is how long ago
//	listed | settled                       the referee's bookkeeping
//	clocks | duty | deadline               questions
func transcript(t *testing.T, setup machine.Setup, script string) {
	t.Helper()
	d := &driver{t: t, now: 1000}
	for seat, name := range []string{"ada", "bo"} {
		setup.Players[seat].ID = name
	}
	d.store(machine.Started{At: d.now, Setup: setup})
	check.Transcript(t, script, d.run)
}

type driver struct {
	t   *testing.T
	log matchlog.Log
	now siteclock.Time
}

func (d *driver) run(words []string) string {
	s := d.log.State
	switch words[0] {
	case "wait":
		d.now = d.now.Add(check.Duration(d.t, words[1]))
		return ""
	case "flag":
		return d.command(machine.Flag)
	case "seen":
		return d.command(machine.JudgeAbsence(s.Moves.Len(), d.now.Add(-check.Duration(d.t, words[1]))))
	case "announced":
		return d.command(machine.Delay(s.Moves.Len(), d.now))
	case "listed":
		return d.store(machine.Listed{At: d.now})
	case "settled":
		return d.store(machine.Settled{})
	case "clocks":
		left := s.Left(d.now)
		return fmt.Sprint(left[0], " ", left[1])
	case "duty":
		return cmp.Or(string(s.Duty(d.now)), "none")
	case "deadline":
		if s.Deadline() == machine.Never {
			return "never"
		}
		return "in " + s.Deadline().Sub(d.now).String()
	}
	switch words[1] {
	case "resigns":
		return d.command(machine.Resign(words[0]))
	case "says":
		return d.command(machine.Say(words[0], words[2]))
	case "undoes":
		options := d.move(append([]string{words[0], "", "ply=" + words[2]}, words[3:]...))
		return d.command(machine.TakeBack(words[0], options.Ply, options.Takebacks))
	case "declines":
		return d.command(machine.DeclineTakeback(words[0]))
	case "closed":
		return d.command(machine.Erase(words[0]))
	}
	return d.command(d.move(words).Decide)
}

func (d *driver) move(words []string) machine.Move {
	move := machine.Move{PlayerID: words[0], Text: words[1], Ply: d.log.State.Moves.Len(), Arrived: d.now}
	for _, option := range words[2:] {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "ply":
			move.Ply, _ = strconv.Atoi(value)
		case "knows":
			move.Takebacks, _ = strconv.Atoi(value)
		case "lag":
			move.Lag = check.Duration(d.t, value)
		case "queued":
			move.Arrived = d.now.Add(-check.Duration(d.t, value))
		}
	}
	return move
}

func (d *driver) command(decide machine.Command) string {
	events, refusal := decide(d.log.State, siteclock.Reading{Now: d.now})
	parts := []string{d.store(events...), string(protocol.CodeOf(refusal))}
	return cmp.Or(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; "), "nothing")
}

// store keeps the job filed as the referee does, and describes the events that a player could notice.
func (d *driver) store(events ...machine.Event) string {
	if len(events) == 0 {
		return ""
	}
	var told []string
	for _, event := range events {
		told = append(told, d.describe(event)...)
	}
	next, err := d.log.State.Apply(events...)
	check.OK(d.t, err)
	if next.NeedsRescheduling(d.now) {
		events = append(events, machine.Scheduled{Due: next.Deadline()})
		next, err = d.log.State.Apply(events...)
		check.OK(d.t, err)
	}
	_, change, err := d.log.Record(events, next)
	check.OK(d.t, err)
	d.log, err = d.log.Read("id", change)
	check.OK(d.t, err)
	return strings.Join(told, ", ")
}

func (d *driver) describe(event machine.Event) []string {
	switch e := event.(type) {
	case machine.Moved:
		return []string{"moved " + e.Move}
	case machine.Ended:
		if e.Result.Winner == nil {
			return []string{"aborted"}
		}
		return []string{fmt.Sprintf("%s wins by %s", d.log.State.Players[*e.Result.Winner].ID, e.Result.Reason)}
	case machine.Said, machine.Sighted, machine.Delayed, machine.Erased, machine.TakebackAsked, machine.TakebackDropped, machine.TakenBack:
		return []string{strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%T", e), "machine."))}
	}
	return nil
}

func nim(heaps ...int64) machine.Setup {
	return machine.Setup{Game: protocol.Game{Variant: "nim", Heaps: heaps}, Policy: machine.Policy{Abortable: true, Takebacks: true}}
}

func timed(setup machine.Setup, initial, increment time.Duration) machine.Setup {
	setup.Clock = &protocol.Clock{InitialMS: initial.Milliseconds(), IncrementMS: increment.Milliseconds()}
	return setup
}
