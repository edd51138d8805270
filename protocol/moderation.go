package protocol

import "time"

// ReportReason is what is wrong with a name.
type ReportReason string

// The reasons.
const (
	ReportOffensive     ReportReason = "offensive"     // it is rude or hateful
	ReportPersonal      ReportReason = "personal"      // it gives away who someone is, or how to reach them
	ReportImpersonation ReportReason = "impersonation" // it passes for someone else's
	ReportAdvertising   ReportReason = "advertising"
)

// ReportRequest is the body of POST /api/v1/players/{id}/reports.
type ReportRequest struct {
	Reason ReportReason `json:"reason"`
}

// Report sums up the open reports about one player. It does not say who made them.
type Report struct {
	Subject Subject `json:"subject"`
	// Names are those that the player had when they were reported.
	Names []string `json:"names"`
	// Reasons has the most often given first.
	Reasons []ReportReason `json:"reasons"`
	// Count is how many players have reported them.
	Count int `json:"count"`
	// At is the time of the latest report.
	At time.Time `json:"at"`
	// RoomID is set if the latest report is of the name that the player has in a room, which is EntrantName.
	RoomID      string `json:"room_id,omitempty"`
	EntrantName string `json:"entrant_name,omitempty"`
}

// ReportList is the reply to GET /api/v1/moderation/reports.
type ReportList struct {
	// Reports has the 50 players whom most have reported.
	Reports []Report `json:"reports"`
	// Total is how many players have an open report.
	Total int `json:"total"`
}

// Subject is a player as moderators see them.
type Subject struct {
	Player
	Online    bool `json:"online"`
	Moderator bool `json:"moderator,omitempty"`
}

// Findings are the reply to GET /api/v1/moderation/search.
type Findings struct {
	// Players has at most 20, those who are online first.
	Players []Subject `json:"players"`
	// More says that some were left out.
	More bool         `json:"more,omitempty"`
	Room *RoomMembers `json:"room,omitempty"`
}

// RoomMembers is a room as moderators see it.
type RoomMembers struct {
	ID      string       `json:"id"`
	Code    string       `json:"code"`
	Name    string       `json:"name"`
	Members []RoomMember `json:"members"`
}

// RoomMember is a leader, or someone who is or was an entrant.
type RoomMember struct {
	Subject Subject `json:"subject"`
	Leading bool    `json:"leading,omitempty"`
	// EntrantName is the name by which the room knows them. A leader who does not play has none.
	EntrantName string `json:"entrant_name,omitempty"`
}

// NoticeRequest is the body of PUT /api/v1/moderation/notice.
type NoticeRequest struct {
	// Text has up to 200 characters.
	Text string `json:"text"`
	// DurationMS is how long it is shown: from a minute to 30 days. Left out, it is a day.
	DurationMS int64 `json:"duration_ms,omitempty"`
}

// Notice is the event with the moderators' message to everyone. It follows the hello if there is a message, and comes
// on each change.
type Notice struct {
	// ID is another for each message. Like Text, it is empty once the message has been taken down.
	ID   string `json:"notice_id"`
	Text string `json:"text"`
}

// Type returns "notice".
func (*Notice) Type() string { return "notice" }

// ActionKind is what a moderator or the host did.
type ActionKind string

// The kinds of action.
const (
	ActionRename        ActionKind = "rename"
	ActionRenameEntrant ActionKind = "rename_entrant"
	ActionClose         ActionKind = "close"
	ActionDismiss       ActionKind = "dismiss" // the reports about a player
	ActionEndRoom       ActionKind = "end_room"
	ActionPostNotice    ActionKind = "post_notice"
	ActionRemoveNotice  ActionKind = "remove_notice"
	ActionPromote       ActionKind = "promote"
	ActionDemote        ActionKind = "demote"
	ActionResetPassword ActionKind = "reset_password"
)

// Action is one entry in the moderators' log. The names of players who have been erased since are empty.
type Action struct {
	ID   string     `json:"id"`
	At   time.Time  `json:"at"`
	Kind ActionKind `json:"kind"`
	// Moderator is the name of whoever did it, unless ByHost says that it was done on the command line.
	Moderator string `json:"moderator"`
	ByHost    bool   `json:"by_host,omitempty"`
	// Name is the one that the player or the room had.
	Name string `json:"name"`
	// Text is the new name, or the notice.
	Text string `json:"text"`
}

// ActionList is the reply to GET /api/v1/moderation/log, newest first.
type ActionList struct {
	Actions []Action `json:"actions"`
	// Next is the cursor of the next page, if there is one.
	Next *string `json:"next"`
}

// Use is the reply to GET /api/v1/moderation/use.
type Use struct {
	// Days ends with today, by UTC.
	Days []DayOfUse `json:"days"`
}

// DayOfUse has the counts of one day.
type DayOfUse struct {
	Date string `json:"date"`
	// Players is how many different guests and accounts opened or closed a socket.
	Players int `json:"players"`
	// Matches is how many ended with a result.
	Matches int `json:"matches"`
	// Rooms is how many were opened.
	Rooms int `json:"rooms"`
	// Lessons is how many were finished.
	Lessons int `json:"lessons"`
}
