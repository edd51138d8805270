package server

import (
	"cmp"
	"context"
	"net/http"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// preview is what a chat or a search engine shows for a link. A part that is nil is the site's own.
type preview struct{ title, description words.Text }

// previews has every address of the page.
func (s *Server) previews() map[string]func(*http.Request) preview {
	fixed := func(title, description words.Text) func(*http.Request) preview {
		return func(*http.Request) preview { return preview{title, description} }
	}
	lessons := fixed(words.New("page.learn.title"), words.New("page.learn.description"))
	rooms := fixed(words.New("page.rooms.title"), words.New("page.rooms.description")) // which tells nobody if a code is right
	return map[string]func(*http.Request) preview{
		"/{$}":                fixed(nil, nil),
		"/i/{id}":             s.lookUp(s.previewInvite),
		"/m/{id}":             s.lookUp(s.previewMatch),
		"/p/{id}":             s.lookUp(s.previewPlayer),
		"/local":              fixed(words.New("page.local.title"), words.New("page.local.description")),
		"/analysis":           fixed(words.New("page.analysis.title"), words.New("page.analysis.description")),
		"/invent":             fixed(words.New("page.invent.title"), words.New("page.invent.description")),
		"/review":             fixed(words.New("page.review.title"), words.New("page.review.description")),
		"/puzzles":            fixed(words.New("page.puzzles.title"), words.New("page.puzzles.description")),
		"/learn":              lessons,
		"/learn/{id}":         lessons,
		"/rooms":              rooms,
		"/r/{code}":           rooms,
		"/r/{code}/projector": rooms,
		"/account":            fixed(words.New("page.account.title"), nil),
		"/privacy":            fixed(words.New("page.privacy.title"), nil),
		"/leaderboard":        fixed(words.New("page.leaderboard.title"), words.New("page.leaderboard.description")),
		"/moderation":         fixed(words.New("page.moderation.title"), nil),
		"/watch":              fixed(words.New("page.watch.title"), words.New("page.watch.description")),
	}
}

// lookUp guards a preview that reads the store. Without one the page still loads, and says what is wrong.
func (s *Server) lookUp(describe func(ctx context.Context, id string, tag language.Tag) (preview, error)) func(*http.Request) preview {
	return func(r *http.Request) preview {
		visitor := caller{address: s.addressOf(r)}
		if s.cfg.Clock.Err() != nil || s.limits.charge(requests, visitor, 1) != nil {
			return preview{}
		}
		about, err := describe(visitor.charging(r.Context()), r.PathValue("id"), languageOf(r))
		if err != nil {
			return preview{}
		}
		return about
	}
}

func titleOf(rules protocol.Rules) string { return cmp.Or(rules.Preset, rules.Name) }

func howToPlay(rules protocol.Rules) words.Text {
	return words.Sentences(words.Verbatim(rules.Move), words.Verbatim(rules.Goal))
}

func (s *Server) previewInvite(ctx context.Context, id string, tag language.Tag) (preview, error) {
	seek, err := s.cfg.Lobby.Find(ctx, id, tag)
	return preview{words.New("page.invite.title", "name", seek.Player.Name, "game", titleOf(seek.Rules)), howToPlay(seek.Rules)}, err
}

func (s *Server) previewMatch(ctx context.Context, id string, tag language.Tag) (preview, error) {
	found, err := s.cfg.Referee.Find(ctx, id)
	if err != nil {
		return preview{}, err
	}
	if private, err := s.cfg.Players.AnyPrivate(ctx, found.People()...); private {
		return preview{}, err
	}
	match := found.In(tag)
	return preview{
		title:       words.New("page.match.title", "first", match.Players[0].Name, "second", match.Players[1].Name),
		description: words.Sentences(words.New("page.match.description", "game", titleOf(match.Rules)), howToPlay(match.Rules)),
	}, nil
}

func (s *Server) previewPlayer(ctx context.Context, id string, _ language.Tag) (preview, error) {
	player, err := s.cfg.Players.Find(ctx, id)
	if player.Private {
		return preview{}, err
	}
	return preview{words.Verbatim(player.Name), words.New("page.player.description", "name", player.Name)}, err
}
