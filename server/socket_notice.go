package server

import (
	"context"

	"github.com/nimhall/nimhall/internal/platform/feed"
	"github.com/nimhall/nimhall/protocol"
)

// siteNotice is the moderators' latest word to everyone, which may be that they have none.
type siteNotice struct {
	id      string
	message *feed.Message
}

// Run passes the moderators' notice on to every socket, until ctx ends.
func (s *Server) Run(ctx context.Context) {
	s.cfg.Moderation.FollowNotice(ctx, func(notice protocol.Notice) {
		s.notice.Store(&siteNotice{notice.ID, feed.NewMessage(feed.Plain(&notice))})
		for _, socket := range s.sockets.list() {
			socket.later(socket.showSiteNotice)
		}
	})
}

// showSiteNotice sends the latest, unless the client has it. So it does not matter in which order calls get their turn.
func (s *socket) showSiteNotice() {
	if latest := s.server.notice.Load(); latest != nil && latest.id != s.siteNoticeID {
		s.siteNoticeID = latest.id
		s.Deliver(latest.message)
	}
}
