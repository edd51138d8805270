package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/nimhall/nimhall/internal/platform/store"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/protocol"
)

const apiRoot = "/api/v1"

// route is one operation of the API. Its handler returns a document, a value to send as JSON, nil for no content, or a
// computation of one of those.
type route struct {
	method, path string
	quota        *quota
	handle       func(*call) (any, error)
}

func (s *Server) routes() []route {
	const get, post, put, patch, remove = "GET", "POST", "PUT", "PATCH", "DELETE"
	return []route{
		{get, "/ws", connections, s.openSocket},
		{get, "/site", requests, s.getSite},
		{get, "/openapi.json", requests, serveSpec(openAPI)},
		{get, "/socket.schema.json", requests, serveSpec(socketSchema)},

		{get, "/names", computations, s.suggestNames},
		{post, "/guests", requests, s.createGuest},
		{get, "/session", requests, signedIn(s.getSession)},
		{patch, "/session", changes, signedIn(s.changePlayer)},
		{remove, "/session", requests, signedIn(s.signOut)},
		{post, "/sessions", passwords, s.signIn},
		{post, "/accounts", passwords, signedIn(s.register)},
		{put, "/account/password", passwords, signedIn(s.changePassword)},
		{remove, "/account", passwords, signedIn(s.closeAccount)},

		{get, "/players/{id}", requests, s.getProfile},
		{get, "/players/{id}/matches", computations, s.getHistory},
		{get, "/players/{id}/records", downloads, s.getRecords},
		{get, "/opponents", computations, signedIn(s.listOpponents)},
		{put, "/blocks/{id}", changes, signedIn(s.block)},
		{remove, "/blocks/{id}", changes, signedIn(s.unblock)},
		{get, "/leaderboard", computations, s.getLeaderboard},

		{get, "/progress", requests, s.getProgress},
		{post, "/progress/imports", changes, signedIn(s.importProgress)},
		{put, "/progress/lessons/{id}", changes, signedIn(s.passStep)},
		{post, "/progress/puzzles", computations, signedIn(s.openPuzzle)},
		{put, "/progress/puzzles/{id}", changes, attempted("id", s.cfg.Progress.TryPuzzle)},
		{put, "/progress/daily/{date}", changes, attempted("date", s.cfg.Progress.TryDaily)},
		{get, "/progress/blunders", computations, signedIn(s.getBlunders)},
		{put, "/progress/blunders/{id}", changes, attempted("id", s.cfg.Progress.TryBlunder)},

		{get, "/pools", requests, s.listPools},
		{get, "/matches", requests, s.listLive},
		{get, "/seeks/{id}", requests, s.getSeek},
		{get, "/seeks/{id}/qr", computations, s.getSeekQR},
		{get, "/matches/{id}", requests, s.getMatch},
		{get, "/matches/{id}/review", computations, s.reviewMatch},
		{get, "/matches/{id}/record", computations, s.getRecord},

		{get, "/rooms", requests, signedIn(s.listRooms)},
		{post, "/rooms", changes, signedIn(s.createRoom)},
		{get, "/rooms/{id}", requests, s.inRoom(s.getRoom)},
		{patch, "/rooms/{id}", changes, s.inRoom(s.changeRoom)},
		{remove, "/rooms/{id}", changes, s.inRoom(s.deleteRoom)},
		{get, "/rooms/{id}/qr", computations, s.inRoom(s.getRoomQR)},
		{post, "/rooms/{id}/entrants", changes, s.inRoom(s.enterRoom)},
		{patch, "/rooms/{id}/entrants/{entrant}", changes, s.inRoom(s.renameEntrant)},
		{remove, "/rooms/{id}/entrants/{entrant}", changes, s.inRoom(s.removeEntrant)},
		{post, "/rooms/{id}/links", changes, s.inRoom(s.createLink)},
		{post, "/rooms/{id}/handovers", changes, s.inRoom(s.useLink)},
		{post, "/rooms/{id}/contests", changes, s.inRoom(s.startContest)},
		{get, "/rooms/{id}/contests/{contest}", requests, s.inRoom(s.getContest)},
		{patch, "/rooms/{id}/contests/{contest}", changes, s.inRoom(s.changeContest)},
		{get, "/rooms/{id}/contests/{contest}/duels", requests, s.inRoom(s.listDuels)},
		{patch, "/rooms/{id}/contests/{contest}/duels/{number}", changes, s.inRoom(s.correctDuel)},
		{get, "/rooms/{id}/lessons", computations, s.inRoom(s.getRoomLessons)},
		{get, "/rooms/{id}/results.csv", computations, s.inRoom(s.getRoomResults)},
		{get, "/rooms/{id}/records", downloads, s.inRoom(s.getRoomRecords)},
		{get, "/plans", requests, unchanging(listPlans)},

		{post, "/players/{id}/reports", reports, signedIn(s.reportPlayer)},
		{post, "/rooms/{id}/entrants/{entrant}/reports", reports, s.inRoom(s.reportEntrant)},
		{get, "/moderation/reports", computations, moderating(s.listReports)},
		{remove, "/moderation/reports/{id}", changes, moderating(s.dismissReports)},
		{get, "/moderation/search", computations, moderating(s.search)},
		{patch, "/moderation/players/{id}", changes, moderating(s.imposeName)},
		{remove, "/moderation/players/{id}", changes, moderating(s.closePlayer)},
		{patch, "/moderation/rooms/{id}/players/{player}", changes, moderating(s.imposeEntrantName)},
		{remove, "/moderation/rooms/{id}", changes, moderating(s.endRoom)},
		{put, "/moderation/notice", changes, moderating(s.postNotice)},
		{remove, "/moderation/notice", changes, moderating(s.removeNotice)},
		{get, "/moderation/log", requests, moderating(s.getLog)},
		{get, "/moderation/use", computations, moderating(s.getUse)},

		{get, "/variants", requests, unchanging(listVariants)},
		{post, "/analysis", computations, computed(analyze)},
		{get, "/codes/{code}", computations, computed(surveyCode)},
		{post, "/deals", computations, computed(s.deal)},
		{post, "/records", computations, computed(listRecords)},
		{post, "/reviews", computations, computed(reviewLine)},
		{post, "/maps", computations, computed(drawMap)},
		{get, "/bots", requests, unchanging(listBots)},
		{post, "/bots/{level}/move", computations, computed(s.chooseMove)},
		{get, "/puzzles", computations, computed(s.newPuzzle)},
		{get, "/puzzles/daily", computations, computed(s.dailyPuzzle)},
		{get, "/lessons", requests, unchanging(listLessons)},
	}
}

