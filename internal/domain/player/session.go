package player

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Session is a player who has shown a valid token.
type Session struct {
	protocol.Player
	// Moderator is as of when the token was shown.
	Moderator bool
	digest    string
}

var errBadToken = protocol.Refuse(protocol.Unauthorized, words.New("account.bad-token"))

// newToken starts with the player's id, so that one read of their record checks it.
func newToken(id string) string { return id + "." + rand.Text() }

// Digest is all that is stored of a token. Tokens are random, so a fast hash is enough.
func Digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// storedSession is a valid token.
type storedSession struct {
	Digest string `json:"digest"`
}

func (r *record) hasSession(digest string) bool {
	return slices.Contains(r.Sessions, storedSession{digest})
}

// maxSessions is how many devices one player can be signed in on. One more signs the oldest out.
const maxSessions = 20

func (r *record) addSession(tx *store.Tx, id, token string) {
	if !r.hasSession(Digest(token)) {
		r.Sessions = append(r.Sessions, storedSession{Digest(token)})
	}
	if len(r.Sessions) > maxSessions {
		r.keepSessions(tx, id, r.Sessions[1:])
	}
}

// keepSessions ends all other sessions, and has their sockets closed.
func (r *record) keepSessions(tx *store.Tx, id string, kept []storedSession) {
	r.Sessions = kept
	notify(&tx.Write, id, Notice{Recheck: true})
}

// Authenticate returns the session that a token stands for.
func (d *Directory) Authenticate(ctx context.Context, token string) (*Session, error) {
	id, _, _ := strings.Cut(token, ".")
	id = strings.Clone(id) // so that the session does not keep the token in memory
	player, err := d.load(ctx, id)
	if err != nil && !errors.Is(err, ErrNoPlayer) {
		return nil, err
	}
	session := &Session{Player: d.show(id, &player), Moderator: player.Moderator, digest: Digest(token)}
	if !player.hasSession(session.digest) {
		return nil, errBadToken
	}
	return session, nil
}

// Verify checks that a session has not ended since it was authenticated.
func (d *Directory) Verify(ctx context.Context, session *Session) error {
	player, err := d.load(ctx, session.ID)
	if errors.Is(err, ErrNoPlayer) || err == nil && !player.hasSession(session.digest) {
		return errBadToken
	}
	return err
}

// SignOut ends a session on every node.
func (d *Directory) SignOut(ctx context.Context, session *Session) error {
	return d.update(ctx, session.ID, func(tx *store.Tx, player *record) error {
		others := slices.DeleteFunc(player.Sessions, func(s storedSession) bool { return s.Digest == session.digest })
		player.keepSessions(tx, session.ID, others)
		return nil
	})
}
