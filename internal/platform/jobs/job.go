// Package jobs keeps every future obligation in the store, so that any node can meet it: a flag, a bot's reply, an
// expiry, or the rest of some work that a dead node began. A job is filed and cleared by the commits that it concerns.
package jobs

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
)

const index = "due"

// Never is the time of a job that is not filed.
const Never siteclock.Time = 0

// Job asks that something be looked at. It is filed in the shard of the thing itself, and At is in that shard's time.
type Job struct {
	Kind string // chooses the handler
	ID   string
	At   siteclock.Time
}

// Move adds to the write the steps that refile the job for another time. Either time may be Never.
func (j Job) Move(write *store.Write, to siteclock.Time) {
	if j.At != Never {
		write.IndexRemove(index, j.member())
	}
	if j.At = to; j.At != Never {
		write.IndexAdd(index, j.member())
	}
}

func (j Job) member() string { return j.At.Key() + " " + j.Kind + " " + j.ID }

func parseJob(member string) (Job, error) {
	fields := strings.SplitN(member, " ", 3)
	at, err := strconv.ParseInt(fields[0], 16, 64)
	if err != nil || len(fields) != 3 {
		return Job{}, fmt.Errorf("the job %q is damaged", member)
	}
	return Job{Kind: fields[1], ID: fields[2], At: siteclock.Time(at)}, nil
}
