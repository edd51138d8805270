package player

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	minPasswordLength = 8
	maxPasswordLength = 200

	// maxHashes bounds the memory and the cores that a crowd signing in takes from the matches.
	maxHashes   = 2
	maxHashWait = 10 * time.Second
)

// hash is an argon2id hash. It is stored with its costs, so that a later version can raise them.
type hash struct {
	memory, passes uint32
	salt, key      []byte
}

const hashHead = "$argon2id$v=19$m=%d,t=%d,p=1$"

var hashBytes = base64.RawStdEncoding

func (h hash) String() string {
	return fmt.Sprintf(hashHead, h.memory, h.passes) + hashBytes.EncodeToString(h.salt) + "$" + hashBytes.EncodeToString(h.key)
}

func parseHash(text string) (h hash, err error) {
	var rest string
	_, headErr := fmt.Sscanf(text, hashHead+"%s", &h.memory, &h.passes, &rest)
	salt, key, _ := strings.Cut(rest, "$")
	var saltErr, keyErr error
	h.salt, saltErr = hashBytes.DecodeString(salt)
	h.key, keyErr = hashBytes.DecodeString(key)
	if errors.Join(headErr, saltErr, keyErr) != nil || len(h.key) == 0 || h.passes == 0 {
		return h, errors.New("a stored password hash is damaged")
	}
	return h, nil
}

// derive normalizes the password, since keyboards differ in how they write one accented letter.
func (d *Directory) derive(ctx context.Context, password string, like hash) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, maxHashWait)
	defer cancel()
	select {
	case d.hashing <- struct{}{}:
		defer func() { <-d.hashing }()
		return argon2.IDKey([]byte(norm.NFKC.String(password)), like.salt, like.passes, like.memory, 1, 32), nil
	case <-ctx.Done():
		return nil, protocol.Refuse(protocol.RateLimited, words.New("account.busy"))
	}
}

func checkNewPassword(password string) error {
	switch length := utf8.RuneCountInString(norm.NFKC.String(password)); {
	case length < minPasswordLength:
		return protocol.Refuse(protocol.BadRequest, words.New("account.password-too-short", "least", minPasswordLength))
	case length > maxPasswordLength:
		return protocol.Refuse(protocol.TooLarge, words.New("account.password-too-long", "most", maxPasswordLength))
	}
	return nil
}

// hashPassword uses 19 MiB and two passes.
func (d *Directory) hashPassword(ctx context.Context, password string) (string, error) {
	if err := checkNewPassword(password); err != nil {
		return "", err
	}
	h := hash{memory: 19 << 10, passes: 2, salt: make([]byte, 16)}
	_, _ = rand.Read(h.salt) // never fails
	var err error
	h.key, err = d.derive(ctx, password, h)
	return h.String(), err
}

// checkPassword returns wrong if the password is not the one that was hashed.
func (d *Directory) checkPassword(ctx context.Context, password, hashed string, wrong error) error {
	stored, err := parseHash(hashed)
	if err != nil {
		return err
	}
	key, err := d.derive(ctx, password, stored)
	if err == nil && subtle.ConstantTimeCompare(key, stored.key) == 0 {
		return wrong
	}
	return err
}
