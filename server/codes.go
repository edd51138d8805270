package server

import (
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/platform/limit"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/room"
)

// A room's code is its only secret, so wrong ones are limited. But a school is one address, and one pupil's mistakes must
// not lock the class out. So a code that an address has once got right, or was given as a member, is never limited there.

var (
	wrongCodes = &quota{"codes", limit.Rate{PerSecond: 0.2, Burst: 10}, limit.Rate{PerSecond: 1, Burst: 100}}
	// roomGuests is the quota of new guests that an address with a valid code has on top of the usual one.
	roomGuests = &quota{"guests", limit.Rate{PerSecond: 2, Burst: 1000}, limit.Rate{PerSecond: 2, Burst: 1000}}
)

// codeMemory is about a school day.
const codeMemory = 12 * time.Hour

type knownCode struct{ address, code string }

func (l *limits) noteCode(address, code string) {
	l.codes.Add(knownCode{address, code}, codeMemory, time.Now())
	l.codes.Add(knownCode{address: address}, codeMemory, time.Now())
}

// roomID returns the id of the room that a caller has named by its id or its code.
func (s *Server) roomID(c *call, idOrCode string) (string, error) {
	if uuid.Validate(idOrCode) == nil {
		return idOrCode, nil
	}
	l, code := &s.limits, room.CleanCode(idOrCode)
	buckets := map[bucket]limit.Rate{{wrongCodes, c.address}: wrongCodes.address}
	if c.session != nil {
		buckets[bucket{wrongCodes, c.session.ID}] = wrongCodes.player
	}
	if l.off || code != "" && l.codes.Has(knownCode{c.address, code}, time.Now()) {
		buckets = nil
	}
	// Even a right code is refused while the limit holds, or the refusals would show which ones are wrong.
	for key, rate := range buckets {
		if err := wrongCodes.refusal(l.buckets.Wait(key, rate, time.Now())); err != nil {
			return "", err
		}
	}
	id, err := s.cfg.Rooms.Resolve(c.Context(), code)
	if err == nil {
		l.noteCode(c.address, code)
	} else if protocol.CodeOf(err) == protocol.NotFound {
		for key, rate := range buckets {
			l.buckets.Charge(key, rate, time.Now())
		}
	}
	return id, err
}

// chargeNewGuest also looks at a code that comes with the request. A wrong one is left for the room's own page to explain.
func (s *Server) chargeNewGuest(c *call) error {
	if code := c.URL.Query().Get("room"); code != "" {
		_, _ = s.roomID(c, code)
	}
	err := s.limits.charge(newGuests, c.caller, 1)
	if err != nil && s.limits.codes.Has(knownCode{address: c.address}, time.Now()) {
		return s.limits.charge(roomGuests, c.caller, 1)
	}
	return err
}
