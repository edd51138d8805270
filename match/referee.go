package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/google/uuid"

	"github.com/nimhall/nimhall/internal/domain/home"
	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/domain/matchlog"
	"github.com/nimhall/nimhall/internal/domain/matchview"
	"github.com/nimhall/nimhall/internal/domain/player"
	"github.com/nimhall/nimhall/internal/platform/fault"
	"github.com/nimhall/nimhall/internal/platform/jobs"
	"github.com/nimhall/nimhall/internal/platform/siteclock"
	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/platform/task"
	"github.com/nimhall/nimhall/internal/platform/work"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// Config is what a Referee works with.
type Config struct {
	Store   store.Store
	Clock   *siteclock.Clock
	Players *player.Directory
	Jobs    *jobs.Runner
	Work    *work.Queue
	Tasks   *task.Group
	Faults  *fault.Reporter
	Rand    *rand.Rand // for the bots; safe for concurrent use
}

// Origin is something that starts matches, and has more to do when one ends.
type Origin interface {
	// Finished is called for each of its matches until one call has succeeded, perhaps by several nodes at once.
	Finished(ctx context.Context, match *machine.State) error
	// MayReview refuses a player, or with no id a visitor, who must not see the verdicts on a finished match.
	MayReview(ctx context.Context, match *machine.State, playerID string) error
	// GoesOn reports whether a finished match is the first of two that belong together, and the second is not yet over.
	GoesOn(ctx context.Context, match *machine.State) (bool, error)
}

// Referee is one node's way to every match. It holds nothing that the store lacks, so any node can take over from it.
type Referee struct {
	cfg Config
	// nodeID tells this referee from those of other nodes.
	nodeID  home.Node
	origins map[string]Origin

	mu       sync.Mutex
	replicas map[string]*replica
}

// jobsAtOnce is high, because a match's job waits for the store far more than it computes.
const jobsAtOnce = 256

// NewReferee returns a referee, and gives the job runner its handler.
func NewReferee(cfg Config) *Referee {
	r := &Referee{cfg: cfg, nodeID: home.NewNode(cfg.Rand.Uint64()), origins: map[string]Origin{}, replicas: map[string]*replica{}}
	cfg.Jobs.Handle(matchlog.JobKind, jobsAtOnce, r.runJob)
	cfg.Clock.Watch(r.correctClocks)
	cfg.Clock.LagUnless(r.hasRunningClock)
	return r
}

// AddOrigin says whom to tell of the end of each match whose origin is of a kind. It must be called before any is.
func (r *Referee) AddOrigin(kind string, origin Origin) { r.origins[kind] = origin }

// ErrNoMatch says that a match has been deleted, or never existed.
var ErrNoMatch error = protocol.Refuse(protocol.NotFound, words.New("match.not-found"))

// IsLost reports whether an error says that a match is missing or cannot be read, so that trying again will not help.
func IsLost(err error) bool { return errors.Is(err, ErrNoMatch) || errors.Is(err, store.ErrDamaged) }

// Find returns a match as it is stored. It waits for no command, and delays none.
func (r *Referee) Find(ctx context.Context, id string) (found matchview.Moment, err error) {
	err = r.with(id, func(rep *replica) error {
		if err := rep.refresh(ctx); err != nil {
			return err
		}
		if found = rep.moment(); found.State == nil {
			return ErrNoMatch
		}
		return nil
	})
	return found, err
}

var errNoReviewYet = protocol.Refuse(protocol.MatchRunning, words.New("match.no-review-yet"))

// FindToReview is Find for a match whose moves are about to be judged, which must not help a player.
func (r *Referee) FindToReview(ctx context.Context, id, playerID string) (matchview.Moment, error) {
	found, err := r.Find(ctx, id)
	if err != nil {
		return found, err
	}
	if origin, known := r.origins[found.Origin.Kind]; known {
		err = origin.MayReview(ctx, found.State, playerID)
	}
	if err == nil && found.Running() {
		err = errNoReviewYet
	}
	return found, err
}

// ErrWithheld says that a match's verdicts are not to be offered to a player yet.
var ErrWithheld = errors.New("the verdicts are withheld")

// FindConcluded is FindToReview for verdicts that the player has not asked for. It fails with [ErrWithheld] where that
// would refuse, and also while they would give away who has the winning side in a match that is still to be decided.
func (r *Referee) FindConcluded(ctx context.Context, id, playerID string) (*machine.State, error) {
	found, err := r.FindToReview(ctx, id, playerID)
	withheld := protocol.CodeOf(err) == protocol.Forbidden || errors.Is(err, errNoReviewYet)
	if err == nil {
		if origin, known := r.origins[found.Origin.Kind]; known {
			withheld, err = origin.GoesOn(ctx, found.State)
		}
	}
	if withheld {
		return nil, ErrWithheld
	} else if err != nil {
		return nil, err
	}
	return found.State, nil
}

// hasRunningClock reports whether a timed match that is in use on this node is running.
func (r *Referee) hasRunningClock() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, rep := range r.replicas {
		if s := rep.state(); s.Running() && s.Clock != nil {
			return true
		}
	}
	return false
}

// with keeps a match's replica in memory while something is done with it.
func (r *Referee) with(id string, use func(*replica) error) error {
	if uuid.Validate(id) != nil {
		return ErrNoMatch
	}
	rep := r.acquire(id)
	defer r.release(rep)
	return use(rep)
}

func (r *Referee) acquire(id string) *replica {
	r.mu.Lock()
	defer r.mu.Unlock()
	rep := r.replicas[id]
	if rep == nil {
		rep = newReplica(r, id)
		r.replicas[id] = rep
	}
	rep.users++
	return rep
}

func (r *Referee) release(rep *replica) {
	r.mu.Lock()
	rep.users--
	unused := rep.users == 0
	if unused {
		delete(r.replicas, rep.id)
	}
	r.mu.Unlock()
	if unused {
		rep.close()
	}
}

// inBackground does something with a match that nobody waits for, and keeps its replica in memory from now until then.
// It takes no lock but the referee's own.
func (r *Referee) inBackground(id string, use func(context.Context, *replica) error) {
	rep := r.acquire(id)
	r.cfg.Tasks.Go(func(ctx context.Context) {
		defer r.release(rep)
		r.cfg.Faults.Contain("match", id, func() error { return withoutRoutine(use(ctx, rep)) })
	})
}

// withoutRoutine drops the errors of background work that need no report: the match has gone or moved on meanwhile, the
// costly work will be asked for again, or a record is damaged, which the load or the match's job reports.
func withoutRoutine(err error) error {
	if protocol.CodeOf(err) != "" || errors.Is(err, work.ErrBusy) || errors.Is(err, store.ErrDamaged) {
		return nil
	}
	return err
}
