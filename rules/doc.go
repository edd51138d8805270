// Package rules plays and solves Nim and nine of its relatives.
//
// A [protocol.Game] is a position as someone wrote it down. [NewPosition] and [NewStart] check it and return a
// [Position], which knows its legal moves, who wins it, with which moves and why. Every answer comes from a theorem
// and is exact: nothing here searches a game tree, uses floating point or does I/O.
//
// Prose is in English, except from the functions whose names end in In: those give the site's language that is nearest
// to a tag. Errors are [*protocol.Error] values, whose messages can be shown to a player as they are, or translated
// with [protocol.Error.In].
package rules
