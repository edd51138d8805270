package protocol

// RequestType names what a socket request asks for.
type RequestType string

// The socket requests, with the fields that each reads.
const (
	RequestPlayBot  RequestType = "play_bot" // game, level, first, clock, key
	RequestSeek     RequestType = "seek"     // game, first, clock, private, opponent_id, reuse
	RequestAccept   RequestType = "accept"   // seek_id
	RequestCancel   RequestType = "cancel"   // seek_id
	RequestLobby    RequestType = "lobby"    // follows the public seeks
	RequestUnlobby  RequestType = "unlobby"  // stops following them
	RequestAgenda   RequestType = "agenda"   // follows all that the player has going
	RequestUnagenda RequestType = "unagenda" // stops following that
	RequestDismiss  RequestType = "dismiss"  // match_id or seek_id; takes a result or a lapse off the agenda
	RequestWatch    RequestType = "watch"    // match_id
	RequestUnwatch  RequestType = "unwatch"  // match_id
	RequestMove     RequestType = "move"     // match_id, ply, move, takebacks
	RequestTakeback RequestType = "takeback" // match_id, ply, takebacks; asks to undo one's own last move, or agrees to the opponent's request
	RequestResign   RequestType = "resign"   // match_id
	RequestRematch  RequestType = "rematch"  // match_id, accept_only
	RequestDecline  RequestType = "decline"  // match_id or seek_id; turns a rematch, a takeback or a challenge down, or withdraws one's own rematch or takeback
	RequestSay      RequestType = "say"      // match_id, phrase_id
	RequestPresence RequestType = "presence" // match_id; without it, stops the presence events
	RequestQueue    RequestType = "queue"    // pool_id
	RequestUnqueue  RequestType = "unqueue"  // pool_id
	RequestRoom     RequestType = "room"     // room_id; follows a room of which the player is a member
	RequestUnroom   RequestType = "unroom"   // room_id
	RequestPing     RequestType = "ping"     // does nothing; lets a browser see that the socket is alive
)

// Request is one message from a client. With an ID it is answered by an [OK]; a failure always gets a [Failure].
type Request struct {
	Type     RequestType `json:"type"`
	ID       *int64      `json:"id,omitempty"`
	MatchID  string      `json:"match_id,omitempty"`
	SeekID   string      `json:"seek_id,omitempty"`
	PoolID   string      `json:"pool_id,omitempty"`
	RoomID   string      `json:"room_id,omitempty"`
	PhraseID string      `json:"phrase_id,omitempty"`
	Ply      *int        `json:"ply,omitempty"`
	Move     *string     `json:"move,omitempty"`
	Game     *Game       `json:"game,omitempty"`
	Level    string      `json:"level,omitempty"`
	First    First       `json:"first,omitempty"`
	Clock    *Clock      `json:"clock,omitempty"`
	Private  bool        `json:"private,omitempty"`
	// Takebacks is the match's, as the player knows it.
	Takebacks int `json:"takebacks,omitempty"`
	// Key is any text that makes play_bot safe to repeat: with the same key, a player gets the same match.
	Key string `json:"key,omitempty"`
	// OpponentID makes a seek a challenge to that player.
	OpponentID string `json:"opponent_id,omitempty"`
	// Reuse answers a public seek or a challenge with an equal one that is open, if there is one, and makes no other.
	Reuse bool `json:"reuse,omitempty"`
	// AcceptOnly makes a rematch fail if it cannot start now, where it would otherwise become an offer.
	AcceptOnly bool `json:"accept_only,omitempty"`
}

// A field is one that some requests cannot do without.
type field struct {
	name  string
	given func(*Request) bool
}

var (
	gameField        = field{"game", func(r *Request) bool { return r.Game != nil }}
	seekIDField      = field{"seek_id", func(r *Request) bool { return r.SeekID != "" }}
	matchIDField     = field{"match_id", func(r *Request) bool { return r.MatchID != "" }}
	matchOrSeekField = field{"match_id", func(r *Request) bool { return r.MatchID != "" || r.SeekID != "" }}
	poolIDField      = field{"pool_id", func(r *Request) bool { return r.PoolID != "" }}
	roomIDField      = field{"room_id", func(r *Request) bool { return r.RoomID != "" }}
	phraseIDField    = field{"phrase_id", func(r *Request) bool { return r.PhraseID != "" }}
	plyField         = field{"ply", func(r *Request) bool { return r.Ply != nil }}
	moveField        = field{"move", func(r *Request) bool { return r.Move != nil }}
)

var needs = map[RequestType][]field{
	RequestPlayBot:  {gameField},
	RequestSeek:     {gameField},
	RequestAccept:   {seekIDField},
	RequestCancel:   {seekIDField},
	RequestWatch:    {matchIDField},
	RequestUnwatch:  {matchIDField},
	RequestMove:     {matchIDField, plyField, moveField},
	RequestTakeback: {matchIDField, plyField},
	RequestResign:   {matchIDField},
	RequestRematch:  {matchIDField},
	RequestDecline:  {matchOrSeekField},
	RequestDismiss:  {matchOrSeekField},
	RequestSay:      {matchIDField, phraseIDField},
	RequestQueue:    {poolIDField},
	RequestUnqueue:  {poolIDField},
	RequestRoom:     {roomIDField},
	RequestUnroom:   {roomIDField},
}

// Missing returns the names of the fields that the request's type needs and it lacks.
func (r *Request) Missing() (fields []string) {
	for _, needed := range needs[r.Type] {
		if !needed.given(r) {
			fields = append(fields, needed.name)
		}
	}
	return fields
}
