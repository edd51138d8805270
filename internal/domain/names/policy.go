package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/protocol"
)

const (
	maxName  = 30
	maxTitle = 60
)

// Config is what decides which names a site allows.
type Config struct {
	// Rule is [protocol.NameRuleAny] if it is empty.
	Rule protocol.NameRule
	// Denied and Allowed are the host's own lists, which add to the built-in ones.
	Denied, Allowed List
	// Reserved are the names that the site shows itself, which nobody may have or imitate under any rule.
	Reserved []string
}

// Policy is the one way in for every name that others will read. Its methods return the name as it is to be stored.
type Policy struct {
	rule         protocol.NameRule
	filter       filter
	reservedKeys []string
}

// NewPolicy returns a site's.
func NewPolicy(cfg Config) *Policy {
	p := &Policy{rule: cmp.Or(cfg.Rule, protocol.NameRuleAny), filter: filter{cfg.Denied, cfg.Allowed}}
	for _, name := range cfg.Reserved {
		p.reservedKeys = append(p.reservedKeys, Keys(name)...)
	}
	return p
}

// Rule returns the rule for players' names.
func (p *Policy) Rule() protocol.NameRule { return p.rule }

// Player checks the name of a guest, an account or a program.
func (p *Policy) Player(wish string) (string, error) { return p.check(wish, p.rule) }

// Entrant checks a name in a room, which is filtered even where players' names are not.
func (p *Policy) Entrant(wish string) (string, error) {
	if p.rule == protocol.NameRuleAny {
		return p.check(wish, protocol.NameRuleFiltered)
	}
	return p.check(wish, p.rule)
}

// Room checks the name of a room, which may be empty. It is filtered under every rule.
func (p *Policy) Room(wish string) (string, error) {
	if strings.TrimSpace(wish) == "" {
		return "", nil
	}
	title, err := Clean(wish, maxTitle)
	if err != nil {
		return "", err
	}
	return title, p.filter.checkTitle(title)
}

func (p *Policy) check(wish string, rule protocol.NameRule) (string, error) {
	name, err := Clean(wish, maxName)
	if err != nil {
		return "", err
	}
	if rule == protocol.NameRuleGenerated {
		written, found := asGenerated(name)
		if !found {
			return "", refuse.BadRequest(words.New("name.not-generated"))
		}
		name = written
	}
	if slices.ContainsFunc(Keys(name), func(key string) bool { return slices.Contains(p.reservedKeys, key) }) {
		return "", ErrTaken(name)
	}
	if rule == protocol.NameRuleAny {
		return name, nil
	}
	return name, p.filter.checkName(name)
}

// ErrTaken is the refusal of a name that is someone else's, or looks like it.
func ErrTaken(name string) error {
	return protocol.Refuse(protocol.NameTaken, words.New("name.taken", "name", name))
}
