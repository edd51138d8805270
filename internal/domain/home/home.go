// Package home says when the changes of a match need not be published.
//
// Most matches are followed only on the node that started them, which is then their home. Nobody else would hear a
// message about them, and leaving it out saves over a tenth of a move's CPU time. The price is that another node cannot
// just subscribe: it first stores [Anywhere], even for a spectator. That commit changes the match's revision, so the home
// node cannot make one more change unheard.
package home

// A Node is the id of one, or [Anywhere].
type Node uint64

// Anywhere is the home of a match that any node may be following.
const Anywhere Node = 0

// NewNode makes an id from a random number.
func NewNode(random uint64) Node { return Node(random | 1) }

// MustPublish reports whether another node may be following a match with that home.
func (n Node) MustPublish(home Node) bool { return home != n }

// Hears reports whether n learns of every change to a match with that home, once it has subscribed.
func (n Node) Hears(home Node) bool { return home == n || home == Anywhere }
