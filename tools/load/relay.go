package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"
	"github.com/gorilla/websocket"

	"github.com/nimhall/nimhall/internal/platform/metrics"
	"github.com/nimhall/nimhall/protocol"
)

// relay is the baseline: the least that a server can do and still carry the regulars' matches. It pairs whoever
// comes, subtracts what they say, and tells both. It checks nothing, has no clocks and stores nothing.
type relay struct {
	mu      sync.Mutex
	waiting *peer
}

type peer struct {
	id    string
	mu    sync.Mutex
	conn  *websocket.Conn
	table *relayTable
}

type relayTable struct {
	mu    sync.Mutex
	heaps []int64
	seats [2]*peer
}

// beRelayIfAsked never returns in a process that the rig has started as its baseline.
func beRelayIfAsked() {
	if len(os.Args) < 2 || os.Args[1] != "serve" {
		return
	}
	flags := flag.NewFlagSet("serve", flag.ExitOnError)
	addr, metricsAddr := flags.String("addr", "", ""), flags.String("metrics-addr", "", "")
	_ = flags.Parse(os.Args[2:]) // exits on an error
	mux := http.NewServeMux()
	mux.HandleFunc("/api/v1/ws", new(relay).open)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		id := uuid.NewString()
		_ = json.NewEncoder(w).Encode(protocol.Session{Player: protocol.Player{ID: id}, Token: id}) // does for every route
	})
	for addr, handler := range map[string]http.Handler{*addr: mux, *metricsAddr: metrics.New().Handler()} {
		listener, err := net.Listen("tcp", addr)
		if err != nil {
			log.Fatal(err)
		}
		go func() { log.Fatal(http.Serve(listener, handler)) }()
	}
	fmt.Println("The relay is at http://" + *addr)
	select {}
}

var upgrader = websocket.Upgrader{ReadBufferSize: 256, WriteBufferPool: new(sync.Pool)}

func (r *relay) open(w http.ResponseWriter, request *http.Request) {
	conn, err := upgrader.Upgrade(w, request, nil)
	if err != nil {
		return
	}
	p := &peer{id: strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "), conn: conn}
	send(&protocol.Hello{Player: &protocol.Player{ID: p.id}}, p)
	go func() {
		for request := (protocol.Request{}); conn.ReadJSON(&request) == nil; request = (protocol.Request{}) {
			switch request.Type {
			case protocol.RequestQueue:
				r.pair(p)
			case protocol.RequestMove:
				r.tableOf(p).move(request)
			default:
			}
			send(&protocol.OK{ID: *request.ID}, p)
		}
	}()
}

func (r *relay) tableOf(p *peer) *relayTable {
	r.mu.Lock()
	defer r.mu.Unlock()
	return p.table
}

func (r *relay) pair(p *peer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	other := r.waiting
	if r.waiting = p; other == nil {
		return
	}
	t := &relayTable{heaps: []int64{3, 5, 6, 8}, seats: [2]*peer{other, p}}
	r.waiting, p.table, other.table = nil, t, t
	send(&protocol.Snapshot{Match: protocol.Match{
		ID: uuid.NewString(), Players: [2]protocol.Player{{ID: other.id}, {ID: p.id}}, Standing: protocol.Standing{Heaps: t.heaps},
	}}, other, p)
}

func (t *relayTable) move(request protocol.Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	move := *request.Move
	t.heaps[move[0]-'a'] -= int64(move[2] - '0')
	moved := &protocol.Moved{MatchID: request.MatchID, Ply: *request.Ply, Move: move, Standing: protocol.Standing{Heaps: t.heaps}}
	if slices.Max(t.heaps) == 0 {
		moved.Result = &protocol.Result{Winner: new(*request.Ply % 2), Reason: protocol.NoMoves}
	}
	send(moved, t.seats[:]...)
}

func send(event protocol.Event, to ...*peer) {
	message := protocol.AppendEvent(nil, event)
	for _, p := range to {
		p.mu.Lock()
		_ = p.conn.WriteMessage(websocket.TextMessage, message) // the reader sees a failure
		p.mu.Unlock()
	}
}
