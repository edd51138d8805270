package machine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/nimhall/nimhall/internal/domain/machine"
	"github.com/nimhall/nimhall/protocol"
)

func TestATakebackPutsThePositionAndTheClocksBack(t *testing.T) {
	transcript(t, timed(nim(9), time.Minute, 2*time.Second), `
		listed
		wait 5s
		ada a-1            => moved a-1
		wait 7s
		bo a-2             => moved a-2
		wait 10s
		ada a-5            => moved a-5
		wait 3s
		clocks             => 49s 52s
		ada undoes 2       => takebackasked
		ada undoes 2       => nothing
		wait 4s
		bo undoes 2        => takenback
		clocks             => 57s 55s
		deadline           => in 58s

		# Whatever was sent before it does not act again.
		bo undoes 2        => stale_ply
		ada undoes 2       => stale_ply
		ada a-5 ply=2      => stale_ply
		ada a-1 ply=0      => stale_ply

		# This one takes the reply with it.
		ada undoes 0 knows=1 => takebackasked
		bo undoes 0 knows=1  => takenback
		clocks             => 1m0s 1m0s
		ada a-9 knows=2    => moved a-9, ada wins by no_moves
		ada a-9 ply=0 knows=2 => nothing
		ada undoes 0 knows=2  => match_over
	`)
}

func TestATakebackRestoresWhatTheRulesCarryFromMoveToMove(t *testing.T) {
	setup := nim()
	setup.Game = protocol.Game{Variant: "fibonacci", Heaps: []int64{20}}
	transcript(t, setup, `
		ada a-1          => moved a-1
		bo a-2           => moved a-2
		bo undoes 1      => takebackasked
		ada undoes 1     => takenback
		bo a-3 knows=1   => illegal_move
	`)
}

func TestOnlyOnesOwnLastMoveIsTakenBackAndOnlyWhileTheRequestIsOpen(t *testing.T) {
	transcript(t, nim(9), `
		ada undoes 0    => stale_ply
		ada undoes -2   => stale_ply
		ada a-1         => moved a-1
		bo undoes 0     => stale_ply
		eve undoes 0    => forbidden
		bo declines     => nothing

		# Withdrawn, and turned down.
		ada undoes 0    => takebackasked
		ada declines    => takebackdropped
		bo undoes 0     => stale_ply
		ada undoes 0    => takebackasked
		bo declines     => takebackdropped
		bo undoes 0     => stale_ply

		# It outlasts the reply, but not the asker's next move.
		ada undoes 0    => takebackasked
		bo a-1          => moved a-1
		ada undoes 0    => nothing
		ada a-1         => moved a-1
		bo undoes 0     => stale_ply
		ada undoes 0    => stale_ply

		# The later of two requests stands.
		ada undoes 2    => takebackasked
		bo undoes 1     => takebackasked
		bo undoes 2     => stale_ply
		ada undoes 1    => takenback
	`)
}

func TestAskingIsLimitedAndSavesNoFlag(t *testing.T) {
	transcript(t, timed(nim(9), time.Minute, 0), `
		ada a-1       => moved a-1
		bo a-1        => moved a-1`+strings.Repeat(`
		ada undoes 0  => takebackasked
		bo declines   => takebackdropped`, machine.MaxTakebackRequests)+`
		ada undoes 0  => rate_limited
		bo undoes 1   => takebackasked
		wait 62s
		ada undoes 1  => bo wins by timeout; match_over
	`)
}

func TestThePolicyCanForbidTakebacks(t *testing.T) {
	setup := nim(9)
	setup.Policy.Takebacks = false
	transcript(t, setup, `
		ada a-1      => moved a-1
		ada undoes 0 => forbidden
	`)
}
