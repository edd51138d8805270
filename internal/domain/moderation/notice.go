package moderation

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	noticeKey = "notice" // and the topic of its changes
	noticeJob = "notice"

	maxNoticeLength = 200
	shortestNotice  = time.Minute
	usualNotice     = 24 * time.Hour
	longestNotice   = 30 * 24 * time.Hour
	// noticeRecheck is how often a node reads the notice unasked, since news of a change can be lost.
	noticeRecheck = 10 * time.Second
)

// notice is stored while there is one.
type notice struct {
	ID   string         `json:"id"`
	Text string         `json:"text"`
	Due  siteclock.Time `json:"due"`
}

// PostNotice shows a text to everyone, in place of any other.
func (s *Service) PostNotice(ctx context.Context, by Actor, request protocol.NoticeRequest) error {
	text := strings.Join(strings.FieldsFunc(norm.NFC.String(request.Text), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
	lifeMS := cmp.Or(request.DurationMS, usualNotice.Milliseconds())
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return refuse.BadRequest(words.New("moderation.empty-notice"))
	case length > maxNoticeLength:
		return refuse.TooLarge(words.New("moderation.long-notice", "most", maxNoticeLength, "length", length))
	case lifeMS < shortestNotice.Milliseconds() || lifeMS > longestNotice.Milliseconds():
		return refuse.BadRequest(words.New("moderation.bad-duration"))
	}
	id := uuid.NewString()
	err := s.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		old, err := loadOrDiscard[notice](s, tx, noticeKey)
		old.replace(tx, notice{ID: id, Text: text, Due: at.Now.Add(time.Duration(lifeMS) * time.Millisecond)})
		return err
	})
	if err != nil {
		return err
	}
	return s.log(ctx, by, action{Kind: protocol.ActionPostNotice, Text: text})
}

// replace is given the zero notice for none.
func (n notice) replace(tx *store.Tx, next notice) {
	jobs.Job{Kind: noticeJob, ID: noticeKey, At: n.Due}.Move(&tx.Write, next.Due)
	if tx.Publish(noticeKey, nil); next.ID != "" {
		tx.Save(noticeKey, next)
	} else {
		tx.Delete(noticeKey)
	}
}

// RemoveNotice takes the notice down before its time, if there is one.
func (s *Service) RemoveNotice(ctx context.Context, by Actor) error {
	var text string
	err := s.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		old, err := loadOrDiscard[notice](s, tx, noticeKey)
		old.replace(tx, notice{})
		text = cmp.Or(old.Text, text) // a resent commit finds none the second time
		return err
	})
	if err != nil || text == "" {
		return err
	}
	return s.log(ctx, by, action{Kind: protocol.ActionRemoveNotice, Text: text})
}

func (s *Service) expireNotice(ctx context.Context, job jobs.Job) error {
	return s.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		old, err := loadOrDiscard[notice](s, tx, noticeKey)
		if job.Move(&tx.Write, jobs.Never); old.Due == job.At {
			old.replace(tx, notice{})
		}
		return err
	})
}

// FollowNotice calls show with the notice that there is, if any, and after each change, until ctx ends.
func (s *Service) FollowNotice(ctx context.Context, show func(protocol.Notice)) {
	changed, listener := task.NewSignal(), task.NewGroup()
	defer listener.Stop()
	listener.Go(func(ctx context.Context) {
		store.Listen(ctx, s.cfg.Store, store.Site, noticeKey, func(store.Message) { changed.Raise() })
	})
	var shown string
	task.Every(ctx, noticeRecheck, changed, func() {
		var current notice
		if _, err := store.Load(ctx, s.cfg.Store, store.Site, noticeKey, &current); err != nil {
			s.reportDamage(noticeKey, err)
		} else if current.ID != shown {
			shown = current.ID
			show(protocol.Notice{ID: current.ID, Text: current.Text})
		}
	})
}
