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
}

// Update runs decide and commits what it wrote, starting over after each conflict. If decide fails, nothing is written.
// Whatever it decides, it has seen the records as they were at one moment.
func Update(ctx context.Context, store Store, shard Shard, decide func(*Tx) error) error {
	for {
		tx := &Tx{ctx: ctx, store: store, shard: shard}
		err := decide(tx)
		if err == nil && len(tx.steps) > 0 {
			_, err = store.Commit(ctx, shard, &tx.Write)
		} else if !errors.Is(err, ErrUnavailable) {
			err = cmp.Or(tx.verify(), err)
		}
		if !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

// verify does for a transaction that writes nothing what the commit's conditions do for the others.
func (tx *Tx) verify() error {
	if len(tx.conditions) < 2 {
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
	revision, err := load(tx.ctx, tx.store, tx.shard, key, value)
	tx.If(key, revision)
	return revision != Absent, err
}

// Load decodes a JSON record into value, and reports whether there was one.
func Load(ctx context.Context, store Store, shard Shard, key string, value any) (bool, error) {
	revision, err := load(ctx, store, shard, key, value)
	return revision != Absent, err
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

func load(ctx context.Context, store Store, shard Shard, key string, value any) (Revision, error) {
	records, err := store.Get(ctx, shard, key)
	if err != nil || records[0].Revision == Absent {
		return Absent, err
	}
	return records[0].Revision, records[0].Decode(key, value)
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
