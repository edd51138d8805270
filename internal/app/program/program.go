// Package program asks another program for moves. On each of its turns that program reads a line of JSON, and prints a
// line with its move. docs/programs.md describes this from its side.
package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nimhall/nimhall/internal/platform/child"
	"github.com/nimhall/nimhall/rules"
)

// exitWait is how long a program has to end by itself, once its input or its output is closed.
const exitWait = 2 * time.Second

// Program is one command. Its process is kept from turn to turn, and replaced after a fault. It is not safe for concurrent
// use.
type Program struct {
	command []string
	stderr  io.Writer
	// run is nil after a fault.
	run *run
	// answered and timedOut are about all its runs.
	answered, timedOut bool
}

// run is one process of a program.
type run struct {
	*child.Process
	output         *bufio.Reader
	stderr         tail
	resumed, asked bool
}

// Limits are how long a program has to answer. Start is added on the first turn of each process.
type Limits struct{ Move, Start time.Duration }

// Start returns a program that is suspended until it is woken or asked for a move. The writer must not fail.
func Start(command []string, stderr io.Writer) (*Program, error) {
	p := &Program{command: command, stderr: stderr}
	if err := p.start(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Program) start() (err error) {
	r := new(run)
	if r.Process, err = child.Start(p.command, io.MultiWriter(&r.stderr, p.stderr)); err != nil {
		return fmt.Errorf("cannot start %s: %w", quote(p.command[0]), err)
	}
	r.output, p.run = bufio.NewReaderSize(r.Out, maxAnswer), r
	return nil
}

// Wake lets the program get ready for its next turn, and starts it again if it has had a fault.
func (p *Program) Wake() error {
	if p.run == nil {
		if err := p.start(); err != nil {
			return err
		}
	}
	if !p.run.resumed {
		p.run.resumed = true
		p.run.Resume()
	}
	return nil
}

// Check wakes the program, and fails if it ends within a time.
func (p *Program) Check(wait time.Duration) error {
	if err := p.Wake(); err != nil || !p.run.endsWithin(wait) {
		return err
	}
	return p.drop(p.run.crash(""))
}

// Answered reports whether the program has ever printed a line in time.
func (p *Program) Answered() bool { return p.answered }

// Move returns the program's move, which is legal and in canonical form. Its error is a [*FaultError], or that of the context.
func (p *Program) Move(ctx context.Context, turn Turn, limits Limits) (move rules.Move, err error) {
	if err := p.Wake(); err != nil {
		return move, faultf(Crash, "It could not be restarted: %v.", err)
	}
	r, line, limit := p.run, turn.encode(), limits.Move
	if !r.asked {
		r.asked, limit = true, limit+limits.Start
	}
	answers := make(chan answer, 1)
	go func() {
		_, _ = r.In.Write(line) // the reading shows why a program does not listen
		answers <- readAnswer(r.output)
	}()
	var fault *FaultError
	select {
	case got := <-answers:
		p.answered = p.answered || got.err == nil
		move, fault = r.judge(turn, got)
	case <-time.After(limit):
		fault = p.explainSilence(limit, answers)
	case <-ctx.Done():
		return move, p.drop(ctx.Err())
	}
	if fault != nil {
		return move, p.drop(fault)
	}
	return move, nil
}

func (r *run) judge(turn Turn, got answer) (rules.Move, *FaultError) {
	switch {
	case errors.Is(got.err, errEndless) && got.text == "":
		return rules.Move{}, faultf(IllegalMove, "It printed white space without end.")
	case errors.Is(got.err, errEndless):
		return rules.Move{}, faultf(IllegalMove, "It printed without end, beginning with %s. One line is all that a turn takes.", quote(got.text))
	case got.err != nil:
		return rules.Move{}, r.crash(got.text)
	}
	return turn.judge(got.text)
}

// crash describes a process that has ended or closed its output, after printing part of a line or nothing.
func (r *run) crash(printed string) *FaultError {
	if !r.endsWithin(exitWait) {
		return faultf(Crash, "It closed its standard output.")
	}
	fault := faultf(Crash, "It ended (%s) instead of answering.", r.Stop())
	if printed != "" {
		fault.Detail += fmt.Sprintf(" It had printed %s with no end of line.", quote(printed))
	}
	if complaint := r.stderr.complaint(); complaint != "" {
		fault.Detail += fmt.Sprintf(" Its standard error says %s.", quote(complaint))
	} else {
		fault.Detail += " A program must go on reading turns until its input ends."
	}
	return fault
}

// Flushing is advice for the author of a program that says nothing.
const Flushing = "A program must end each answer with a newline and flush its output, as in print(move, flush=True)."

// explainSilence closes the input of a program that has never answered. If it then ends, what it held back comes out.
func (p *Program) explainSilence(limit time.Duration, answers <-chan answer) *FaultError {
	fault := faultf(Timeout, "It did not answer within %v.", limit)
	if p.answered {
		return fault
	}
	if !p.timedOut {
		p.timedOut = true
		_ = p.run.In.Close()
		select {
		case got := <-answers:
			if got.text != "" {
				fault.Detail += fmt.Sprintf(" It printed %s only once its input was closed, so that was probably never flushed.", quote(got.text))
			}
		case <-time.After(exitWait):
		}
	}
	fault.Detail += " " + Flushing
	return fault
}

func (r *run) endsWithin(wait time.Duration) bool {
	select {
	case <-r.Done():
		return true
	case <-time.After(wait):
		return false
	}
}

// drop ends the process, and passes on why.
func (p *Program) drop(why error) error {
	p.run.Stop()
	p.run = nil
	return why
}

// Close ends the program. It first gets the end of its input and a moment, in which it can save what it has learnt.
func (p *Program) Close() {
	if p.run == nil {
		return
	}
	if _ = p.run.In.Close(); p.run.resumed {
		p.run.endsWithin(exitWait)
	}
	_ = p.drop(nil)
}
