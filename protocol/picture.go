package protocol

// Picture shows the reason for an outcome on the pieces themselves, by putting those of each heap into groups.
type Picture struct {
	Columns []Column     `json:"columns"`
	Rows    []PictureRow `json:"rows"`
	// Caption says how to read the picture, and does not give the outcome away.
	Caption string `json:"caption"`
}

// Column is where the groups of one kind stand, one under another.
type Column struct {
	Heading string `json:"heading,omitempty"`
	// Straight says that its groups are best drawn as single lines, since their lengths or their order matter.
	Straight bool `json:"straight,omitempty"`
}

// PictureRow is a heap, or something that the heaps are compared with.
type PictureRow struct {
	// Heap is the heap's place, counted from 0. A row that is no heap has a Label instead.
	Heap  *int   `json:"heap,omitempty"`
	Label string `json:"label,omitempty"`
	// Groups are in the order of their columns. Those that are not imagined use up the heap's pieces, from the left.
	Groups []Group `json:"groups"`
}

// Group is some pieces that belong together.
type Group struct {
	Column int   `json:"column"`
	Size   int64 `json:"size"`
	// Each, if set, divides the group into parts of this size.
	Each int64     `json:"each,omitempty"`
	Role GroupRole `json:"role"`
	// Set is a number from 1 up that joined groups share. They are in one column.
	Set int `json:"set,omitempty"`
	// Imagined pieces are not on the board. They stand for a number, such as a row's value.
	Imagined bool `json:"imagined,omitempty"`
}

// GroupRole says what a group means for the outcome.
type GroupRole string

// The roles.
const (
	GroupPlain  GroupRole = "plain"  // it does not decide
	GroupJoined GroupRole = "joined" // it cancels against the others of its set
	GroupMarked GroupRole = "marked" // nothing cancels it, so it decides
)
