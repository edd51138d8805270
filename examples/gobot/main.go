// Command gobot is a complete Nimhall bot. Fill in choose.
//
//	go run ./examples/gobot http://127.0.0.1:8080 perfect   # challenges a built-in bot
//	go run ./examples/gobot http://127.0.0.1:8080/i/…       # accepts an invite
package main

import (
	"context"
	"fmt"
	"log"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/client"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/rules"
)

// choose returns the move to play. This one takes as little as it may from the first heap that can be played.
func choose(match protocol.Match) string {
	for heap, cuts := range match.Playable.Cuts { // only take-and-break games have these
		if cuts.End != nil {
			return fmt.Sprintf("%s-%d", rules.HeapName(heap), cuts.End[0][0])
		} else if cuts.Middle != nil {
			return fmt.Sprintf("%s-%d@1", rules.HeapName(heap), cuts.Middle[0][0])
		}
	}
	heap := slices.IndexFunc(match.Playable.Max, func(most int64) bool { return most > 0 })
	amount := append(match.Playable.Amounts, 1)[0]
	return fmt.Sprintf("%s-%d", rules.HeapName(heap), amount)
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: gobot SITE [LEVEL], or gobot INVITE-LINK")
	}
	link := must(url.Parse(os.Args[1]))
	site := link.Scheme + "://" + link.Host
	seekID, invited := strings.CutPrefix(strings.TrimSuffix(link.Path, "/"), "/i/")
	request := protocol.Request{Type: protocol.RequestPlayBot, Game: &protocol.Game{}, Level: strings.Join(os.Args[2:], "")}
	if invited {
		request = protocol.Request{Type: protocol.RequestAccept, SeekID: seekID}
	}

	ctx, player := context.Background(), &client.Client{URL: site}
	must(player.NewProgram(ctx, "Go example"))
	socket := must(player.Connect(ctx))
	defer socket.Close()
	id := must(socket.Request(ctx, request)).MatchID
	fmt.Printf("Playing at %s/m/%s\n", site, id)
	match := must(socket.Play(ctx, id, choose))
	if winner := match.Result.Winner; winner != nil {
		fmt.Printf("%s won (%s).\n", match.Players[*winner].Name, match.Result.Reason)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
