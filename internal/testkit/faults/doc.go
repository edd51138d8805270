// Package faults is a set of tests: each provokes, in the real program, a fault that once cost players a game.
// They assert order, counts and what the clocks were charged, and never speed, so that they hold on a busy machine.
//
// To see them fail on the released program, which has these faults:
//
//	go test ./internal/testkit/faults -faults.released
package faults
