// Package refuse makes protocol errors from messages, and lets one refusal repeat another.
package refuse

import (
	"errors"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

// BadRequest refuses input that makes no sense.
func BadRequest(why words.Text) error { return protocol.Refuse(protocol.BadRequest, why) }

// TooLarge refuses input that is past a limit.
func TooLarge(why words.Text) error { return protocol.Refuse(protocol.TooLarge, why) }

// IllegalMove refuses a move that is unreadable or against the rules.
func IllegalMove(why words.Text) error { return protocol.Refuse(protocol.IllegalMove, why) }

// Cause returns the sentences of a refusal, for use in another. Any other error reads the same in every language.
func Cause(err error) words.Text { return cause{err} }

type cause struct{ err error }

func (c cause) In(tag language.Tag) string {
	if refusal, ok := errors.AsType[*protocol.Error](c.err); ok {
		return refusal.In(tag).Message
	}
	return c.err.Error()
}
