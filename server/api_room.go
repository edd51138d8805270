package server

import (
	"context"
	"net/http"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

// roomCall is a request by a player about one room.
type roomCall struct {
	*call
	ctx              context.Context
	playerID, roomID string
}

// inRoom guards a handler whose path has a room's id or code.
func (s *Server) inRoom(handle func(roomCall) (any, error)) func(*call) (any, error) {
	return signedIn(func(c *call) (any, error) {
		id, err := s.roomID(c, c.PathValue("id"))
		if err != nil {
			return nil, err
		}
		return handle(roomCall{c, c.Context(), c.session.ID, id})
	})
}

// showRoom answers with a room. A member knows its code from then on, and so do those at their address.
func (s *Server) showRoom(c *call, shown protocol.Room, err error) (any, error) {
	if err == nil && shown.Entrants != nil {
		s.limits.noteCode(c.address, shown.Code)
	}
	return shown, err
}

func (s *Server) listRooms(c *call) (any, error) {
	rooms, err := s.cfg.Rooms.List(c.Context(), c.session.ID)
	return protocol.RoomList{Rooms: rooms}, err
}

func (s *Server) createRoom(c *call) (any, error) {
	var request protocol.RoomRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	c.status = http.StatusCreated
	created, err := s.cfg.Rooms.Create(c.Context(), c.session.ID, request)
	return s.showRoom(c, created, err)
}

func (s *Server) getRoom(c roomCall) (any, error) {
	found, err := s.cfg.Rooms.Find(c.ctx, c.playerID, c.roomID)
	return s.showRoom(c.call, found, err)
}

func (s *Server) changeRoom(c roomCall) (any, error) {
	var change protocol.RoomChange
	if err := protocol.Decode(c.body, &change); err != nil {
		return nil, err
	}
	return s.cfg.Rooms.Change(c.ctx, c.playerID, c.roomID, change)
}

func (s *Server) deleteRoom(c roomCall) (any, error) {
	return nil, s.cfg.Rooms.Delete(c.ctx, c.playerID, c.roomID)
}

func (s *Server) getRoomQR(c roomCall) (any, error) {
	found, err := s.cfg.Rooms.Find(c.ctx, c.playerID, c.roomID)
	return computation(func() (any, error) { return drawQR(s.linkTo(c.Request, "/r/"+found.Code)) }), err
}

func (s *Server) enterRoom(c roomCall) (any, error) {
	var request protocol.NameRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	c.status = http.StatusCreated
	return s.cfg.Rooms.Enter(c.ctx, c.playerID, c.roomID, request.Name, c.language)
}

func (s *Server) renameEntrant(c roomCall) (any, error) {
	var request protocol.NameRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	return s.cfg.Rooms.Rename(c.ctx, c.playerID, c.roomID, c.PathValue("entrant"), request.Name)
}

func (s *Server) removeEntrant(c roomCall) (any, error) {
	return nil, s.cfg.Rooms.Remove(c.ctx, c.playerID, c.roomID, c.PathValue("entrant"))
}

func (s *Server) createLink(c roomCall) (any, error) {
	var request protocol.LinkRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	c.status = http.StatusCreated
	code, token, err := s.cfg.Rooms.NewLink(c.ctx, c.playerID, c.roomID, request.EntrantID)
	return computation(func() (any, error) {
		url := s.linkTo(c.Request, "/r/"+code+"#link="+token) // a browser sends no fragment, so no log has the token
		image, err := drawQR(url)
		if err != nil {
			return nil, err
		}
		return protocol.Link{Token: token, URL: url, QR: string(image.body)}, nil
	}), err
}

func (s *Server) useLink(c roomCall) (any, error) {
	var handover protocol.Handover
	if err := protocol.Decode(c.body, &handover); err != nil {
		return nil, err
	}
	return s.cfg.Rooms.UseLink(c.ctx, c.playerID, c.roomID, handover.Token)
}

func (s *Server) startContest(c roomCall) (any, error) {
	var request protocol.ContestRequest
	if err := c.decodeOptional(&request); err != nil {
		return nil, err
	}
	c.status = http.StatusCreated
	return s.cfg.Rooms.StartContest(c.ctx, c.playerID, c.roomID, request, c.language)
}

func (s *Server) getContest(c roomCall) (any, error) {
	found, err := s.cfg.Rooms.Contest(c.ctx, c.playerID, c.roomID, c.PathValue("contest"), c.language)
	return computation(func() (any, error) { return found, nil }), err
}

func (s *Server) changeContest(c roomCall) (any, error) {
	var change protocol.ContestChange
	if err := protocol.Decode(c.body, &change); err != nil {
		return nil, err
	}
	return s.cfg.Rooms.ChangeContest(c.ctx, c.playerID, c.roomID, c.PathValue("contest"), change.State, c.language)
}

func (s *Server) listDuels(c roomCall) (any, error) {
	return s.cfg.Rooms.Duels(c.ctx, c.playerID, c.roomID, c.PathValue("contest"), c.URL.Query().Get("cursor"))
}

func (s *Server) correctDuel(c roomCall) (any, error) {
	var change protocol.DuelChange
	if err := protocol.Decode(c.body, &change); err != nil {
		return nil, err
	}
	return s.cfg.Rooms.CorrectDuel(c.ctx, c.playerID, c.roomID, c.PathValue("contest"), c.PathValue("number"), change.Points)
}

func (s *Server) getRoomLessons(c roomCall) (any, error) {
	return s.cfg.Rooms.Lessons(c.ctx, c.playerID, c.roomID)
}

func (s *Server) getRoomResults(c roomCall) (any, error) {
	file, err := s.cfg.Rooms.Gradebook(c.ctx, c.playerID, c.roomID)
	return computation(func() (any, error) {
		c.w.Header().Set("Content-Disposition", `attachment; filename="nimhall-results.csv"`)
		return &document{contentType: "text/csv; charset=utf-8", body: file}, nil
	}), err
}

func (s *Server) getRoomRecords(c roomCall) (any, error) {
	return s.download(c.call, func(page func([]matchview.Moment) error) error {
		return s.cfg.Rooms.Matches(c.ctx, c.playerID, c.roomID, page)
	})
}

func listPlans(tag language.Tag) any { return protocol.PlanList{Plans: room.Plans(tag)} }
