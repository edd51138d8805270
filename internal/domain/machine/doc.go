// Package machine is the state machine of one match: seats, turns, legality, clocks and results. It is pure. It does no
// I/O, reads no clock and draws no random number.
//
//   - A [Command] looks at a [State] and the time, and decides on [Event]s.
//   - [State.Apply] makes the next state from those. Events are facts, so applying one never judges a clock again.
//   - [State.Duty] says what the match needs done at some time, and [State.Deadline] when to ask next.
//
// Storing the events and doing the duties is the caller's work.
package machine
