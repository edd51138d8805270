package moderation

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	actionJob  = "action"
	actionLife = 90 * 24 * time.Hour
	maxActions = 1000
	logPage    = 50
	// logIndex has the ids of the actions, which sort by time.
	logIndex = "actions"
)

var actionIDForm = regexp.MustCompile(`^[0-9a-f]{14}[A-Z2-7]{6}$`)

func actionKey(id string) string { return "action/" + id }

// mentionIndex has the actions that name a player, as the moderator or as the one acted on.
func mentionIndex(playerID string) string { return "actions/" + playerID }

// action is a [protocol.Action] as stored.
type action struct {
	ID          string              `json:"id"`
	At          time.Time           `json:"at"`
	Kind        protocol.ActionKind `json:"kind"`
	ByHost      bool                `json:"by_host,omitempty"`
	ModeratorID string              `json:"moderator_id,omitempty"`
	Moderator   string              `json:"moderator,omitempty"`
	// PlayerID is the player whose names Name and Text are.
	PlayerID string         `json:"player_id,omitempty"`
	Name     string         `json:"name,omitempty"`
	Text     string         `json:"text,omitempty"`
	Due      siteclock.Time `json:"due"`
}

// indexMentions adds or removes the entries that lead from players to the action.
func (a action) indexMentions(change func(index, member string)) {
	for _, playerID := range []string{a.ModeratorID, a.PlayerID} {
		if playerID != "" {
			change(mentionIndex(playerID), a.ID)
		}
	}
}

// log stores what has just been done, and drops the oldest entries if there are too many.
func (s *Service) log(ctx context.Context, by Actor, a action) error {
	now, err := s.cfg.Store.Now(ctx)
	if err != nil {
		return err
	}
	a.At, a.ByHost, a.ModeratorID, a.Moderator = now.UTC(), by == Host, by.ID, by.Name
	a.ID = fmt.Sprintf("%014x%.6s", a.At.UnixMicro(), rand.Text())
	return s.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		a.Due = at.Now.Add(actionLife)
		tx.Save(actionKey(a.ID), a)
		tx.IndexAdd(logIndex, a.ID)
		a.indexMentions(tx.IndexAdd)
		jobs.Job{Kind: actionJob, ID: a.ID}.Move(&tx.Write, a.Due)

		others, err := s.cfg.Store.Count(ctx, store.Site, logIndex, store.Span{To: a.ID})
		if err != nil || others < maxActions {
			return err
		}
		oldest, err := s.cfg.Store.Range(ctx, store.Site, logIndex, store.Span{Limit: others + 1 - maxActions})
		for _, id := range oldest {
			err = errors.Join(err, s.dropAction(tx, id))
		}
		return err
	})
}

func (s *Service) dropAction(tx *store.Tx, id string) error {
	a, err := loadOrDiscard[action](s, tx, actionKey(id))
	tx.Delete(actionKey(id))
	tx.IndexRemove(logIndex, id)
	a.indexMentions(tx.IndexRemove)
	jobs.Job{Kind: actionJob, ID: id, At: a.Due}.Move(&tx.Write, jobs.Never)
	return err
}

func (s *Service) expireAction(ctx context.Context, job jobs.Job) error {
	return s.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		job.Move(&tx.Write, jobs.Never)
		return s.dropAction(tx, job.ID)
	})
}

// eraseFromLog keeps what was done, and drops to whom or by whom.
func (s *Service) eraseFromLog(ctx context.Context, playerID string) error {
	ids, err := s.cfg.Store.Range(ctx, store.Site, mentionIndex(playerID), store.Span{})
	for _, id := range ids {
		err = errors.Join(err, s.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
			a, err := loadOrDiscard[action](s, tx, actionKey(id))
			if a.ModeratorID == playerID {
				a.ModeratorID, a.Moderator = "", ""
			}
			if a.PlayerID == playerID {
				a.PlayerID, a.Name, a.Text = "", "", ""
			}
			if tx.IndexRemove(mentionIndex(playerID), id); a.ID != "" {
				tx.Save(actionKey(id), a)
			}
			return err
		}))
	}
	return err
}

// Log returns a page of what has been done, newest first. The first page has the empty cursor.
func (s *Service) Log(ctx context.Context, cursor string) (protocol.ActionList, error) {
	list := protocol.ActionList{Actions: []protocol.Action{}}
	if cursor != "" && !actionIDForm.MatchString(cursor) {
		return list, refuse.BadRequest(words.New("history.bad-cursor"))
	}
	ids, err := s.cfg.Store.Range(ctx, store.Site, logIndex, store.Span{To: cursor, Reverse: true, Limit: logPage + 1})
	if err != nil || len(ids) == 0 {
		return list, err
	}
	if len(ids) > logPage {
		ids, list.Next = ids[:logPage], &ids[logPage-1]
	}
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = actionKey(id)
	}
	actions, err := store.LoadAll[action](ctx, s.cfg.Store, store.Site, keys, s.reportDamage)
	for _, a := range actions {
		list.Actions = append(list.Actions, protocol.Action{
			ID: a.ID, At: a.At, Kind: a.Kind, Moderator: a.Moderator, ByHost: a.ByHost, Name: a.Name, Text: a.Text,
		})
	}
	return list, err
}
