// Package octal is the engine of the take-and-break games: those in which a move takes from one heap and leaves
// nothing, one heap or two.
//
// A [Code] says which moves a heap has, and needs no table to do so. A [Solver] says who wins a board of such heaps. In
// normal play it uses Grundy values, from a formula or from a table with a proved period. In misère play it uses them
// too while all heaps are tame, and otherwise a table of every position that the board can come to.
//
// Tables are built when they are first needed, once however many goroutines ask, and are kept in caches of bounded size.
package octal
