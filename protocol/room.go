package protocol

import "time"

// Naming says where the names of a room's entrants come from.
type Naming string

// The namings. Left out, it is NamesChosen.
const (
	NamesChosen    Naming = "chosen"
	NamesGenerated Naming = "generated"
)

// RoomRequest is the body of POST /api/v1/rooms.
type RoomRequest struct {
	// Name has up to 60 characters. Left out, the room is known by its code.
	Name      string `json:"name,omitempty"`
	Names     Naming `json:"names,omitempty"`
	Discovery bool   `json:"discovery,omitempty"`
	// Language is as in a Room. A tag such as es-MX is taken for the site's language that it belongs to.
	Language string `json:"language,omitempty"`
}

// RoomChange is the body of PATCH /api/v1/rooms/{id}. What it leaves out stays as it is.
type RoomChange struct {
	Name      *string `json:"name,omitempty"`
	Open      *bool   `json:"open,omitempty"`
	Discovery *bool   `json:"discovery,omitempty"`
	// Language is as in a RoomRequest, or empty for none.
	Language *string `json:"language,omitempty"`
	// Spotlight is a finished match of the room, or empty for none.
	Spotlight *string `json:"spotlight,omitempty"`
}

// Room is a class, a club evening or a tournament. Its members are its leader and its entrants.
type Room struct {
	ID string `json:"id"`
	// Code leads to the room, and its page is /r/{code}. Any letter case, spaces and dashes will do.
	Code  string `json:"code"`
	Name  string `json:"name"`
	Names Naming `json:"names"`
	// Open says that anyone with the code may enter.
	Open bool `json:"open"`
	// Discovery keeps reviews, accuracy and the true outcomes from all but the leader.
	Discovery bool `json:"discovery"`
	// Language is the one that the page shows on the projector, and to entrants who have not chosen their own.
	Language string `json:"language,omitempty"`
	// Leading says that the caller has the leader's rights.
	Leading bool `json:"leading,omitempty"`
	// EntrantID is the caller's, if they are an entrant.
	EntrantID string `json:"entrant_id,omitempty"`
	// Entrants are those who are in the room, in the order of their coming. Only members get them.
	Entrants *[]Entrant `json:"entrants,omitempty"`
	// ContestIDs has the oldest first. Only members get them.
	ContestIDs []string `json:"contest_ids,omitempty"`
	// Spotlight is the match whose review the leader has put on the projector. Only the leader gets it.
	Spotlight string    `json:"spotlight,omitempty"`
	CreatedAt time.Time `json:"created_at"`
}

// RoomList is the reply to GET /api/v1/rooms: the caller's rooms without their entrants, newest first.
type RoomList struct {
	Rooms []Room `json:"rooms"`
}

// Entrant is a player as a room knows them.
type Entrant struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Program says that a program plays for the entrant, or has done so.
	Program bool `json:"program,omitempty"`
	// Away says that the entrant has no socket. It is given only in the leader's room events.
	Away bool `json:"away,omitempty"`
}

// LinkRequest is the body of POST /api/v1/rooms/{id}/links.
type LinkRequest struct {
	// EntrantID is whom to move to another device. Left out, the link shares the leader's rights.
	EntrantID string `json:"entrant_id,omitempty"`
}

// Link can be used once, within an hour, by POST /api/v1/rooms/{id}/handovers. A newer one for the same entrant, or for
// the leader, replaces it.
type Link struct {
	Token string `json:"token"`
	// URL is /r/{code}#link={token} at the site's origin, and QR is the same as an SVG image.
	URL string `json:"url"`
	QR  string `json:"qr"`
}

// Handover is the body of POST /api/v1/rooms/{id}/handovers.
type Handover struct {
	Token string `json:"token"`
}

// RoomSummary is the event that a member gets after a room request, and within a second of every change that they can see.
// While an entrant plays a match, changes to the standings and the chart wait for its end.
type RoomSummary struct {
	// Room has its entrants only for the leader.
	Room Room `json:"room"`
	// Count is how many entrants there are.
	Count int `json:"count"`
	// Name is the caller's as an entrant.
	Name string `json:"name,omitempty"`
	// Contest is the latest. An entrant gets only the first ten of its standings and their own, with no crosstable.
	Contest *Contest `json:"contest"`
	// Next is given to an entrant.
	Next *Next `json:"next,omitempty"`
	// LiveMatchIDs are the room's running matches, oldest first. Only the leader gets them.
	LiveMatchIDs []string `json:"live_match_ids,omitempty"`
}

// RoomGone ends a socket's room events: the room has been deleted, or the player is no longer a member.
type RoomGone struct {
	RoomID string `json:"room_id"`
}

// Type returns "room".
func (*RoomSummary) Type() string { return "room" }

// Type returns "room_gone".
func (*RoomGone) Type() string { return "room_gone" }

// Next says what an entrant is doing or waiting for.
type Next struct {
	Step NextStep `json:"step"`
	// Opponent is the other entrant's name, during a duel.
	Opponent string `json:"opponent,omitempty"`
	// OpponentProgram says that the other entrant is a program.
	OpponentProgram bool `json:"opponent_program,omitempty"`
	// Match is 1 or 2 during a duel: the one that is running or about to.
	Match int `json:"match,omitempty"`
	// MatchID is the one that is running.
	MatchID string `json:"match_id,omitempty"`
	// InMS is how long a break still lasts, as of sending.
	InMS int64 `json:"in_ms,omitempty"`
}

// NextStep is what comes next for an entrant.
type NextStep string

// The steps.
const (
	NextPlay     NextStep = "play"         // a match is running
	NextBreak    NextStep = "break"        // the opponent is known, and the match starts after the break
	NextOpponent NextStep = "opponent"     // an arena has nobody free for them yet
	NextRound    NextStep = "round"        // others are still playing this round
	NextBye      NextStep = "bye"          // they sit this round out
	NextResume   NextStep = "resume"       // the contest is paused
	NextResults  NextStep = "results"      // they have played their last duel, and others are finishing theirs
	NextLate     NextStep = "next_contest" // they came too late for this round robin
	NextContest  NextStep = "contest"      // no contest is running
)
