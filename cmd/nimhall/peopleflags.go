package main

import (
	"fmt"
	"log/slog"
	"os"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/protocol"
)

// peopleFlags are a host's choices of what players may call themselves, and see of each other.
type peopleFlags struct {
	Names           protocol.NameRule `env:"NIMHALL_NAMES" default:"any" enum:"any,filtered,generated" help:"Which names players may have: any, filtered or generated. Rooms always filter."`
	NamesDeny       string            `env:"NIMHALL_NAMES_DENY" placeholder:"FILE" help:"More words for the filter to refuse, one a line."`
	NamesAllow      string            `env:"NIMHALL_NAMES_ALLOW" placeholder:"FILE" help:"Words and names for the filter to let through, one a line."`
	PrivateProfiles bool              `env:"NIMHALL_PRIVATE_PROFILES" help:"Make every profile private until its player chooses otherwise."`
	PublicLobby     bool              `env:"NIMHALL_PUBLIC_LOBBY" default:"true" help:"Let strangers meet; --public-lobby=false leaves only bots, invites and rooms."`
	Contact         string            `env:"NIMHALL_CONTACT" placeholder:"TEXT" help:"How to reach you, for the page on what is stored: an e-mail address, a URL or a sentence."`
}

func (f *peopleFlags) readNames() (cfg names.Config, err error) {
	cfg.Rule = f.Names
	if cfg.Denied, err = readNameList("--names-deny", f.NamesDeny); err == nil {
		cfg.Allowed, err = readNameList("--names-allow", f.NamesAllow)
	}
	return cfg, err
}

func readNameList(flag, path string) (list names.List, err error) {
	if path == "" {
		return list, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return list, fmt.Errorf("%s: %w", flag, err)
	}
	if list, err = names.ParseList(string(text)); err != nil {
		return list, fmt.Errorf("%s: %s: %w", flag, path, err)
	}
	return list, nil
}

func (f *peopleFlags) warnIfUnfiltered(log *slog.Logger, public origin) {
	switch {
	case f.Names != protocol.NameRuleAny:
	case public != "":
		log.Warn("this site has a public origin and no filter on names, so abuse and phone numbers can reach the home page: set --names filtered")
	case f.NamesDeny != "":
		log.Warn("--names-deny counts only in rooms unless you set --names filtered")
	}
}
