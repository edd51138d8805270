package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// Tx is an optimistic transaction on the JSON records of one shard: its write depends on all that it has loaded.
type Tx struct {
	Write
	ctx   context.Context
	store Store
	shard Shard
	// memory may be nil. It is asked only while trusting, and recalled says that it has answered.
	memory             *Memory
	trusting, recalled bool
}

// An Updater is [Update] or [Memory.Update].
type Updater func(ctx context.Context, store Store, shard Shard, decide func(*Tx) error) error

// Update runs decide and commits what it wrote, starting over after each conflict. If decide fails, nothing is written.
// Whatever it decides, it has seen the records as they were at one moment.
func Update(ctx context.Context, store Store, shard Shard, decide func(*Tx) error) error {
	return update(Tx{ctx: ctx, store: store, shard: shard}, decide)
}

func update(blank Tx, decide func(*Tx) error) error {
	for ; ; blank.trusting = false {
		tx := new(blank)
		err := decide(tx)
		if err == nil && len(tx.steps) > 0 {
			err = tx.commit()
		} else if !errors.Is(err, ErrUnavailable) {
			err = cmp.Or(tx.verify(), err)
		}
		if !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

func (tx *Tx) commit() error {
	revision, err := tx.store.Commit(tx.ctx, tx.shard, &tx.Write)
	if err == nil && tx.memory != nil {
		tx.memory.noteCommit(tx.shard, &tx.Write, revision)
	}
	return err
}

// verify does for a transaction that writes nothing what the commit's conditions do for the others.
func (tx *Tx) verify() error {
	if len(tx.conditions) < 2 && !tx.recalled {
		return nil
	}
	keys := make([]string, len(tx.conditions))
	for i, condition := range tx.conditions {
		keys[i] = condition.key
	}
	records, err := tx.store.Get(tx.ctx, tx.shard, keys...)
	for i, record := range records {
		if err == nil && record.Revision != tx.conditions[i].revision {
			return ErrConflict
		}
	}
	return err
}

// Load decodes a record into value, and reports whether there was one. It does not see the transaction's own writes.
func (tx *Tx) Load(key string, value any) (bool, error) {
	record, err := tx.read(key)
	if tx.If(key, record.Revision); err != nil || record.Revision == Absent {
		return false, err
	}
	return true, record.Decode(key, value)
}

func (tx *Tx) read(key string) (Record, error) {
	if tx.trusting {
		if record, known := tx.memory.recall(tx.shard, key); known {
			tx.recalled = true
			return record, nil
		}
	}
	records, err := tx.store.Get(tx.ctx, tx.shard, key)
	if err != nil {
		return Record{}, err
	}
	if tx.memory != nil {
		tx.memory.note(tx.shard, key, records[0])
	}
	return records[0], nil
}

// Load decodes a JSON record into value, and reports whether there was one.
func Load(ctx context.Context, store Store, shard Shard, key string, value any) (bool, error) {
	records, err := store.Get(ctx, shard, key)
	if err != nil || records[0].Revision == Absent {
		return false, err
	}
	return true, records[0].Decode(key, value)
}

// LoadAll decodes those of the JSON records that exist, in the order of their keys. It leaves out a damaged one, after
// passing its key and its error to skip.
func LoadAll[T any](ctx context.Context, store Store, shard Shard, keys []string, skip func(string, error)) ([]T, error) {
	records, err := store.Get(ctx, shard, keys...)
	if err != nil {
		return nil, err
	}
	values := make([]T, 0, len(keys))
	for i, record := range records {
		if record.Revision == Absent {
			continue
		}
		var value T
		if err := record.Decode(keys[i], &value); err != nil {
			skip(keys[i], err)
		} else {
			values = append(values, value)
		}
	}
	return values, nil
}

// Save puts a value as JSON. The value must be of a type that always encodes.
func (w *Write) Save(key string, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("store: record %s cannot be encoded: %v", key, err))
	}
	w.Put(key, data)
}

// Decode reads a JSON record. It refuses a field that value lacks, which saving value would silently drop.
func (r Record) Decode(key string, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(r.Value))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return Damaged(key, err)
	}
	return nil
}

// Damaged returns an [ErrDamaged] for a record. The cause is quoted and not wrapped: it may be a coded error, which
// would blame the client for damage in the store.
func Damaged(key string, cause error) error {
	return fmt.Errorf("%w: %s: %s", ErrDamaged, key, cause.Error())
}
