package main

import "github.com/nimhall/nimhall/protocol"

// operation is one route of the server, whose tests hold the two lists to each other.
type operation struct {
	id, route, summary string
	// request and reply are a protocol type, a mediaType, or nil for no body.
	request, reply any
	status         int // of success, if it is not 200
	traits         trait
	query          []parameter
}

type mediaType string

type trait int

const (
	signedIn     trait = 1 << iota // needs a player
	optionalBody                   // the body may be left out
	withMoves                      // the Game may have "moves" to play first
	orRecord                       // the body may be a record as text
)

type parameter struct{ name, kind, description string }

const text = mediaType("text/plain")

var operations = []operation{
	{id: "health", route: "GET /healthz", summary: "Answers while the process is up.", reply: text},
	{id: "readiness", route: "GET /readyz", summary: "Answers 200 while the node can write to its store, and else 503 with the reason.", reply: text},
	{id: "openSocket", route: "GET /api/v1/ws", status: 101, summary: "Opens a WebSocket. /api/v1/socket.schema.json describes its messages.", query: []parameter{{"language", "string", "Takes the place of Accept-Language, here and on any other route."}}},
	{id: "getOpenAPI", route: "GET /api/v1/openapi.json", summary: "This document.", reply: mediaType("application/json")},
	{id: "getSocketSchema", route: "GET /api/v1/socket.schema.json", summary: "The JSON Schema of the socket's messages.", reply: mediaType("application/json")},
	{id: "getSite", route: "GET /api/v1/site", summary: "The origin for shared links, the phrases of table talk, and the languages.", reply: protocol.Site{}},

	{id: "createGuest", route: "POST /api/v1/guests", status: 201, traits: optionalBody, request: protocol.PlayerRequest{}, reply: protocol.Session{}, summary: "Creates a player, and gives their token, also as a cookie.", query: []parameter{{"room", "string", "The code of the room that they are about to enter. A valid one raises the address's quota of new guests."}}},
	{id: "getSession", route: "GET /api/v1/session", traits: signedIn, reply: protocol.Session{}, summary: "Says who the caller is."},
	{id: "rename", route: "PATCH /api/v1/session", traits: signedIn, request: protocol.PlayerRequest{}, reply: protocol.Session{}, summary: "Changes the caller's name, or marks them as a program."},
	{id: "signOut", route: "DELETE /api/v1/session", status: 204, traits: signedIn, summary: "Ends the token, and closes its sockets."},
	{id: "signIn", route: "POST /api/v1/sessions", status: 201, request: protocol.Credentials{}, reply: protocol.Session{}, summary: "Gives a new token of an account, also as a cookie. If the caller is a guest, the account gains their progress."},
	{id: "register", route: "POST /api/v1/accounts", status: 201, traits: signedIn, request: protocol.Credentials{}, reply: protocol.Session{}, summary: "Gives a guest a password and a name of their own."},
	{id: "changePassword", route: "PUT /api/v1/account/password", status: 204, traits: signedIn, request: protocol.PasswordChange{}, summary: "Changes the password, and ends all other tokens."},
	{id: "closeAccount", route: "DELETE /api/v1/account", status: 204, traits: signedIn | optionalBody, request: protocol.Confirmation{}, summary: "Deletes the caller, and takes their name out of their matches."},

	{id: "suggestNames", route: "GET /api/v1/names", reply: protocol.NameList{}, summary: "A few generated names that are free."},
	{id: "getProfile", route: "GET /api/v1/players/{id}", reply: protocol.Profile{}, summary: "A player's rating and results."},
	{id: "getHistory", route: "GET /api/v1/players/{id}/matches", reply: protocol.MatchList{}, summary: "A player's finished matches, 20 at a time.", query: []parameter{{"cursor", "string", `The "next" of the page before.`}}},
	{id: "getRecords", route: "GET /api/v1/players/{id}/records", reply: text, summary: "The records of all of a player's finished matches."},
	{id: "listOpponents", route: "GET /api/v1/opponents", traits: signedIn, reply: protocol.Opponents{}, summary: "The people whom the caller has lately played, and those whom they have blocked."},
	{id: "block", route: "PUT /api/v1/blocks/{id}", status: 204, traits: signedIn, summary: "Declines a player's challenges and offers of rematches, now and from now on."},
	{id: "unblock", route: "DELETE /api/v1/blocks/{id}", status: 204, traits: signedIn, summary: "Ends a block."},
	{id: "getLeaderboard", route: "GET /api/v1/leaderboard", reply: protocol.Leaderboard{}, summary: "The 50 highest ratings of the players who are listed."},

	{id: "getProgress", route: "GET /api/v1/progress", reply: protocol.Progress{}, summary: "The caller's lessons, beaten bots, streaks and daily puzzles. A visitor's are empty."},
	{id: "importProgress", route: "POST /api/v1/progress/imports", status: 204, traits: signedIn, request: protocol.ProgressImport{}, summary: "Adds what a client has kept by itself."},
	{id: "passStep", route: "PUT /api/v1/progress/lessons/{id}", status: 204, traits: signedIn, request: protocol.StepReport{}, summary: "Reports a step of a lesson. The last one finishes the lesson."},
	{id: "openPuzzle", route: "POST /api/v1/progress/puzzles", traits: signedIn | optionalBody, request: protocol.PuzzleRequest{}, reply: protocol.OpenPuzzle{}, summary: "The caller's open puzzle of a kind, which is made if there is none."},
	{id: "tryPuzzle", route: "PUT /api/v1/progress/puzzles/{id}", status: 204, traits: signedIn, request: protocol.AttemptReport{}, summary: "Reports on an open puzzle, which lengthens or ends the streak."},
	{id: "tryDaily", route: "PUT /api/v1/progress/daily/{date}", status: 204, traits: signedIn, request: protocol.AttemptReport{}, summary: "Reports on the daily puzzle of a date."},
	{id: "getBlunders", route: "GET /api/v1/progress/blunders", traits: signedIn, reply: protocol.Blunders{}, summary: "How many of the caller's own blunders are unsolved, and the next as a puzzle."},
	{id: "tryBlunder", route: "PUT /api/v1/progress/blunders/{id}", status: 204, traits: signedIn, request: protocol.AttemptReport{}, summary: "Reports on such a puzzle. One that is missed comes back."},

	{id: "listPools", route: "GET /api/v1/pools", reply: protocol.PoolList{}, summary: "The pools, and how many wait in each."},
	{id: "getSeek", route: "GET /api/v1/seeks/{id}", reply: protocol.Seek{}, summary: "An open seek or invite."},
	{id: "getSeekQR", route: "GET /api/v1/seeks/{id}/qr", reply: mediaType("image/svg+xml"), summary: "A QR code of an invite's link."},
	{id: "listLive", route: "GET /api/v1/matches", reply: protocol.MatchList{}, summary: "The newest 24 running public matches, and how many people are playing in public.", query: []parameter{{"limit", "integer", "Lists at most this many."}}},
	{id: "getMatch", route: "GET /api/v1/matches/{id}", reply: protocol.Match{}, summary: "A match as it is stored."},
	{id: "reviewMatch", route: "GET /api/v1/matches/{id}/review", reply: protocol.Review{}, summary: "The review of a finished match."},
	{id: "getRecord", route: "GET /api/v1/matches/{id}/record", reply: text, summary: "A match as a record.", query: []parameter{{"annotated", "boolean", "Adds the verdicts, once the match is over."}}},

	{id: "listRooms", route: "GET /api/v1/rooms", traits: signedIn, reply: protocol.RoomList{}, summary: "The rooms that the caller leads or is in."},
	{id: "createRoom", route: "POST /api/v1/rooms", status: 201, traits: signedIn | optionalBody, request: protocol.RoomRequest{}, reply: protocol.Room{}, summary: "Opens a room, which the caller leads."},
	{id: "getRoom", route: "GET /api/v1/rooms/{id}", traits: signedIn, reply: protocol.Room{}, summary: "A room, by its id or its code."},
	{id: "changeRoom", route: "PATCH /api/v1/rooms/{id}", traits: signedIn, request: protocol.RoomChange{}, reply: protocol.Room{}, summary: "For the leader: changes the room's settings."},
	{id: "deleteRoom", route: "DELETE /api/v1/rooms/{id}", status: 204, traits: signedIn, summary: "For the leader: deletes the room, with its names and its matches."},
	{id: "getRoomQR", route: "GET /api/v1/rooms/{id}/qr", traits: signedIn, reply: mediaType("image/svg+xml"), summary: "A QR code of the room's page."},
	{id: "enterRoom", route: "POST /api/v1/rooms/{id}/entrants", status: 201, traits: signedIn | optionalBody, request: protocol.NameRequest{}, reply: protocol.Entrant{}, summary: "Enters a room, by its id or its code. A player who is in already stays the same entrant."},
	{id: "renameEntrant", route: "PATCH /api/v1/rooms/{id}/entrants/{entrant}", traits: signedIn, request: protocol.NameRequest{}, reply: protocol.Entrant{}, summary: "For the leader: gives an entrant another name."},
	{id: "removeEntrant", route: "DELETE /api/v1/rooms/{id}/entrants/{entrant}", status: 204, traits: signedIn, summary: "The leader removes an entrant for good, or an entrant leaves."},
	{id: "createLink", route: "POST /api/v1/rooms/{id}/links", status: 201, traits: signedIn | optionalBody, request: protocol.LinkRequest{}, reply: protocol.Link{}, summary: "For the leader: a one-time link that moves an entrant, or shares the leader's rights."},
	{id: "useLink", route: "POST /api/v1/rooms/{id}/handovers", traits: signedIn, request: protocol.Handover{}, reply: protocol.Room{}, summary: "Uses such a link, in a room given by its id or its code."},
	{id: "startContest", route: "POST /api/v1/rooms/{id}/contests", status: 201, traits: signedIn | optionalBody, request: protocol.ContestRequest{}, reply: protocol.Contest{}, summary: "For the leader: starts a contest."},
	{id: "getContest", route: "GET /api/v1/rooms/{id}/contests/{contest}", traits: signedIn, reply: protocol.Contest{}, summary: "For members: a contest and its standings."},
	{id: "changeContest", route: "PATCH /api/v1/rooms/{id}/contests/{contest}", traits: signedIn, request: protocol.ContestChange{}, reply: protocol.Contest{}, summary: "For the leader: pauses, resumes or ends a contest."},
	{id: "listDuels", route: "GET /api/v1/rooms/{id}/contests/{contest}/duels", traits: signedIn, reply: protocol.DuelList{}, summary: "For members: a contest's duels, 100 at a time.", query: []parameter{{"cursor", "string", `The "next" of the page before.`}}},
	{id: "correctDuel", route: "PATCH /api/v1/rooms/{id}/contests/{contest}/duels/{number}", traits: signedIn, request: protocol.DuelChange{}, reply: protocol.Duel{}, summary: "For the leader: corrects the points of a duel that is over."},
	{id: "getRoomLessons", route: "GET /api/v1/rooms/{id}/lessons", traits: signedIn, reply: protocol.RoomLessons{}, summary: "For the leader: the lessons that each entrant has finished since they entered."},
	{id: "getRoomResults", route: "GET /api/v1/rooms/{id}/results.csv", traits: signedIn, reply: mediaType("text/csv"), summary: "For the leader: a row for each entrant and contest."},
	{id: "getRoomRecords", route: "GET /api/v1/rooms/{id}/records", traits: signedIn, reply: text, summary: "For the leader: the records of the room's finished matches."},
	{id: "listPlans", route: "GET /api/v1/plans", reply: protocol.PlanList{}, summary: "Ready lessons for a room."},

	{id: "reportPlayer", route: "POST /api/v1/players/{id}/reports", status: 204, traits: signedIn, request: protocol.ReportRequest{}, summary: "Reports a player's name to the moderators. Doing so again changes nothing."},
	{id: "reportEntrant", route: "POST /api/v1/rooms/{id}/entrants/{entrant}/reports", status: 204, traits: signedIn, request: protocol.ReportRequest{}, summary: "For a room's members: reports an entrant's name to the moderators."},
	{id: "listReports", route: "GET /api/v1/moderation/reports", traits: signedIn, reply: protocol.ReportList{}, summary: "For moderators: the open reports."},
	{id: "dismissReports", route: "DELETE /api/v1/moderation/reports/{id}", status: 204, traits: signedIn, summary: "For moderators: sets the reports about a player aside."},
	{id: "search", route: "GET /api/v1/moderation/search", traits: signedIn, reply: protocol.Findings{}, summary: "For moderators: finds players, or a room with its members.", query: []parameter{{"q", "string", "The start of a name, a room's code, or the id or address of a player, a match or a room."}}},
	{id: "imposeName", route: "PATCH /api/v1/moderation/players/{id}", traits: signedIn | optionalBody, request: protocol.NameRequest{}, reply: protocol.Player{}, summary: "For moderators: renames a player, in their matches too, and bars the old name. With no name, one is made up."},
	{id: "closePlayer", route: "DELETE /api/v1/moderation/players/{id}", status: 204, traits: signedIn, summary: "For moderators: deletes a player, and bars their name."},
	{id: "imposeEntrantName", route: "PATCH /api/v1/moderation/rooms/{id}/players/{player}", traits: signedIn | optionalBody, request: protocol.NameRequest{}, reply: protocol.Entrant{}, summary: "For moderators: changes the name by which a room knows a player. With no name, one is made up."},
	{id: "endRoom", route: "DELETE /api/v1/moderation/rooms/{id}", status: 204, traits: signedIn, summary: "For moderators: deletes a room, with its names and its matches."},
	{id: "postNotice", route: "PUT /api/v1/moderation/notice", status: 204, traits: signedIn, request: protocol.NoticeRequest{}, summary: "For moderators: shows a notice to everyone, in place of any other."},
	{id: "removeNotice", route: "DELETE /api/v1/moderation/notice", status: 204, traits: signedIn, summary: "For moderators: takes the notice down."},
	{id: "getLog", route: "GET /api/v1/moderation/log", traits: signedIn, reply: protocol.ActionList{}, summary: "For moderators: what they and the host have done, 50 at a time.", query: []parameter{{"cursor", "string", `The "next" of the page before.`}}},
	{id: "getUse", route: "GET /api/v1/moderation/use", traits: signedIn, reply: protocol.Use{}, summary: "For moderators: players, matches, rooms and lessons by day.", query: []parameter{{"days", "integer", "From 1 to 366. By default 30."}}},

	{id: "listVariants", route: "GET /api/v1/variants", reply: protocol.VariantList{}, summary: "The variants, their options, and presets."},
	{id: "analyze", route: "POST /api/v1/analysis", traits: withMoves, request: protocol.Game{}, reply: protocol.Analysis{}, summary: "Who wins a position, with which moves, and why."},
	{id: "deal", route: "POST /api/v1/deals", request: protocol.Game{}, reply: protocol.Game{}, summary: "A fair start for a game's options, as a match would be dealt."},
	{id: "readRecords", route: "POST /api/v1/records", request: text, reply: protocol.RecordList{}, summary: "The games in a record, with their players and winners."},
	{id: "reviewGame", route: "POST /api/v1/reviews", traits: orRecord, request: protocol.Line{}, reply: protocol.Review{}, summary: "The review of any game, finished or not."},
	{id: "surveyCode", route: "GET /api/v1/codes/{code}", reply: protocol.Survey{}, summary: "The rule, Grundy values, period and first wild heap of an octal game."},
	{id: "drawMap", route: "POST /api/v1/maps", request: protocol.MapRequest{}, reply: protocol.Map{}, summary: "The outcomes of a game as two of its heaps vary."},
	{id: "listBots", route: "GET /api/v1/bots", reply: protocol.BotList{}, summary: "The built-in bots, weakest first."},
	{id: "chooseMove", route: "POST /api/v1/bots/{level}/move", traits: withMoves, request: protocol.Game{}, reply: protocol.BotMove{}, summary: "The move that a bot would play."},
	{id: "newPuzzle", route: "GET /api/v1/puzzles", reply: protocol.Puzzle{}, summary: "A new puzzle.", query: []parameter{
		{"variant", "string", "By default nim."},
		{"misere", "boolean", "By default false."},
		{"difficulty", "integer", "From 1, the default, to 10."},
		{"k", "integer", optionNote},
		{"set", "string", optionNote},
		{"code", "string", optionNote},
		{"codes", "string", optionNote},
	}},
	{id: "dailyPuzzle", route: "GET /api/v1/puzzles/daily", reply: protocol.Puzzle{}, summary: "The puzzle of a day.", query: []parameter{{"date", "string", "As 2006-01-02. By default today, by UTC."}}},
	{id: "listLessons", route: "GET /api/v1/lessons", reply: protocol.LessonList{}, summary: "The lessons, in teaching order."},
}

const optionNote = "The variant's option, a list parted by commas. By default that of its example."
