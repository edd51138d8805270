// Package rules plays and solves Nim and its relatives, among them every take-and-break game.
//
// A [protocol.Game] is a position as someone wrote it down. [NewPosition] and [NewStart] check it and return a
// [Position], which knows its legal moves, who wins it, with which moves and why. Every answer is exact, and comes from
// a theorem or from a table of all positions. A position too large for that is refused. Nothing here does I/O.
//
// Prose is in English, except from the functions whose names end in In: those give the site's language that is nearest
// to a tag. Errors are [*protocol.Error] values, whose messages can be shown to a player as they are, or translated
// with [protocol.Error.In].
package rules
