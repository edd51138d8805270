package matchlog

import (
	"strings"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

// Each shard lists its own matches. An entry is a real time, as [siteclock.WallKey] writes it, and an id.
const (
	// LiveIndex has the running public matches, by their start.
	LiveIndex = "live"
	// FinishedIndex has the settled matches that were not aborted, by their end. It is kept with or without a retention,
	// so that one can be set later.
	FinishedIndex = "finished"
	// JobKind is that of the job which every match with a deadline has.
	JobKind = "match"
)

// IDOf returns the match of an entry in either index.
func IDOf(entry string) string {
	_, id, _ := strings.Cut(entry, " ")
	return id
}

func liveEntry(s *machine.State) string {
	if !s.Running() || !s.Policy.Public {
		return ""
	}
	return siteclock.WallKey(s.StartedAt) + " " + s.ID
}

func finishedEntry(s *machine.State) string {
	if s == nil || !s.Settled || s.Aborted() {
		return ""
	}
	return siteclock.WallKey(s.End.EndedAt) + " " + s.ID
}

// Reindex adds the steps that keep the indexes and the job in step with a match. Either state may be nil.
func Reindex(write *store.Write, id string, before, after *machine.State) {
	if before.Running() != after.Running() {
		replace(write, LiveIndex, liveEntry(before), liveEntry(after))
	}
	replace(write, FinishedIndex, finishedEntry(before), finishedEntry(after))
	if was, is := dueOf(before), dueOf(after); was != is {
		jobs.Job{Kind: JobKind, ID: id, At: was}.Move(write, is)
	}
}

func replace(write *store.Write, index, old, entry string) {
	if old != entry && old != "" {
		write.IndexRemove(index, old)
	}
	if old != entry && entry != "" {
		write.IndexAdd(index, entry)
	}
}

func dueOf(s *machine.State) siteclock.Time {
	if s == nil {
		return jobs.Never
	}
	return s.Due
}
