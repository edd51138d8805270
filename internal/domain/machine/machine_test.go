package machine_test

import (
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/internal/testkit/check"
	"github.com/nimhall/nimhall/protocol"
)

func TestAMatchFromStartToEnd(t *testing.T) {
	transcript(t, nim(3, 5), `
		duty            => list
		listed
		duty            => none
		deadline        => in 168h0m0s

		eve a-1         => forbidden
		bo a-1          => not_your_turn
		ada a-1 ply=1   => stale_ply
		ada a-4         => illegal_move
		ada A-3         => moved a-3
		ada a-3 ply=0   => nothing
		ada A-3 ply=0   => nothing
		ada a-2 ply=0   => stale_ply
		bo b-5          => moved b-5, bo wins by no_moves

		bo b-5 ply=1    => nothing
		ada a-1         => match_over
		ada resigns     => match_over
		duty            => settle
		deadline        => in 2s
		settled
		deadline        => never
	`)
}

func TestTheLastCounterLosesInMiserePlay(t *testing.T) {
	setup := nim(1)
	setup.Game.Misere = true
	transcript(t, setup, `ada a-1 => moved a-1, bo wins by no_moves`)
}

func TestClocksRunFromWhenThePlayersAreTold(t *testing.T) {
	transcript(t, timed(nim(9), time.Minute, 2*time.Second), `
		wait 3s
		listed
		clocks     => 1m0s 1m0s
		wait 5s
		clocks     => 55s 1m0s
		ada a-1    => moved a-1
		wait 7s
		bo resigns => ada wins by resign
		wait 1h
		clocks     => 57s 53s
	`)
}

func TestASecondMoverWhoIsToldLateIsChargedFromThen(t *testing.T) {
	transcript(t, timed(nim(9), time.Minute, 0), `
		ada a-1 => moved a-1
		wait 5m
		duty    => list
		listed
		clocks  => 1m0s 1m0s
	`)
}

func TestLagIsRefundedFromACappedQuota(t *testing.T) {
	transcript(t, timed(nim(100), time.Minute, 0), `
		# A refund is never more than the turn took.
		wait 50ms
		ada a-1 lag=900ms => moved a-1
		clocks            => 1m0s 1m0s

		# The quota is 2 s. It gives at most 1 s a move, and regains 0.3 s with each.
		wait 2s
		bo a-1 lag=1h     => moved a-1
		clocks            => 1m0s 59s
		ada a-1           => moved a-1
		wait 2s
		bo a-1 lag=1h     => moved a-1
		clocks            => 1m0s 58s
		ada a-1           => moved a-1
		wait 2s
		bo a-1 lag=1h     => moved a-1
		clocks            => 1m0s 56.6s
		ada a-1           => moved a-1
		wait 2s
		bo a-1 lag=1h     => moved a-1
		clocks            => 1m0s 54.9s
	`)
}

func TestAFlagWaitsForAMoveThatWasSentInTime(t *testing.T) {
	transcript(t, timed(nim(100), 5*time.Second, 0), `
		listed
		deadline          => in 6s
		wait 5.3s
		flag              => nothing
		bo a-1            => not_your_turn
		ada a-1 lag=400ms => moved a-1
		clocks            => 100ms 5s
		bo a-1            => moved a-1
		wait 600ms
		ada a-1 lag=400ms => bo wins by timeout; match_over
	`)
	transcript(t, timed(nim(100), 5*time.Second, 0), `
		listed
		ada a-1     => moved a-1
		bo a-1      => moved a-1
		wait 6s
		duty        => flag
		bo resigns  => bo wins by timeout; match_over
	`)
}

func TestTimeInsideTheServerIsChargedToNobody(t *testing.T) {
	transcript(t, timed(nim(100), 5*time.Second, 0), `
		listed
		wait 8s
		ada a-1 queued=4s => moved a-1
		clocks            => 1s 5s
		wait 3s
		announced         => delayed
		clocks            => 1s 5s
		deadline          => in 6s
	`)
}

func TestOneWhoNeverMovedAbortsIfThePolicyAllows(t *testing.T) {
	transcript(t, timed(nim(9), time.Second, 0), `
		listed
		ada a-1  => moved a-1
		wait 2s
		flag     => aborted
		settled
		deadline => in 24h0m0s
		wait 24h
		duty     => discard
	`)
	strict := timed(nim(9), time.Second, 0)
	strict.Policy.Abortable = false
	transcript(t, strict, `
		wait 2s
		flag => bo wins by timeout
	`)
}

func TestATimedMatchIsAbandonedByAbsence(t *testing.T) {
	transcript(t, timed(nim(9), 8*time.Minute, 0), `
		listed
		ada a-1  => moved a-1
		bo a-1   => moved a-1
		# A quarter of the initial time.
		deadline => in 2m0s
		wait 2m
		duty     => judge an absence
		seen 30s => sighted
		deadline => in 1m30s
		wait 90s
		seen 2m  => bo wins by abandoned
	`)
}

func TestInAnUntimedMatchOnlyAMoveCountsAsBeingThere(t *testing.T) {
	transcript(t, nim(9), `
		listed
		ada a-1  => moved a-1
		bo a-1   => moved a-1
		wait 167h
		seen 0s  => nothing
		wait 1h
		seen 0s  => bo wins by abandoned
	`)
}

func TestAJobThatComesEarlyIsMoved(t *testing.T) {
	transcript(t, timed(nim(9), 20*time.Second, 0), `
		listed
		wait 10s
		ada a-1 => moved a-1
		wait 10.9s
		duty    => none
		wait 100ms
		duty    => reschedule
	`)
}

func TestABotIsOwedItsMoveAndNeverFlags(t *testing.T) {
	setup := timed(nim(9), time.Second, 0)
	setup.Players[0].Level = "perfect"
	transcript(t, setup, `
		listed
		wait 1m
		duty    => move the bot
		flag    => nothing
		ada a-1 => moved a-1
	`)
}

func TestAClosedPlayerResignsAndLosesTheirName(t *testing.T) {
	transcript(t, nim(9), `
		bo says hello => said
		bo says hello => nothing
		bo closed     => ada wins by resign, erased
		bo closed     => nothing
		ada closed    => erased
		ada says oops => said
	`)
}

func TestAStateIsNeverChangedByALaterOne(t *testing.T) {
	start, err := (*machine.State)(nil).Apply(machine.Started{Setup: nim(9)}, machine.Moved{Move: "a-1"}, machine.Said{})
	check.OK(t, err)
	one, err := start.Apply(machine.Moved{Move: "a-2"}, machine.Said{Remark: machine.Remark{PhraseID: "one"}})
	check.OK(t, err)
	other, err := start.Apply(machine.Moved{Move: "a-3"}, machine.Said{Remark: machine.Remark{PhraseID: "other"}},
		machine.Ended{Result: protocol.Result{Reason: protocol.Aborted}}, machine.Erased{})
	check.OK(t, err)
	check.Equal(t, [][]string{start.Moves.All(), one.Moves.All(), other.Moves.All()}, [][]string{{"a-1"}, {"a-1", "a-2"}, {"a-1", "a-3"}})
	check.Equal(t, []bool{one.Talk[1].PhraseID == "one", one.Players[0].Erased}, []bool{true, false})
	check.Equal(t, []bool{one.Moves.Continues(start.Moves), one.Moves.Continues(other.Moves), start.Moves.Continues(one.Moves)}, []bool{true, false, false})
}
