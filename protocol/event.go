package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Event is one message from the server. On the wire it is the struct's fields and "type".
type Event interface {
	// Type returns the value of the "type" field.
	Type() string
}

// OK answers a request that succeeded and had an id.
type OK struct {
	ID      int64  `json:"id"`
	MatchID string `json:"match_id,omitempty"`
	SeekID  string `json:"seek_id,omitempty"`
}

// Failure answers a request that failed. The socket stays open.
type Failure struct {
	ID *int64 `json:"id,omitempty"`
	Error
}

// Hello is the first event on every socket.
type Hello struct {
	// Player is null on a socket without credentials.
	Player *Player `json:"player"`
	// MatchIDs are the player's running matches. The socket does not follow them yet.
	MatchIDs []string `json:"match_ids"`
	SeekIDs  []string `json:"seek_ids"`
	// PoolIDs are the pools in which the player is waiting.
	PoolIDs []string `json:"pool_ids"`
	// ChallengeIDs are the seeks that only this player can accept.
	ChallengeIDs []string `json:"challenge_ids"`
	// Moderator says that the player may use the routes under /api/v1/moderation.
	Moderator bool `json:"moderator,omitempty"`
}

// Offers says what a player still offers, after they have lost a seek or a place in a pool without asking for that.
// It may also come when nothing has changed.
type Offers struct {
	SeekIDs []string `json:"seek_ids"`
	PoolIDs []string `json:"pool_ids"`
}

// Seeks lists the newest public seeks, newest first.
type Seeks struct {
	Seeks []Seek `json:"seeks"`
	// Waiting is how many are in the queue of each pool, by its id.
	Waiting map[string]int `json:"waiting"`
}

// Snapshot replaces all that a client knows of a match. The [Moved] events after it continue from it without a gap.
type Snapshot struct {
	Match Match `json:"match"`
}

// Moved announces one stored move.
type Moved struct {
	MatchID string `json:"match_id"`
	Ply     int    `json:"ply"`
	Move    string `json:"move"`
	Standing
}

// Gone says that a followed match is no longer stored.
type Gone struct {
	MatchID string `json:"match_id"`
}

// Presence says whether each seat has a socket open. It comes after a presence request, and on each change.
type Presence struct {
	MatchID   string  `json:"match_id"`
	Connected [2]bool `json:"connected"`
	// Hidden marks a seat whose player is private to this follower. It is never shown as connected.
	Hidden [2]bool `json:"hidden,omitzero"`
}

// Status says that the server has lost its store, or has it back. Meanwhile requests fail with unavailable.
type Status struct {
	Available bool `json:"available"`
}

// Type returns "ok".
func (*OK) Type() string { return "ok" }

// Type returns "error".
func (*Failure) Type() string { return "error" }

// Type returns "hello".
func (*Hello) Type() string { return "hello" }

// Type returns "offers".
func (*Offers) Type() string { return "offers" }

// Type returns "seeks".
func (*Seeks) Type() string { return "seeks" }

// Type returns "match".
func (*Snapshot) Type() string { return "match" }

// Type returns "moved".
func (*Moved) Type() string { return "moved" }

// Type returns "gone".
func (*Gone) Type() string { return "gone" }

// Type returns "presence".
func (*Presence) Type() string { return "presence" }

// Type returns "status".
func (*Status) Type() string { return "status" }

// Events returns a new, empty event of every type.
func Events() []Event {
	return []Event{
		new(OK), new(Failure), new(Hello), new(Seeks), new(Snapshot), new(Moved), new(Gone), new(Presence), new(Status),
		new(Offers), new(Agenda), new(RoomSummary), new(RoomGone), new(Notice),
	}
}

// AppendEvent adds the event, as it goes on the wire, to a buffer that may be nil.
func AppendEvent(buffer []byte, event Event) []byte {
	buffer = append(append(append(buffer, `{"type":"`...), event.Type()...), '"')
	fields := len(buffer)
	out := bytes.NewBuffer(buffer)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(event); err != nil {
		panic(fmt.Sprintf("protocol: %T cannot be encoded: %v", event, err))
	}
	buffer = bytes.TrimSuffix(out.Bytes(), []byte("\n"))
	buffer[fields] = ',' // in place of the opening brace
	return buffer
}

// DecodeEvent reads a message from the server. For a type that it does not know, it returns nil and no error.
func DecodeEvent(data []byte) (Event, error) {
	var head struct{ Type string }
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, err
	}
	for _, event := range Events() {
		if event.Type() == head.Type {
			return event, json.Unmarshal(data, event)
		}
	}
	return nil, nil
}
