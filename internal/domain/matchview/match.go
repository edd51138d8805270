// Package matchview shows a match to clients: it turns the machine's states into the protocol's values and events, with
// their words in the reader's language. It is pure.
package matchview

import (
	"sync"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// Moment is a match with the time at which it is looked at.
type Moment struct {
	*machine.State
	At siteclock.Reading
}

// rules describes the game. A match that was dealt is of the preset that leaves the heaps open.
func (m Moment) rules(tag language.Tag) protocol.Rules {
	described := rules.DescribeIn(tag, m.Game)
	if m.Dealt != nil {
		chosen := m.Game
		chosen.Heaps = nil
		described.Preset = rules.DescribeIn(tag, chosen).Preset
	}
	return described
}

var presetsByName = sync.OnceValue(func() map[string]string {
	ids := map[string]string{}
	for _, preset := range rules.Presets() {
		ids[preset.Name] = preset.ID
	}
	return ids
})

// PresetOf returns the id of the preset by which a match is shown, or "".
func PresetOf(s *machine.State) string {
	return presetsByName()[Moment{State: s}.rules(words.English).Preset]
}

// In returns the whole match.
func (m Moment) In(tag language.Tag) protocol.Match {
	match := protocol.Match{
		ID:        m.ID,
		Game:      m.Game,
		Dealt:     m.Dealt != nil,
		Rules:     m.rules(tag),
		Players:   [2]protocol.Player{playerIn(tag, m.Players[0]), playerIn(tag, m.Players[1])},
		Clock:     m.Clock,
		StartedAt: m.StartedAt,
		Moves:     m.Moves.All(),
		Standing:  m.standing(tag),
		Takebacks: m.Takebacks.Count,

		Rated:           m.Notes.Set != nil,
		Pool:            m.Notes.Pool,
		RoomID:          m.Notes.RoomID,
		Set:             m.Notes.Set,
		Series:          m.Notes.Series,
		NextID:          m.Notes.NextID,
		RematchDeclined: m.Notes.Rematch.Declined,
	}
	if m.Notes.Rematch.Open {
		match.RematchOffer = new(m.Notes.Rematch.Seat)
	}
	m.addTakebacks(&match)
	for _, said := range m.Talk {
		match.Talk = append(match.Talk, protocol.Remark{Seat: said.Seat, Phrase: phraseIn(tag, said.PhraseID)})
	}
	return match
}

func (m Moment) addTakebacks(match *protocol.Match) {
	t := m.Takebacks
	if m.AllowsTakebacks() {
		match.TakebacksLeft = &[2]int{machine.MaxTakebackRequests - t.Requests[0], machine.MaxTakebackRequests - t.Requests[1]}
	}
	if t.Open {
		match.TakebackRequest = &t.Ply
	} else if t.Declined {
		match.TakebackDeclined = &t.Ply
	}
}

// All returns several matches, in a slice that is not nil.
func All(tag language.Tag, moments []Moment) []protocol.Match {
	matches := make([]protocol.Match, len(moments))
	for i, m := range moments {
		matches[i] = m.In(tag)
	}
	return matches
}

func (m Moment) standing(tag language.Tag) protocol.Standing {
	if m.Running() {
		return m.standingIn(tag, m.Position)
	}
	return protocol.Standing{Heaps: m.End.Heaps, LeftMS: m.leftMS(), Result: &m.End.Result}
}

// standingIn returns the standing of a position that has no result, with the clocks as they are now.
func (m Moment) standingIn(tag language.Tag, position rules.Position) protocol.Standing {
	standing := protocol.Standing{Heaps: position.Heaps(), Playable: position.PlayableIn(tag), LeftMS: m.leftMS()}
	if standing.Stopped = m.At.Stopped; m.Clock != nil {
		standing.HoldMS = m.At.Hold.Milliseconds()
	}
	return standing
}

func (m Moment) leftMS() *[2]int64 {
	if m.Clock == nil {
		return nil
	}
	left := m.Left(m.At.Now)
	return &[2]int64{left[0].Milliseconds(), left[1].Milliseconds()}
}

var formerName = words.New("player.former-name")

func playerIn(tag language.Tag, p machine.Player) protocol.Player {
	shown := protocol.Player{ID: p.ID, Name: p.Name, Account: p.Account, Program: p.Program, Bot: p.Bot(), Level: p.Level, Rating: p.Rating}
	if p.Erased {
		shown.Name = formerName.In(tag)
	}
	if p.Bot() {
		for _, level := range bot.LevelsIn(tag) {
			if level.Level == p.Level {
				shown.Name = level.Name
			}
		}
	}
	return shown
}

// ReservedNames returns the names that the site gives to seats itself, in all its languages. No player may take one.
func ReservedNames() (names []string) {
	for _, name := range words.Languages() {
		tag := words.Choose(name)
		names = append(names, formerName.In(tag))
		for _, level := range bot.LevelsIn(tag) {
			names = append(names, level.Name)
		}
	}
	return names
}
