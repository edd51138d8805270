package room

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const (
	codeLength = 6
	// codeAlphabet lacks all that are taken for one another, such as 0 and O or 5 and S. It has no vowels, so that a code
	// spells no word.
	codeAlphabet = "34679CDFHJKMNPQRTVWX"
)

func newCode(rng *rand.Rand) string {
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[rng.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// CleanCode returns a code as it is stored, from one as people type it: in any case and width, with any spaces or dashes.
func CleanCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed))
}

// codePointer returns the place of the record that leads from a code to its room.
func codePointer(code string) (store.Shard, string) { return store.ShardOf(code), "code/" + code }

// Resolve returns the id of the room that has a clean code.
func (s *Service) Resolve(ctx context.Context, code string) (roomID string, err error) {
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", errNoCode
	}
	shard, key := codePointer(code)
	if _, err = store.Load(ctx, s.cfg.Store, shard, key, &roomID); err == nil {
		err = s.update(ctx, roomID, func(t *tx) error {
			_, err := t.room()
			return err
		})
	}
	if errors.Is(err, errNoRoom) {
		return "", errNoCode
	}
	return roomID, err
}

var errNoCode error = protocol.Refuse(protocol.NotFound, words.New("room.wrong-code"))

// takeCode returns a new code that leads to a room. If the room is then never stored, the code leads nowhere for good,
// which costs one of 64 million.
func (s *Service) takeCode(ctx context.Context, roomID string) (string, error) {
	for {
		code := newCode(s.cfg.Rand)
		shard, key := codePointer(code)
		var write store.Write
		write.If(key, store.Absent)
		write.Save(key, roomID)
		if _, err := s.cfg.Store.Commit(ctx, shard, &write); !errors.Is(err, store.ErrConflict) {
			return code, err
		}
	}
}

func (s *Service) freeCode(ctx context.Context, r *roomRecord) error {
	shard, key := codePointer(r.Code)
	return store.Update(ctx, s.cfg.Store, shard, func(tx *store.Tx) error {
		var roomID string
		_, err := tx.Load(key, &roomID)
		if roomID == r.ID {
			tx.Delete(key)
		}
		return err
	})
}
