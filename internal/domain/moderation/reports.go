package moderation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
)

const (
	reportJob = "report"
	// reportLife is how long the reports about a player are kept after the latest.
	reportLife = 30 * 24 * time.Hour
	// maxReporters is how many reports about one player are kept. One more replaces the oldest.
	maxReporters = 50
	reportsShown = 50
	// openIndex has the players with an open report, by the number of those and then by the time of the latest.
	openIndex = "reported"
)

var reasons = []protocol.ReportReason{
	protocol.ReportOffensive, protocol.ReportPersonal, protocol.ReportImpersonation, protocol.ReportAdvertising,
}

func reportsKey(playerID string) string { return "reports/" + playerID }

// reporterIndex has the players whom one player has reported.
func reporterIndex(playerID string) string { return "reporter/" + playerID }

// reports are all that are about one player, oldest first, and at most one by each other player.
type reports struct {
	Reports []report       `json:"reports"`
	Due     siteclock.Time `json:"due"`
}

type report struct {
	By     string                `json:"by"`
	Name   string                `json:"name"`
	Reason protocol.ReportReason `json:"reason"`
	At     time.Time             `json:"at"`
	// RoomID is set if the name is an entrant's.
	RoomID string `json:"room,omitempty"`
	// Dismissed keeps the same player from reporting the same name again.
	Dismissed bool `json:"dismissed,omitempty"`
}

// summary leaves out the subject.
func (r reports) summary() (sum protocol.Report) {
	given := map[protocol.ReportReason]int{}
	for _, one := range r.Reports {
		if one.Dismissed {
			continue
		}
		if !slices.Contains(sum.Names, one.Name) {
			sum.Names = append(sum.Names, one.Name)
		}
		if given[one.Reason]++; given[one.Reason] == 1 {
			sum.Reasons = append(sum.Reasons, one.Reason)
		}
		sum.Count, sum.At = sum.Count+1, one.At
		if sum.RoomID, sum.EntrantName = one.RoomID, ""; one.RoomID != "" {
			sum.EntrantName = one.Name
		}
	}
	slices.SortStableFunc(sum.Reasons, func(a, b protocol.ReportReason) int { return given[b] - given[a] })
	return sum
}

// index adds or removes the entries that lead to the reports.
func (r reports) index(playerID string, change func(index, member string)) {
	for _, one := range r.Reports {
		change(reporterIndex(one.By), playerID)
	}
	if sum := r.summary(); sum.Count > 0 {
		change(openIndex, fmt.Sprintf("%02d%s %s", sum.Count, siteclock.WallKey(sum.At), playerID))
	}
}

// changeReports is the one way to change those about a player. It keeps the indexes and the job in step.
func (s *Service) changeReports(ctx context.Context, playerID string, change func(*reports, siteclock.Reading)) error {
	return s.update(ctx, func(tx *store.Tx, at siteclock.Reading) error {
		before, err := loadOrDiscard[reports](s, tx, reportsKey(playerID))
		after := reports{slices.Clone(before.Reports), before.Due}
		if change(&after, at); err != nil || slices.Equal(after.Reports, before.Reports) {
			return err
		}
		before.index(playerID, tx.IndexRemove)
		after.index(playerID, tx.IndexAdd)
		if len(after.Reports) > 0 {
			tx.Save(reportsKey(playerID), after)
		} else {
			tx.Delete(reportsKey(playerID))
			after.Due = jobs.Never
		}
		jobs.Job{Kind: reportJob, ID: playerID, At: before.Due}.Move(&tx.Write, after.Due)
		return nil
	})
}

// Report tells the moderators of a player's present name. A second report of that name by the same player changes nothing.
func (s *Service) Report(ctx context.Context, reporterID, playerID string, reason protocol.ReportReason) error {
	reported, err := s.cfg.Players.Find(ctx, playerID)
	if err != nil {
		return err
	}
	return s.file(ctx, playerID, report{By: reporterID, Name: reported.Name, Reason: reason})
}

// ReportEntrant is [Service.Report] by a member of a room, for a name that they see there.
func (s *Service) ReportEntrant(ctx context.Context, reporterID, roomID, entrantID string, reason protocol.ReportReason) error {
	playerID, name, err := s.cfg.Rooms.Identify(ctx, reporterID, roomID, entrantID)
	if err != nil {
		return err
	}
	return s.file(ctx, playerID, report{By: reporterID, Name: name, Reason: reason, RoomID: roomID})
}

