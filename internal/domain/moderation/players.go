package moderation

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/match"
	"github.com/nimhall/nimhall/protocol"
)

// subject returns a player whom the actor may rename or close. Only the host has power over a moderator.
func (s *Service) subject(ctx context.Context, by Actor, id string) (protocol.Subject, error) {
	found, err := s.cfg.Players.Inspect(ctx, id)
	if err == nil && found.Moderator && by != Host {
		err = protocol.Refuse(protocol.Forbidden, words.New("moderation.is-moderator"))
	}
	return found, err
}

// Rename gives a player another name, or if none is given one that is made up in a language. Their seeks and running
// matches show it when this returns, as do the rooms that knew them by the old name. A job sees to their finished matches.
func (s *Service) Rename(ctx context.Context, by Actor, id, name string, tag language.Tag) (renamed protocol.Player, err error) {
	before, err := s.subject(ctx, by, id)
	if err != nil {
		return renamed, err
	}
	if strings.TrimSpace(name) != "" {
		renamed, err = s.cfg.Players.Rename(ctx, id, name)
	} else {
		renamed, err = s.cfg.Players.RenameAtRandom(ctx, id, tag)
	}
	if err != nil {
		return renamed, err
	}
	return renamed, errors.Join(
		s.log(ctx, by, action{Kind: protocol.ActionRename, PlayerID: id, Name: before.Name, Text: renamed.Name}),
		s.barNames(ctx, before.Player, renamed.Name),
		s.cfg.Players.BeginRelabel(ctx, id),
		s.cfg.Lobby.PlayerChanged(ctx, id),
		s.inRunningMatches(ctx, id, func(matchID string) error { return s.renameInMatch(ctx, matchID, id, renamed.Name) }),
		s.renameInRooms(ctx, before.Player, renamed.Name, tag),
		s.dropReportsIn(ctx, "", id),
	)
}

// barNames bars the name that a player had, and those for which they were reported, unless it is the one that they keep.
// Their names in rooms are left free, since those are often first names that others need.
func (s *Service) barNames(ctx context.Context, p protocol.Player, kept string) error {
	about, err := s.reportsAbout(ctx, p.ID)
	about.Reports = slices.DeleteFunc(about.Reports, func(one report) bool { return one.RoomID != "" })
	for _, name := range append(about.summary().Names, p.Name) {
		if names.Login(name) != names.Login(kept) {
			err = errors.Join(err, s.cfg.Players.Bar(ctx, name))
		}
	}
	return err
}

func (s *Service) inRunningMatches(ctx context.Context, playerID string, visit func(matchID string) error) error {
	ids, err := s.cfg.Players.Running(ctx, playerID)
	for _, id := range ids {
		err = errors.Join(err, visit(id))
	}
	return err
}

// renameInMatch leaves a room's match alone, which has the name of the entrant.
func (s *Service) renameInMatch(ctx context.Context, matchID, playerID, name string) error {
	found, err := s.cfg.Referee.Find(ctx, matchID)
	if match.IsLost(err) || err == nil && found.Notes.RoomID != "" {
		return nil
	} else if err != nil {
		return err
	}
	return s.cfg.Referee.Rename(ctx, matchID, playerID, name)
}

func (s *Service) relabel(ctx context.Context, job jobs.Job) error {
	return s.cfg.Players.Relabel(ctx, job, func(matchID, playerID, name string) error {
		return s.renameInMatch(work.For(ctx, work.Caller{Player: playerID}), matchID, playerID, name)
	})
}

// Close deletes a player and bars their name. Their seeks and running matches have ended when it returns, and their
// erasure does the rest.
func (s *Service) Close(ctx context.Context, by Actor, id string) error {
	closing, err := s.subject(ctx, by, id)
	if err == nil {
		err = s.barNames(ctx, closing.Player, "") // before the name is free
	}
	if err != nil {
		return err
	}
	// The player was there a moment ago, so if they are gone, this commit may have been resent.
	if err := s.cfg.Players.Close(ctx, id); err != nil && !errors.Is(err, player.ErrNoPlayer) {
		return err
	}
	// The entry has no id, so the erasure leaves it its name. The host also closes players at their own wish, and so keeps none.
	entry := action{Kind: protocol.ActionClose}
	if by != Host {
		entry.Name = closing.Name
	}
	return errors.Join(
		s.log(ctx, by, entry),
		s.cfg.Lobby.Erase(ctx, id),
		s.inRunningMatches(ctx, id, func(matchID string) error { return s.cfg.Referee.Erase(ctx, matchID, id) }),
		s.dropReportsAbout(ctx, id),
	)
}

// SetModerator is the host promoting an account, or demoting it.
func (s *Service) SetModerator(ctx context.Context, account protocol.Player, moderator bool) error {
	if err := s.cfg.Players.SetModerator(ctx, account.ID, moderator); err != nil {
		return err
	}
	entry := action{Kind: protocol.ActionDemote, PlayerID: account.ID, Name: account.Name}
	if moderator {
		entry.Kind = protocol.ActionPromote
	}
	return s.log(ctx, Host, entry)
}

// ResetPassword is the host's. The log says that it was done, and never has the password.
func (s *Service) ResetPassword(ctx context.Context, account protocol.Player) (password string, err error) {
	if password, err = s.cfg.Players.ResetPassword(ctx, account.ID); err != nil {
		return "", err
	}
	return password, s.log(ctx, Host, action{Kind: protocol.ActionResetPassword, PlayerID: account.ID, Name: account.Name})
}
