package sitebot

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/nimhall/nimhall/protocol"
)

// signIn makes the client the player whose token is kept, or else a new one, with the name and the mark of a program.
func (b *siteBot) signIn(ctx context.Context) (err error) {
	path := b.TokenFile
	if path == "" && b.Name != "" {
		if path, err = usualTokenFile(b.Client.URL, b.Name); err != nil {
			return fmt.Errorf("there is no place for the token, so give --token-file: %w", err)
		}
	}
	if b.Client.Token, err = readToken(path); err != nil {
		return err
	}
	if b.Client.Token != "" {
		if err = b.resume(ctx); protocol.CodeOf(err) != protocol.Unauthorized {
			return err
		} else if b.TokenFile != "" { // which may be good on another site
			return fmt.Errorf("%s does not know the token in %s: delete that file to play as someone new", b.Client.URL, path)
		}
	}
	err = b.patiently(ctx, func() (err error) {
		b.player, err = b.Client.NewProgram(ctx, b.Name)
		return err
	})
	if err != nil || path == "" {
		return err
	}
	return writeToken(path, b.Client.Token)
}

func (b *siteBot) resume(ctx context.Context) error {
	var session protocol.Session
	err := b.get(ctx, "/session", &session)
	if name := cmp.Or(b.Name, session.Player.Name); err == nil && (name != session.Player.Name || !session.Player.Program) {
		change := protocol.PlayerRequest{Name: name, Program: true}
		err = b.patiently(ctx, func() error { return b.Client.Call(ctx, http.MethodPatch, "/session", change, &session) })
	}
	b.player = session.Player
	return err
}

// usualTokenFile is another for each site, so that no site is sent a token of another.
func usualTokenFile(site, name string) (string, error) {
	settings, err := os.UserConfigDir()
	digest := sha256.Sum256([]byte(site + " " + name))
	return filepath.Join(settings, "nimhall", fmt.Sprintf("%x.token", digest[:8])), err
}

// readToken returns nothing if there is no file, or an empty one. It refuses any other file than a token's, which must be
// neither sent to a site nor overwritten.
func readToken(path string) (string, error) {
	const longest = 200
	content, err := os.ReadFile(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	token := strings.TrimSpace(strings.TrimPrefix(string(content), "\ufeff"))
	if len(token) > longest || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }) {
		return "", fmt.Errorf("%s holds something other than a token", path)
	}
	return token, err
}

// writeToken leaves a file that only its owner can read, even if an empty one was there before.
func writeToken(path, token string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if found, err := os.Stat(path); err == nil && found.Mode().IsRegular() {
		if err := os.Chmod(path, 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(path, []byte(token+"\n"), 0o600)
}
