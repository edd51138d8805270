package server

import (
	"errors"
	"time"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/protocol"
)

// noticeRetry is the pause before a notice is acted on again, if the store was away or the node was busy.
const noticeRetry = time.Second

// connectPlayer subscribes to the player's notices before it reads what they have going, so that nothing falls between
// the two.
func (s *socket) connectPlayer(hello *protocol.Hello) error {
	cfg := &s.server.cfg
	disconnect, err := cfg.Players.Connect(s.ctx, s.session, func(notice player.Notice) {
		cfg.Workers.Go(func() { s.hear(notice) })
	})
	if err != nil {
		return err
	}
	s.subscribe(playerTopic, stopFunc(disconnect))
	if s.announced, err = cfg.Lists.Running(s.ctx, s.session.ID); err != nil {
		return err
	}
	offers, challengeIDs, err := s.readOffers()
	*hello = protocol.Hello{
		Player: &s.session.Player, MatchIDs: s.announced, SeekIDs: offers.SeekIDs, PoolIDs: offers.PoolIDs, ChallengeIDs: challengeIDs,
		Moderator: s.session.Moderator,
	}
	return err
}

func (s *socket) readOffers() (offers protocol.Offers, challengeIDs []string, err error) {
	offers, challengeIDs, err = s.server.cfg.Lobby.Offers(s.ctx, s.session.ID)
	if err == nil {
		s.hasOffers = len(offers.SeekIDs)+len(offers.PoolIDs) > 0
	}
	return offers, challengeIDs, err
}

// hear does not keep the start of a match waiting long, since its clock is running. Nothing comes before the hello, though.
func (s *socket) hear(notice player.Notice) {
	if s.awaitTurn(notice.MatchID != "" && s.conn.Started(), time.Now()) {
		defer s.endTurn()
	}
	s.guard(func() { s.handleNotice(notice) })
}

func (s *socket) handleNotice(notice player.Notice) {
	var err error
	switch {
	case notice.MatchID != "":
		err = s.joinIfKept(notice.MatchID)
	case notice.Recheck:
		err = s.recheck()
	case notice.Withdrawn, notice.MaybeWithdrawn && s.hasOffers:
		var offers protocol.Offers
		if offers, _, err = s.readOffers(); err == nil {
			s.send(&offers)
		}
	}
	if errors.Is(err, store.ErrUnavailable) || errors.Is(err, work.ErrBusy) {
		time.AfterFunc(noticeRetry, func() { s.hear(notice) })
	} else if err != nil {
		s.closeFor(err)
	}
}

func (s *socket) recheck() error {
	if err := s.server.cfg.Players.Verify(s.ctx, s.session); err != nil {
		return err
	}
	running, err := s.server.cfg.Lists.Running(s.ctx, s.session.ID)
	for _, id := range running {
		if err == nil {
			err = s.joinIfKept(id)
		}
	}
	return err
}
