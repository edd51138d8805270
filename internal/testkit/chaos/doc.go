// Package chaos is a test: real nodes on a real Redis are killed, stalled, cut off and refused while clients play,
// and then all that the clients saw is held against what is stored.
//
// The short form runs with the other tests. The long one is
//
//	go test ./internal/testkit/chaos -v -chaos.long -timeout 30m
//
// The seed (-chaos.seed) fixes the order of the faults and the clients' choices, but not how they interleave.
package chaos
