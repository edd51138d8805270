package room

import (
	"context"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/work"
)

// These read many of a room's records at once, outside any transaction.

// costlyRecords is the number from which decoding them counts as costly work.
const costlyRecords = 100

// readAll returns those of the records that exist and can be read, in order. The caller must not change them.
func readAll[T any](ctx context.Context, s *Service, roomID string, keys []string) ([]*T, error) {
	records, err := s.cfg.Store.Get(ctx, store.ShardOf(roomID), keys...)
	if err != nil {
		return nil, err
	}
	decode := func() (values []*T, _ error) {
		for i, record := range records {
			if record.Revision == store.Absent {
				continue
			}
			value, known := s.decoded.get(keys[i], record.Revision).(*T)
			if !known {
				value = new(T)
				if err := record.Decode(keys[i], value); err != nil {
					s.cfg.Faults.Report("room", keys[i], err)
					continue
				}
				s.decoded.put(keys[i], record.Revision, value)
			}
			values = append(values, value)
		}
		return values, nil
	}
	if len(keys) < costlyRecords {
		return decode()
	}
	return work.Do(ctx, s.cfg.Work, decode)
}

// readIndexed returns the records that an index of the room leads to.
func readIndexed[T any](ctx context.Context, s *Service, roomID, index string, span store.Span, keyOf func(string) string) ([]*T, error) {
	members, err := s.cfg.Store.Range(ctx, store.ShardOf(roomID), index, span)
	if err != nil {
		return nil, err
	}
	for i, member := range members {
		members[i] = keyOf(member)
	}
	return readAll[T](ctx, s, roomID, members)
}

// roster is all who are or were entrants, in the order of their coming.
type roster []*entrantRecord

func (s *Service) readRoster(ctx context.Context, roomID string) (roster, error) {
	return readIndexed[entrantRecord](ctx, s, roomID, rosterIndex(roomID), store.Span{}, func(entry string) string {
		_, id, _ := strings.Cut(entry, " ")
		return entrantKey(roomID, id)
	})
}

// present returns those who are in the room.
func (r roster) present() (in roster) {
	for _, e := range r {
		if e.isIn() {
			in = append(in, e)
		}
	}
	return in
}

// readOpenDuels returns those that are not over, of the contests before one, or with 0 of all.
func (s *Service) readOpenDuels(ctx context.Context, roomID string, beforeContest int) ([]*duelRecord, error) {
	var span store.Span
	if beforeContest > 0 {
		span.To = duelID{Contest: beforeContest}.String()
	}
	duels, err := readIndexed[duelRecord](ctx, s, roomID, openIndex(roomID), span, func(id string) string {
		return "duel/" + roomID + "/" + id
	})
	return slices.DeleteFunc(duels, func(d *duelRecord) bool { return d.Over }), err
}

// readDuels returns up to so many of a contest's duels, after a number.
func (s *Service) readDuels(ctx context.Context, roomID string, c *contestRecord, after, most int) ([]*duelRecord, error) {
	var keys []string
	for number := after + 1; number <= min(c.Duels, after+most); number++ {
		keys = append(keys, duelKey(roomID, duelID{c.Number, number}))
	}
	return readAll[duelRecord](ctx, s, roomID, keys)
}

// scores are those of one contest, by entrant.
type scores map[string]*scoreRecord

// of returns an empty score for an entrant who has none yet.
func (s scores) of(entrantID string) *scoreRecord {
	if score, has := s[entrantID]; has {
		return score
	}
	return &scoreRecord{EntrantID: entrantID}
}

func (s *Service) readScores(ctx context.Context, roomID string, contest int, entrants roster) (scores, error) {
	keys := make([]string, len(entrants))
	for i, e := range entrants {
		keys[i] = scoreKey(roomID, contest, e.ID)
	}
	records, err := readAll[scoreRecord](ctx, s, roomID, keys)
	found := scores{}
	for _, score := range records {
		found[score.EntrantID] = score
	}
	return found, err
}
