package protocol

import (
	"errors"
	"fmt"

	"golang.org/x/text/language"
)

// Code says what kind of thing went wrong. Programs branch on it; people read the message beside it.
type Code string

// The error codes. A failed request changes nothing, except that after Unavailable it may have taken effect.
const (
	BadRequest   Code = "bad_request"
	IllegalMove  Code = "illegal_move"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not_found"
	NotYourTurn  Code = "not_your_turn"
	StalePly     Code = "stale_ply"
	MatchOver    Code = "match_over"
	MatchRunning Code = "match_running"
	SeekGone     Code = "seek_gone"
	OwnerAway    Code = "owner_away"
	NameTaken    Code = "name_taken"
	TooLarge     Code = "too_large"
	RateLimited  Code = "rate_limited"
	Unavailable  Code = "unavailable"
)

// Error is a refusal that may be shown to the user as it is.
type Error struct {
	Code Code `json:"code"`
	// Message names the cause in one or two sentences.
	Message string `json:"message"`
	// MatchID is the match that an invite has become, when the invite is gone for that reason.
	MatchID string `json:"match_id,omitempty"`
	// RetryAfterMS is how long to wait after rate_limited.
	RetryAfterMS int64 `json:"retry_after_ms,omitempty"`

	// why is a pointer so that errors can be compared, whatever the sentence holds.
	why *Sentence
}

// A Sentence is a text that can be put into any language of the site.
type Sentence interface {
	In(tag language.Tag) string
}

// Refuse returns an error whose Message is in English, and which [Error.In] can put into another language.
func Refuse(code Code, why Sentence) *Error {
	return &Error{Code: code, Message: why.In(language.English), why: &why}
}

// In returns a copy as a client would decode it, with its Message in a language for good.
// The Message of an error that [Refuse] did not make stays as it is.
func (e *Error) In(tag language.Tag) Error {
	translated := *e
	if e.why != nil {
		translated.Message, translated.why = (*e.why).In(tag), nil
	}
	return translated
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an [*Error] with a formatted message, which is the same in every language.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of the [*Error] in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return ""
}

// ErrorReply is the body of every HTTP error.
type ErrorReply struct {
	Error Error `json:"error"`
}