func (s *Server) addRoutes() {
	methods := map[string][]string{}
	for _, route := range s.routes() {
		s.mux.Handle(route.method+" "+apiRoot+route.path, s.serveRoute(route))
		methods[route.path] = append(methods[route.path], route.method)
	}
	for path, allowed := range methods {
		s.mux.Handle(apiRoot+path, s.refuseMethod(allowed))
	}
	s.mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		s.refuse(w, r, protocol.Refuse(protocol.NotFound, words.New("request.no-route", "list", apiRoot+"/openapi.json")))
	})
	s.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		plainText("ok\n").send(w, r, http.StatusOK)
	})
	s.mux.HandleFunc("GET /readyz", s.serveReadiness)
	s.addPages()
}

func (s *Server) refuseMethod(allowed []string) http.HandlerFunc {
	allow := strings.Join(slices.Sorted(slices.Values(allowed)), ", ")
	refusal := protocol.Refuse(protocol.BadRequest, words.New("request.wrong-method", "methods", allow))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Allow", allow)
		jsonDocument(protocol.ErrorReply{Error: refusal.In(languageOf(r))}).send(w, r, http.StatusMethodNotAllowed)
	}
}

func (s *Server) serveReadiness(w http.ResponseWriter, r *http.Request) {
	if _, err := s.cfg.Clock.Read(r.Context(), store.Site); err != nil {
		s.refuse(w, r, err)
		return
	}
	plainText("ready\n").send(w, r, http.StatusOK)
}
