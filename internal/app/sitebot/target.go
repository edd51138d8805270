package sitebot

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/protocol"
)

// Target is whom to play. It has one of Level, SeekID and Room.
type Target struct {
	// Site is the origin of a link.
	Site string
	// Room is a code.
	Level, SeekID, Room string
	// Game and First go with a level.
	Game  protocol.Game
	First protocol.First
}

// ParseTarget reads a level, or a link as people pass them on: with a query, a fragment or a slash at the end.
func ParseTarget(text string) (Target, error) {
	text = strings.TrimSpace(text)
	if level, err := bot.Find(strings.ToLower(text)); err == nil && text != "" {
		return Target{Level: level.Level}, nil
	}
	if link, err := url.Parse(text); err == nil && link.Host != "" && (link.Scheme == "http" || link.Scheme == "https") {
		target := Target{Site: link.Scheme + "://" + strings.ToLower(link.Host)}
		kind, rest, _ := strings.Cut(strings.TrimPrefix(link.Path, "/"), "/")
		switch id, _, _ := strings.Cut(rest, "/"); {
		case id != "" && kind == "i":
			target.SeekID = id
			return target, nil
		case id != "" && kind == "r":
			target.Room = id
			return target, nil
		}
	}
	return Target{}, fmt.Errorf("%q is not a level, nor a link like https://nim.example.org/i/… or https://nim.example.org/r/…", text)
}
