// Package match is the referee: it runs the state machine of every match against the store.
//
// A node keeps a replica of each match that it is dealing with. A command is decided on the replica, and its events are
// committed on the condition that nobody else has changed the match. Only then are followers told, on every node.
//
// Apart from [CheckClock] and [Phrases], the package is a part of the nimhall program rather than a library: a
// [Referee] is made of internal parts.
package match
