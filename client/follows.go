package client

import (
	"slices"

	"github.com/nimhall/nimhall/protocol"
)

// follows is what a new connection has to ask for again.
type follows struct {
	running []string
	// finished is the latest match to have ended, where a rematch may be offered.
	finished string
	// ignored are the player's running matches that the caller knows of and does not follow.
	ignored []string
	// rooms are those whose summaries the caller has asked for.
	rooms []string
	// modes has the latest request that turned the lobby, the agenda or the presence events on.
	modes map[protocol.RequestType]protocol.Request
}

func (f *follows) start(hello *protocol.Hello) {
	f.ignored, f.modes = slices.Clone(hello.MatchIDs), map[protocol.RequestType]protocol.Request{}
}

func (f *follows) note(event protocol.Event) {
	switch event := event.(type) {
	case *protocol.Snapshot:
		f.see(event.Match.ID, event.Match.Result)
	case *protocol.Moved:
		f.see(event.MatchID, event.Result)
	case *protocol.Gone:
		f.drop(event.MatchID)
	case *protocol.RoomGone:
		f.dropRoom(event.RoomID)
	}
}

func (f *follows) dropRoom(id string) {
	f.rooms = slices.DeleteFunc(f.rooms, func(other string) bool { return other == id })
}

func (f *follows) see(id string, result *protocol.Result) {
	if f.drop(id); result == nil {
		f.running = append(f.running, id)
	} else {
		f.finished = id
	}
}

func (f *follows) drop(id string) {
	f.running = slices.DeleteFunc(f.running, func(other string) bool { return other == id })
	if f.finished == id {
		f.finished = ""
	}
}

func (f *follows) did(request protocol.Request) {
	switch request.Type {
	case protocol.RequestUnwatch:
		if slices.Contains(f.running, request.MatchID) {
			f.ignored = append(f.ignored, request.MatchID)
		}
		f.drop(request.MatchID)
	case protocol.RequestLobby, protocol.RequestAgenda, protocol.RequestPresence:
		f.modes[request.Type] = request
	case protocol.RequestRoom:
		f.dropRoom(request.RoomID)
		f.rooms = append(f.rooms, request.RoomID)
	case protocol.RequestUnroom:
		f.dropRoom(request.RoomID)
	case protocol.RequestUnlobby:
		delete(f.modes, protocol.RequestLobby)
	case protocol.RequestUnagenda:
		delete(f.modes, protocol.RequestAgenda)
	default:
	}
}

// restore also follows the player's matches that started while there was no connection.
func (f *follows) restore(hello *protocol.Hello) (requests []protocol.Request) {
	f.ignored = slices.DeleteFunc(f.ignored, func(id string) bool { return !slices.Contains(hello.MatchIDs, id) })
	for _, id := range hello.MatchIDs {
		if !slices.Contains(f.ignored, id) {
			f.see(id, nil)
		}
	}
	for _, id := range append([]string{f.finished}, f.running...) {
		if id != "" {
			requests = append(requests, protocol.Request{Type: protocol.RequestWatch, MatchID: id})
		}
	}
	for _, id := range f.rooms {
		requests = append(requests, protocol.Request{Type: protocol.RequestRoom, RoomID: id})
	}
	for _, request := range f.modes {
		requests = append(requests, request)
	}
	return requests
}
