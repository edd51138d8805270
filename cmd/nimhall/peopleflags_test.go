package main

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nimhall/nimhall/internal/domain/names"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

func TestAHostsListsOfNamesAreRead(t *testing.T) {
	list := func(text string) string {
		path := filepath.Join(t.TempDir(), "names.txt")
		check.OK(t, os.WriteFile(path, []byte(text), 0o600))
		return path
	}
	flags := peopleFlags{Names: protocol.NameRuleFiltered, NamesDeny: list("Smelly\n"), NamesAllow: list("Dick\n")}
	cfg, err := flags.readNames()
	check.OK(t, err)
	for name, allowed := range map[string]bool{"Smelly Tom": false, "Admin": false, "Dick Smith": true} {
		_, err := names.NewPolicy(cfg).Player(name)
		check.Equal(t, err == nil, allowed)
	}

	serve := []string{"serve", "--addr=127.0.0.1:0", "--data", t.TempDir()}
	failsWith(t, append(serve, "--names=nice"), "filtered")
	failsWith(t, append(serve, "--names-allow", filepath.Join(t.TempDir(), "missing")), "--names-allow", "missing")
	failsWith(t, append(serve, "--names-deny", list("fine\nword*\n")), "--names-deny", "line 2")
}

func TestAPublicSiteWithNoFilterIsWarned(t *testing.T) {
	warns := func(rule protocol.NameRule, public origin) bool {
		var log bytes.Buffer
		(&peopleFlags{Names: rule}).warnIfUnfiltered(slog.New(slog.NewTextHandler(&log, nil)), public)
		return strings.Contains(log.String(), "--names filtered")
	}
	check.Equal(t, warns(protocol.NameRuleAny, "https://nim.example.org"), true)
	check.Equal(t, warns(protocol.NameRuleAny, ""), false)
	check.Equal(t, warns(protocol.NameRuleFiltered, "https://nim.example.org"), false)
}
