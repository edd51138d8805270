// Package sitebot lets a program play on a site: it keeps the program's identity, finds its matches, and passes their turns
// to it.
package sitebot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/internal/app/program"
	"github.com/nimhall/nimhall/protocol"
)

// Config is who plays where.
type Config struct {
	// Client has no token yet.
	Client *client.Client
	// Name and TokenFile may be empty. With neither, the player is a new one who is not kept.
	Name, TokenFile string
	Target          Target
	Program         *program.Program
	// Limits are for matches with no clock.
	Limits program.Limits
	// Out is told what happens, a line at a time.
	Out io.Writer
}

type siteBot struct {
	Config
	player protocol.Player
	socket *client.Socket
	// hello is that of the socket's first connection.
	hello *protocol.Hello
}

// Run plays one match against a level or an invite, or a room's matches until ctx ends. A fault of the program resigns its
// match. In a room play goes on after that, and elsewhere it is the error.
func Run(ctx context.Context, cfg Config) error {
	b := &siteBot{Config: cfg}
	err := b.signIn(ctx)
	if err == nil {
		err = b.connect(ctx)
	}
	if failed, is := errors.AsType[*url.Error](err); is {
		return fmt.Errorf("cannot reach %s: %w", b.Client.URL, failed.Err)
	} else if err != nil {
		return err
	}
	defer func() { b.socket.Close() }()
	if b.Target.Room != "" {
		return b.playRoom(ctx)
	}
	return b.playOneMatch(ctx)
}

func (b *siteBot) say(format string, args ...any) { fmt.Fprintf(b.Out, format+"\n", args...) }

// connect replaces the socket, if there is one, only once it has another.
func (b *siteBot) connect(ctx context.Context) error {
	return b.patiently(ctx, func() error {
		socket, err := b.Client.Connect(ctx)
		if err != nil {
			return err
		}
		first, err := socket.Next(ctx)
		if err != nil {
			socket.Close()
			return err
		}
		if b.socket != nil {
			b.socket.Close()
		}
		b.socket, b.hello = socket, first.(*protocol.Hello)
		return nil
	})
}

// patiently repeats an HTTP request while the site says that it is too fast, or that its store is away. Once the site has
// been reached, it also waits for one that is down.
func (b *siteBot) patiently(ctx context.Context, call func() error) error {
	for said := false; ; said = true {
		err, wait := call(), rand.N(time.Second)
		switch refusal, refused := errors.AsType[*protocol.Error](err); {
		case err == nil || ctx.Err() != nil:
			return err
		case refused && refusal.Code == protocol.RateLimited && refusal.RetryAfterMS > 0:
			wait += time.Duration(refusal.RetryAfterMS) * time.Millisecond
		case refused && refusal.Code != protocol.Unavailable, !refused && b.socket == nil:
			return err
		}
		if !said {
			b.say("Waiting for the site: %v", err)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (b *siteBot) get(ctx context.Context, path string, reply any) error {
	return b.patiently(ctx, func() error { return b.Client.Call(ctx, http.MethodGet, path, nil, reply) })
}

func (b *siteBot) watch(ctx context.Context, matchID string) error {
	_, err := b.socket.RequestPatiently(ctx, protocol.Request{Type: protocol.RequestWatch, MatchID: matchID})
	return err
}