func (s *Service) file(ctx context.Context, playerID string, filed report) error {
	if !slices.Contains(reasons, filed.Reason) {
		return refuse.BadRequest(words.New("moderation.bad-reason", "given", typed.Quote(filed.Reason, 40)))
	} else if filed.By == playerID {
		return refuse.BadRequest(words.New("moderation.own-name"))
	}
	err := s.changeReports(ctx, playerID, func(r *reports, at siteclock.Reading) {
		if slices.ContainsFunc(r.Reports, func(old report) bool { return old.By == filed.By && old.Name == filed.Name }) {
			return
		}
		r.remove(filed.By)
		filed.At = at.Wall.UTC().Truncate(time.Millisecond)
		r.Reports = append(r.Reports, filed)
		r.Reports, r.Due = r.Reports[max(0, len(r.Reports)-maxReporters):], at.Now.Add(reportLife)
	})
	// If the erasure of either has come and gone meanwhile, its work is done here.
	for _, id := range []string{playerID, filed.By} {
		if _, gone := s.cfg.Players.Find(ctx, id); errors.Is(gone, player.ErrNoPlayer) {
			err = errors.Join(err, s.Erase(ctx, id))
		}
	}
	return err
}

func (r *reports) remove(reporterID string) {
	r.Reports = slices.DeleteFunc(r.Reports, func(one report) bool { return one.By == reporterID })
}

// CountReported returns how many players have an open report.
func (s *Service) CountReported(ctx context.Context) (int, error) {
	return s.cfg.Store.Count(ctx, store.Site, openIndex, store.Span{})
}

// Reports returns the open ones, about those whom most have reported first.
func (s *Service) Reports(ctx context.Context) (list protocol.ReportList, err error) {
	ids, err := s.cfg.Store.Range(ctx, store.Site, openIndex, store.Span{Reverse: true, Limit: reportsShown})
	if err != nil {
		return list, err
	}
	for i, entry := range ids {
		_, ids[i], _ = strings.Cut(entry, " ")
	}
	subjects, err := s.inspectAll(ctx, ids)
	if err != nil {
		return list, err
	}
	list.Reports = []protocol.Report{}
	for i, subject := range subjects {
		about, err := s.reportsAbout(ctx, ids[i])
		if err != nil {
			return list, err
		}
		sum := about.summary()
		if sum.Subject = subject; subject.ID != "" && sum.Count > 0 {
			list.Reports = append(list.Reports, sum)
		}
	}
	if list.Total = len(list.Reports); len(ids) == reportsShown {
		list.Total, err = s.CountReported(ctx)
	}
	return list, err
}

func (s *Service) reportsAbout(ctx context.Context, playerID string) (reports, error) {
	found, err := store.LoadAll[reports](ctx, s.cfg.Store, store.Site, []string{reportsKey(playerID)}, s.reportDamage)
	if len(found) == 0 {
		return reports{}, err
	}
	return found[0], nil
}

// Dismiss sets the open reports about a player aside, if there are any.
func (s *Service) Dismiss(ctx context.Context, by Actor, playerID string) error {
	if uuid.Validate(playerID) != nil {
		return player.ErrNoPlayer
	}
	var names []string
	err := s.changeReports(ctx, playerID, func(r *reports, _ siteclock.Reading) {
		names = append(names, r.summary().Names...) // a resent commit finds none the second time
		for i := range r.Reports {
			r.Reports[i].Dismissed = true
		}
	})
	if err != nil || len(names) == 0 {
		return err
	}
	return s.log(ctx, by, action{Kind: protocol.ActionDismiss, PlayerID: playerID, Name: names[len(names)-1]})
}

func (s *Service) dropReportsAbout(ctx context.Context, playerID string) error {
	return s.changeReports(ctx, playerID, func(r *reports, _ siteclock.Reading) { r.Reports = nil })
}

// dropReportsIn drops those about a player's name in one room, or with no room given about their own.
func (s *Service) dropReportsIn(ctx context.Context, roomID, playerID string) error {
	return s.changeReports(ctx, playerID, func(r *reports, _ siteclock.Reading) {
		r.Reports = slices.DeleteFunc(r.Reports, func(one report) bool { return one.RoomID == roomID })
	})
}

func (s *Service) dropReportsBy(ctx context.Context, reporterID string) error {
	ids, err := s.cfg.Store.Range(ctx, store.Site, reporterIndex(reporterID), store.Span{})
	for _, id := range ids {
		err = errors.Join(err, s.changeReports(ctx, id, func(r *reports, _ siteclock.Reading) { r.remove(reporterID) }))
	}
	return err
}

func (s *Service) expireReports(ctx context.Context, job jobs.Job) error {
	err := s.changeReports(ctx, job.ID, func(r *reports, _ siteclock.Reading) {
		if r.Due == job.At {
			r.Reports = nil
		}
	})
	if err != nil {
		return err
	}
	return s.update(ctx, func(tx *store.Tx, _ siteclock.Reading) error {
		job.Move(&tx.Write, jobs.Never) // which a damaged record has not done
		return nil
	})
}
