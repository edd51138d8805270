// Code generated from package protocol by `npm run generate`. DO NOT EDIT.

/**
 * Message is anything that the server sends or accepts.
 */
export type Message =
  | ActionList
  | Analysis
  | AttemptReport
  | Blunders
  | BotList
  | BotMove
  | Confirmation
  | Contest
  | ContestChange
  | ContestRequest
  | Credentials
  | Duel
  | DuelChange
  | DuelList
  | Entrant
  | ErrorReply
  | Findings
  | Game
  | Handover
  | Leaderboard
  | LessonList
  | Line
  | Link
  | LinkRequest
  | Map
  | MapRequest
  | Match
  | MatchList
  | NameList
  | NameRequest
  | NoticeRequest
  | OpenPuzzle
  | Opponents
  | PasswordChange
  | PlanList
  | Player
  | PlayerRequest
  | PoolList
  | Profile
  | Progress
  | ProgressImport
  | Puzzle
  | PuzzleRequest
  | RecordList
  | ReportList
  | ReportRequest
  | Request
  | Review
  | Room
  | RoomChange
  | RoomLessons
  | RoomList
  | RoomRequest
  | Seek
  | Session
  | Site
  | StepReport
  | Survey
  | Use
  | VariantList
  | ServerEvent;
/**
 * ActionKind is what a moderator or the host did.
 */
export type ActionKind =
  | "rename"
  | "rename_entrant"
  | "close"
  | "dismiss"
  | "end_room"
  | "post_notice"
  | "remove_notice"
  | "promote"
  | "demote"
  | "reset_password";
/**
 * Outcome is the class of a position under perfect play.
 */
export type Outcome = "P" | "N";
/**
 * FigureKind says how a figure is best drawn. Any figure also reads as a plain table.
 */
export type FigureKind = "bits" | "bars" | "table";
/**
 * GroupRole says what a group means for the outcome.
 */
export type GroupRole = "plain" | "joined" | "marked";
/**
 * Piece is the thing that players take.
 */
export type Piece = "counter" | "pin" | "stick";
/**
 * Color marks a heap that has rules of its own.
 */
export type Color = "blue" | "red";
/**
 * Attempt is how a try at a puzzle ended.
 */
export type Attempt = "solved" | "missed";
/**
 * Format is how a contest pairs its entrants.
 */
export type Format = "arena" | "round_robin" | "swiss";
/**
 * ContestState is how far a contest has come.
 */
export type ContestState = "running" | "paused" | "over";
/**
 * ContestEnding is why a contest is over.
 */
export type ContestEnding = "completed" | "leader" | "no_pairing";
/**
 * Code says what kind of thing went wrong. Programs branch on it; people read the message beside it.
 */
export type Code =
  | "bad_request"
  | "illegal_move"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "not_your_turn"
  | "stale_ply"
  | "match_over"
  | "match_running"
  | "seek_gone"
  | "owner_away"
  | "name_taken"
  | "too_large"
  | "rate_limited"
  | "unavailable";
/**
 * Task is what a step asks of the learner, who is always the player to move.
 */
export type Task = "read" | "judge" | "move" | "win";
/**
 * Ending is the reason for a result.
 */
export type Ending = "no_moves" | "resign" | "timeout" | "abandoned" | "aborted";
/**
 * ReportReason is what is wrong with a name.
 */
export type ReportReason = "offensive" | "personal" | "impersonation" | "advertising";
/**
 * RequestType names what a socket request asks for.
 */
export type RequestType =
  | "play_bot"
  | "seek"
  | "accept"
  | "cancel"
  | "lobby"
  | "unlobby"
  | "agenda"
  | "unagenda"
  | "dismiss"
  | "watch"
  | "unwatch"
  | "move"
  | "takeback"
  | "resign"
  | "rematch"
  | "decline"
  | "say"
  | "presence"
  | "queue"
  | "unqueue"
  | "room"
  | "unroom"
  | "ping";
/**
 * First says who moves first, as the player who offers the match sees it.
 */
export type First = "me" | "them" | "random";
/**
 * Verdict judges a move by the outcomes before and after it.
 */
export type Verdict = "winning" | "blunder" | "doomed";
/**
 * Naming says where the names of a room's entrants come from.
 */
export type Naming = "chosen" | "generated";
/**
 * NameRule says which names a site allows.
 */
export type NameRule = "any" | "filtered" | "generated";
/**
 * OptionKind is the type of an option's value.
 */
export type OptionKind = "number" | "numbers" | "code" | "codes";
/**
 * ServerEvent is one message from the server on the socket.
 */
export type ServerEvent =
  | OK
  | Failure
  | Hello
  | Seeks
  | Snapshot
  | Moved
  | Gone
  | Presence
  | Status
  | Offers
  | Agenda
  | RoomSummary
  | RoomGone
  | Notice;
/**
 * LapseCause is why a seek or a place has ended.
 */
export type LapseCause = "away" | "expired" | "declined";
/**
 * NextStep is what comes next for an entrant.
 */
export type NextStep =
  "play" | "break" | "opponent" | "round" | "bye" | "resume" | "results" | "next_contest" | "contest";

/**
 * ActionList is the reply to GET /api/v1/moderation/log, newest first.
 */
export interface ActionList {
  actions: Action[];
  /**
   * Next is the cursor of the next page, if there is one.
   */
  next: string | null;
}
/**
 * Action is one entry in the moderators' log. The names of players who have been erased since are empty.
 */
export interface Action {
  id: string;
  at: string;
  kind: ActionKind;
  /**
   * Moderator is the name of whoever did it, unless ByHost says that it was done on the command line.
   */
  moderator: string;
  by_host?: boolean;
  /**
   * Name is the one that the player or the room had.
   */
  name: string;
  /**
   * Text is the new name, or the notice.
   */
  text: string;
}
/**
 * Analysis is the reply to POST /api/v1/analysis. The request is a Game, with an optional "moves" to play first.
 */
export interface Analysis {
  /**
   * Game is the position that was analysed.
   */
  game: Game;
  outcome: Outcome;
  winning_moves: string[];
  /**
   * Truncated says that there may be more winning moves than are listed.
   */
  truncated: boolean;
  /**
   * Grundy is the Sprague–Grundy value, where the variant has one.
   */
  grundy: number | null;
  /**
   * Period is that of an octal game's Grundy values. It is null if 10,000 values prove none, in misère play, and in
   * other variants.
   */
  period: Period | null;
  /**
   * Explanation is the reason for the outcome in the terms of mathematics, with this position's own numbers.
   */
  explanation: string;
  reason: Reason;
  /**
   * Hints lead step by step towards HintedMove, which wins, in everyday words. The final position of a review lacks them.
   */
  hints?: string[];
  hinted_move?: string;
  /**
   * Picture is left out when the game is over or has too many pieces to draw, and from the final position of a review.
   */
  picture?: Picture;
  rules: Rules;
  /**
   * Playable is null when the game is over.
   */
  playable: Playable | null;
  /**
   * CanStart says that a match can start from this position. The final position of a review lacks it.
   */
  can_start?: boolean;
}
/**
 * Game is a position as someone wrote it down, not yet checked against the rules.
 */
export interface Game {
  /**
   * Variant is the id of a variant. Left out, it is "nim".
   */
  variant: string;
  /**
   * Misere makes the player who cannot move the winner.
   */
  misere: boolean;
  /**
   * K is the number that some variants take, such as the most counters in one move.
   */
  k?: number;
  /**
   * Set lists the amounts that may be taken, in the variants that have such a list.
   */
  set?: number[];
  /**
   * Code is the rule of an octal game: "0." or "4.", and then 1 to 16 octal digits.
   */
  code?: string;
  /**
   * Codes has the rule of each heap of a sum: an octal code, "nim", "row", "kayles", "grundy" or "lasker".
   */
  codes?: string[];
  /**
   * Heaps may be left out of a new match, which is then dealt.
   */
  heaps?: number[];
}
/**
 * Period says that every heap of From or more has the Grundy value of the heap with Length more. Both are the least.
 */
export interface Period {
  length: number;
  from: number;
}
/**
 * Reason is the explanation of an outcome in everyday words, and as tables.
 */
export interface Reason {
  /**
   * Plain has one idea in each sentence. The last states the outcome.
   */
  plain?: string[];
  /**
   * Test names what decides the outcome, where a game has several tests. It is only for comparing two positions.
   */
  test?: string;
  figures: Figure[];
  /**
   * Note says, in misère play, whether and where this position departs from normal play.
   */
  note?: string;
}
/**
 * Figure is a small table. Every row has a label and one cell for each column.
 */
export interface Figure {
  kind: FigureKind;
  title: string;
  columns: string[];
  rows: Row[];
  /**
   * Caption says what the marked cells mean.
   */
  caption?: string;
}
/**
 * Row is one line of a figure.
 */
export interface Row {
  label: string;
  cells: Cell[];
  /**
   * Total is set on a row that sums up those above it.
   */
  total?: boolean;
}
/**
 * Cell is one entry of a figure. The marked cells are those that decide the outcome.
 */
export interface Cell {
  text: string;
  marked?: boolean;
}
/**
 * Picture shows the reason for an outcome on the pieces themselves, by putting those of each heap into groups.
 */
export interface Picture {
  columns: Column[];
  rows: PictureRow[];
  /**
   * Caption says how to read the picture, and does not give the outcome away.
   */
  caption: string;
}
/**
 * Column is where the groups of one kind stand, one under another.
 */
export interface Column {
  heading?: string;
  /**
   * Straight says that its groups are best drawn as single lines, since their lengths or their order matter.
   */
  straight?: boolean;
}
/**
 * PictureRow is a heap, or something that the heaps are compared with.
 */
export interface PictureRow {
  /**
   * Heap is the heap's place, counted from 0. A row that is no heap has a Label instead.
   */
  heap?: number;
  label?: string;
  /**
   * Groups are in the order of their columns. Those that are not imagined use up the heap's pieces, from the left.
   */
  groups: Group[];
}
/**
 * Group is some pieces that belong together.
 */
export interface Group {
  column: number;
  size: number;
  /**
   * Each, if set, divides the group into parts of this size.
   */
  each?: number;
  role: GroupRole;
  /**
   * Set is a number from 1 up that joined groups share. They are in one column.
   */
  set?: number;
  /**
   * Imagined pieces are not on the board. They stand for a number, such as a row's value.
   */
  imagined?: boolean;
}
/**
 * Rules describes a game in words and says how its board looks. It does not change during a match.
 */
export interface Rules {
  /**
   * Name includes the convention and the options: "Misère Bounded Greedy, up to 3".
   */
  name: string;
  /**
   * Preset is the name of the ready-made game that this is, if it is one: "10 counters".
   */
  preset?: string;
  /**
   * Move is the rule in one line: "Take 1 to 3 counters from a largest heap."
   */
  move: string;
  /**
   * Goal says how the game is won: "Whoever takes the last counter loses."
   */
  goal: string;
  /**
   * Piece is what the heaps are made of.
   */
  piece: Piece;
  /**
   * Colors has one entry for each heap, in the variants where a heap's color matters.
   */
  colors?: Color[];
  /**
   * Queen is set when the two heaps can also be seen as a queen's distances from the corner of a board.
   */
  queen?: boolean;
  /**
   * Splits is set if a move can make two heaps of one.
   */
  splits?: boolean;
  /**
   * Parts has one entry for each different code, in a game whose heaps have rules of their own.
   */
  parts?: Part[];
}
/**
 * Part describes the heaps of a sum that have one code.
 */
export interface Part {
  /**
   * Code is as it stands in the game's codes.
   */
  code: string;
  name: string;
  /**
   * Move is the rule in a few words.
   */
  move: string;
  piece: Piece;
}
/**
 * Playable describes every legal move of a position without listing them, so that a client needs no rules.
 * A move takes from 1 to MaxHeaps heaps, and from heap i an amount of 1 to Max[i].
 * Where Cuts is present, the other fields may describe only some of the legal moves, and Cuts describes them all.
 */
export interface Playable {
  /**
   * Max is the most that may be taken from each heap: 0 for one that cannot be played now.
   */
  max: number[];
  /**
   * MaxHeaps is how many heaps one move may take from.
   */
  max_heaps: number;
  /**
   * Amounts, when present, are the only amounts allowed, in rising order.
   */
  amounts?: number[];
  /**
   * Equal says that a move in several heaps takes the same amount from each.
   */
  equal?: boolean;
  /**
   * Split says that adjacent pieces may be taken from anywhere in a heap, as in "a-2@3".
   */
  split?: boolean;
  /**
   * Limit is the current bound on the amount, in the variants that have one.
   */
  limit?: number;
  /**
   * Blocked says why the heaps that are not empty but have no move cannot be played.
   */
  blocked?: string;
  /**
   * Cuts has one entry for each heap, in the take-and-break games.
   */
  cuts?: Cuts[];
}
/**
 * Cuts describes every move in one heap. Its lists hold ranges of amounts, each as its least and its most, in rising order.
 */
export interface Cuts {
  /**
   * End has the amounts that may be taken from the right end, as in "a-2". The whole heap is such an amount.
   */
  end?: [number, number][];
  /**
   * Row says that those may also be taken from the left end, as in "a-2@0".
   */
  row?: boolean;
  /**
   * Middle has the amounts that may be taken with some pieces left on each side, as in "a-2@3". Taking 0 only splits.
   */
  middle?: [number, number][];
  /**
   * Unequal says that those two sides must differ in size.
   */
  unequal?: boolean;
}
/**
 * AttemptReport is the body of the requests that report an attempt. Only the first report on a puzzle counts.
 */
export interface AttemptReport {
  attempt: Attempt;
}
/**
 * Blunders is the reply to GET /api/v1/progress/blunders.
 */
export interface Blunders {
  /**
   * Count is how many are waiting to be solved.
   */
  count: number;
  /**
   * Next is null if there are none.
   */
  next: BlunderPuzzle | null;
}
/**
 * BlunderPuzzle is a position from one of a player's own matches, in which they let the win go.
 */
export interface BlunderPuzzle {
  /**
   * ID changes each time the puzzle is missed.
   */
  id: string;
  game: Game;
  match_id: string;
  ply: number;
  /**
   * Move is the blunder.
   */
  move: string;
}
/**
 * BotList is the reply to GET /api/v1/bots, weakest first.
 */
export interface BotList {
  bots: Bot[];
}
/**
 * Bot is one level of the built-in opponent.
 */
export interface Bot {
  level: string;
  name: string;
  /**
   * Character says in one line how it plays.
   */
  character: string;
}
/**
 * BotMove is the reply to POST /api/v1/bots/{level}/move, whose body is a Game.
 */
export interface BotMove {
  move: string;
}
/**
 * Confirmation is the body of DELETE /api/v1/account. A guest has no password to give.
 */
export interface Confirmation {
  password?: string;
}
/**
 * Contest is one activity in a room. It is made of duels: two matches between two entrants, in which each has the winning
 * side once. Each match won is a point.
 */
export interface Contest {
  id: string;
  /**
   * Number counts the room's contests from 1.
   */
  number: number;
  format: Format;
  state: ContestState;
  ending?: ContestEnding;
  game: Game;
  rules: Rules;
  clock: Clock | null;
  break_ms: number;
  /**
   * Round is the present one of Rounds. Both are 0 in an arena.
   */
  round: number;
  rounds: number;
  /**
   * LeftMS is how much longer an arena starts duels, as of sending. It stands still during a pause.
   */
  left_ms?: number;
  /**
   * Standings has the best first.
   */
  standings: Placing[];
  /**
   * Chart has an entry for each of the request's starts.
   */
  chart?: StartResults[];
}
/**
 * Clock is a time control. An untimed match has none.
 */
export interface Clock {
  initial_ms: number;
  increment_ms: number;
}
/**
 * Placing is one entrant's row in the standings.
 */
export interface Placing {
  entrant_id: string;
  name: string;
  /**
   * Program is as in an entrant.
   */
  program?: boolean;
  /**
   * Rank is shared by those who are equal in points and in the tiebreak.
   */
  rank: number;
  points: number;
  /**
   * Tiebreak is the Sonneborn–Berger score in a round robin and the Buchholz score in a Swiss, where more is better. In an
   * arena it is the losses, where fewer is better.
   */
  tiebreak: number;
  /**
   * Wins and Losses count matches, those that were not played too. A bye is neither.
   */
  wins: number;
  losses: number;
  /**
   * Forfeits counts the duels that the entrant was away for.
   */
  forfeits: number;
  /**
   * Accuracy is as in a review, over all the entrant's matches. During discovery it is null for all but the leader.
   */
  accuracy: number | null;
  /**
   * Left says that the entrant is no longer in the room.
   */
  left?: boolean;
  /**
   * Against is the row of a round robin's crosstable: the points won from each entrant who has been met, by their id.
   */
  against?: {
    [k: string]: number;
  };
}
/**
 * StartResults says how the matches from one start went. It counts those that were played to the last move.
 */
export interface StartResults {
  heaps: number[];
  matches: number;
  first_mover_won: number;
  /**
   * Outcome is the truth. Nobody gets it during discovery.
   */
  outcome?: Outcome;
}
/**
 * ContestChange is the body of PATCH /api/v1/rooms/{id}/contests/{contest}.
 */
export interface ContestChange {
  state: ContestState;
}
/**
 * ContestRequest is the body of POST /api/v1/rooms/{id}/contests.
 */
export interface ContestRequest {
  format?: Format;
  /**
   * Game is dealt unless it has heaps, or there are starts. Left out, it is Nim.
   */
  game?: Game;
  clock?: Clock;
  /**
   * BreakMS is the pause after each match, up to 10 minutes. Left out, it is 10 s.
   */
  break_ms?: number;
  /**
   * Rounds is for a Swiss, from 1 to 20. Left out, it is enough to find a winner.
   */
  rounds?: number;
  /**
   * DurationMS is for an arena, from 5 s to 24 h. Left out, it is 10 minutes. A pause does not count.
   */
  duration_ms?: number;
  /**
   * Starts lists up to 100 sets of heaps for the game, which the duels use in turn.
   */
  starts?: number[][];
}
/**
 * Credentials are the body of POST /api/v1/accounts and POST /api/v1/sessions.
 */
export interface Credentials {
  name: string;
  /**
   * Password has 8 to 200 characters.
   */
  password: string;
}
/**
 * Duel is two matches between two entrants, or a bye.
 */
export interface Duel {
  /**
   * Number counts a contest's duels from 1.
   */
  number: number;
  round: number;
  /**
   * Entrants has null as its second in a bye. The first moves first in the first match.
   *
   * @minItems 2
   * @maxItems 2
   */
  entrants: [string | null, string | null];
  /**
   * MatchIDs are those that have started.
   */
  match_ids: string[];
  /**
   * Points is null until the duel is over.
   */
  points: [number, number] | null;
  /**
   * Forfeited says which entrants were away.
   *
   * @minItems 2
   * @maxItems 2
   */
  forfeited: [boolean, boolean];
  /**
   * Corrected says that the leader has set the points.
   */
  corrected?: boolean;
}
/**
 * DuelChange is the body of PATCH /api/v1/rooms/{id}/contests/{contest}/duels/{number}, for a duel that is over.
 */
export interface DuelChange {
  /**
   * Points are two numbers from 0 that make at most 2.
   */
  points: number[];
}
/**
 * DuelList is the reply to GET /api/v1/rooms/{id}/contests/{contest}/duels, oldest first.
 */
export interface DuelList {
  duels: Duel[];
  /**
   * Next is the cursor of the following page, if there is one.
   */
  next: string | null;
}
/**
 * Entrant is a player as a room knows them.
 */
export interface Entrant {
  id: string;
  name: string;
  /**
   * Program says that a program plays for the entrant, or has done so.
   */
  program?: boolean;
  /**
   * Away says that the entrant has no socket. It is given only in the leader's room events.
   */
  away?: boolean;
}
/**
 * ErrorReply is the body of every HTTP error.
 */
export interface ErrorReply {
  error: Error;
}
/**
 * Error is a refusal that may be shown to the user as it is.
 */
export interface Error {
  code: Code;
  /**
   * Message names the cause in one or two sentences.
   */
  message: string;
  /**
   * MatchID is the match that an invite has become, when the invite is gone for that reason.
   */
  match_id?: string;
  /**
   * RetryAfterMS is how long to wait after rate_limited.
   */
  retry_after_ms?: number;
}
/**
 * Findings are the reply to GET /api/v1/moderation/search.
 */
export interface Findings {
  /**
   * Players has at most 20, those who are online first.
   */
  players: Subject[];
  /**
   * More says that some were left out.
   */
  more?: boolean;
  room?: RoomMembers;
}
/**
 * Subject is a player as moderators see them.
 */
export interface Subject {
  id: string;
  name: string;
  /**
   * Bot is set for the built-in bots. A program that signs in is a player like any other.
   */
  bot: boolean;
  /**
   * Level is the level of a built-in bot.
   */
  level?: string;
  /**
   * Program is set for a player who has declared that a program makes their moves.
   */
  program?: boolean;
  /**
   * Account is set for a player with a password, whose name no other account has. The others are guests.
   */
  account: boolean;
  /**
   * Private is set for a player whose profile only they can read. A match does not say it of its players.
   */
  private?: boolean;
  /**
   * Rating is given on a profile and the leaderboard, and in a rated match as of the start of its set.
   */
  rating?: Rating;
  online: boolean;
  moderator?: boolean;
}
/**
 * Rating is a Glicko-2 rating, rounded.
 */
export interface Rating {
  value: number;
  deviation: number;
  /**
   * Sets is how many rated sets it rests on.
   */
  sets: number;
  /**
   * Provisional is set while the deviation is 110 or more.
   */
  provisional: boolean;
}
/**
 * RoomMembers is a room as moderators see it.
 */
export interface RoomMembers {
  id: string;
  code: string;
  name: string;
  members: RoomMember[];
}
/**
 * RoomMember is a leader, or someone who is or was an entrant.
 */
export interface RoomMember {
  subject: Subject;
  leading?: boolean;
  /**
   * EntrantName is the name by which the room knows them. A leader who does not play has none.
   */
  entrant_name?: string;
}
/**
 * Handover is the body of POST /api/v1/rooms/{id}/handovers.
 */
export interface Handover {
  token: string;
}
/**
 * Leaderboard is the reply to GET /api/v1/leaderboard: the highest ratings of public players who miss nothing.
 */
export interface Leaderboard {
  players: Player[];
}
/**
 * Player is a person or a bot, as everyone may see them.
 */
export interface Player {
  id: string;
  name: string;
  /**
   * Bot is set for the built-in bots. A program that signs in is a player like any other.
   */
  bot: boolean;
  /**
   * Level is the level of a built-in bot.
   */
  level?: string;
  /**
   * Program is set for a player who has declared that a program makes their moves.
   */
  program?: boolean;
  /**
   * Account is set for a player with a password, whose name no other account has. The others are guests.
   */
  account: boolean;
  /**
   * Private is set for a player whose profile only they can read. A match does not say it of its players.
   */
  private?: boolean;
  /**
   * Rating is given on a profile and the leaderboard, and in a rated match as of the start of its set.
   */
  rating?: Rating;
}
/**
 * LessonList is the reply to GET /api/v1/lessons, in teaching order.
 */
export interface LessonList {
  lessons: Lesson[];
}
/**
 * Lesson teaches one idea in a few steps on the board.
 */
export interface Lesson {
  id: string;
  title: string;
  summary: string;
  steps: Step[];
}
/**
 * Step is one position of a lesson and what the learner does there.
 */
export interface Step {
  task: Task;
  game: Game;
  /**
   * Text introduces the position and sets the task.
   */
  text: string;
  /**
   * Hint is about the step's start, and is offered after a wrong try. The analysis of any position has hints too.
   */
  hint?: string;
  /**
   * Done is shown once the task is done.
   */
  done?: string;
  /**
   * ShowReason puts the position's picture on the board from the start.
   */
  show_reason?: boolean;
  /**
   * HideReason keeps pictures and reasons away altogether, since they use words that have not been taught yet.
   */
  hide_reason?: boolean;
}
/**
 * Line is a start and the moves played from it. It is the JSON body of POST /api/v1/reviews.
 */
export interface Line {
  game: Game;
  moves: string[];
}
/**
 * Link can be used once, within an hour, by POST /api/v1/rooms/{id}/handovers. A newer one for the same entrant, or for
 * the leader, replaces it.
 */
export interface Link {
  token: string;
  /**
   * URL is /r/{code}#link={token} at the site's origin, and QR is the same as an SVG image.
   */
  url: string;
  qr: string;
}
/**
 * LinkRequest is the body of POST /api/v1/rooms/{id}/links.
 */
export interface LinkRequest {
  /**
   * EntrantID is whom to move to another device. Left out, the link shares the leader's rights.
   */
  entrant_id?: string;
}
/**
 * Map is the reply to POST /api/v1/maps.
 */
export interface Map {
  /**
   * Rows[y][x] is the letter P or N, for left + x counters in the heap across and top + y in the heap down.
   */
  rows: string[];
}
/**
 * MapRequest is the body of POST /api/v1/maps: it asks for the outcomes of Game as two of its heaps vary.
 */
export interface MapRequest {
  game: Game;
  /**
   * Across and Down are the places of the two heaps, counted from 0.
   */
  across: number;
  down: number;
  /**
   * Size is how many sizes each heap runs through.
   */
  size: number;
  /**
   * Left and Top are the first sizes of the heaps across and down.
   */
  left?: number;
  top?: number;
}
/**
 * Match is a game between two seats. Seat 0 moves first, so seat ply % 2 plays each move.
 */
export interface Match {
  id: string;
  /**
   * Game is the start, with its heaps filled in.
   */
  game: Game;
  /**
   * Dealt says that the server chose the start.
   */
  dealt: boolean;
  rules: Rules;
  rated: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [Player, Player];
  clock: Clock | null;
  started_at: string;
  moves: string[];
  heaps: number[];
  /**
   * Playable is null once the match is over.
   */
  playable: Playable | null;
  /**
   * LeftMS is each seat's time as of sending, null in an untimed match.
   */
  left_ms: [number, number] | null;
  /**
   * HoldMS is how much longer the clocks stand still, while players come back after an outage.
   */
  hold_ms?: number;
  /**
   * Stopped says that the store has been refusing this match's moves. The clocks stand still until an event without it.
   */
  stopped?: boolean;
  result: Result | null;
  /**
   * Takebacks is how many there have been. Once it is above 0, a move or a takeback must carry the same number.
   */
  takebacks: number;
  /**
   * TakebacksLeft is how often each seat may still ask for one. Only a running match that allows them has it.
   *
   * @minItems 2
   * @maxItems 2
   */
  takebacks_left?: [number, number];
  /**
   * TakebackRequest is the ply of a move whose player has asked to take it back, and waits for the answer.
   */
  takeback_request?: number;
  /**
   * TakebackDeclined is the ply of a request that was turned down, until its player moves again.
   */
  takeback_declined?: number;
  /**
   * Pool is the pool that paired the players, for this match or the one that it is a rematch of.
   */
  pool?: string;
  /**
   * RoomID is the room whose contest the match belongs to. The players then have their names as entrants.
   */
  room_id?: string;
  /**
   * Set is present in a rated match.
   */
  set?: Set;
  /**
   * Series is each seat's wins in the matches that led to this one, through sets and rematches.
   *
   * @minItems 2
   * @maxItems 2
   */
  series: [number, number];
  /**
   * RematchOffer is the seat that has offered a rematch.
   */
  rematch_offer?: number;
  /**
   * RematchDeclined says that the other seat turned the latest offer down.
   */
  rematch_declined?: boolean;
  /**
   * NextID is the rematch, or the second match of the set, once it has started.
   */
  next_id?: string;
  /**
   * Talk is what the players have said, in order.
   */
  talk?: Remark[];
}
/**
 * Result says how a match ended.
 */
export interface Result {
  /**
   * Winner is a seat, or null for an aborted match.
   */
  winner: number | null;
  reason: Ending;
}
/**
 * Set places a match in a rated set: two matches in which each player has the winning side once.
 */
export interface Set {
  /**
   * Number is 1 or 2.
   */
  number: number;
  /**
   * MatchIDs are both matches. The second exists from a few seconds after the first has ended.
   *
   * @minItems 2
   * @maxItems 2
   */
  match_ids: [string, string];
  /**
   * Score is each seat's wins in the set before this match.
   *
   * @minItems 2
   * @maxItems 2
   */
  score: [number, number];
  /**
   * Changes has each seat's new rating. It comes in the second match, a moment after its result.
   *
   * @minItems 2
   * @maxItems 2
   */
  changes?: [RatingChange, RatingChange];
}
/**
 * RatingChange is what a set did to one player's rating.
 */
export interface RatingChange {
  before: number;
  after: number;
}
/**
 * Remark is a phrase that a seat has said.
 */
export interface Remark {
  seat: number;
  id: string;
  text: string;
}
/**
 * MatchList is the reply to GET /api/v1/matches and GET /api/v1/players/{id}/matches, newest first.
 */
export interface MatchList {
  matches: Match[];
  /**
   * Next is the cursor of the following page, if there is one.
   */
  next: string | null;
  /**
   * Playing is how many people are in running public matches. Only the list of those has it.
   */
  playing?: number;
}
/**
 * NameList is the reply to GET /api/v1/names: generated names, which every site allows.
 */
export interface NameList {
  names: string[];
}
/**
 * NameRequest is the body of a request that gives only a name.
 */
export interface NameRequest {
  name?: string;
}
/**
 * NoticeRequest is the body of PUT /api/v1/moderation/notice.
 */
export interface NoticeRequest {
  /**
   * Text has up to 200 characters.
   */
  text: string;
  /**
   * DurationMS is how long it is shown: from a minute to 30 days. Left out, it is a day.
   */
  duration_ms?: number;
}
/**
 * OpenPuzzle is a puzzle that counts for a player's streak. It stays theirs until they have reported an attempt.
 */
export interface OpenPuzzle {
  id: string;
  puzzle: Puzzle;
}
/**
 * Puzzle is a winning position. Any winning move solves it.
 */
export interface Puzzle {
  game: Game;
  rules: Rules;
  /**
   * Difficulty runs from 1 to MaxDifficulty.
   */
  difficulty: number;
  max_difficulty: number;
  /**
   * Date is the day of a daily puzzle, as 2006-01-02.
   */
  date?: string;
}
/**
 * Opponents is the reply to GET /api/v1/opponents.
 */
export interface Opponents {
  /**
   * Recent are the last 10 people that the caller has played outside rooms, the latest first, less the blocked ones.
   */
  recent: Opponent[];
  /**
   * Blocked are those who cannot challenge the caller, offer them a rematch or accept their seeks.
   */
  blocked: Player[];
}
/**
 * Opponent is someone whom the caller has played.
 */
export interface Opponent {
  id: string;
  name: string;
  /**
   * Bot is set for the built-in bots. A program that signs in is a player like any other.
   */
  bot: boolean;
  /**
   * Level is the level of a built-in bot.
   */
  level?: string;
  /**
   * Program is set for a player who has declared that a program makes their moves.
   */
  program?: boolean;
  /**
   * Account is set for a player with a password, whose name no other account has. The others are guests.
   */
  account: boolean;
  /**
   * Private is set for a player whose profile only they can read. A match does not say it of its players.
   */
  private?: boolean;
  /**
   * Rating is given on a profile and the leaderboard, and in a rated match as of the start of its set.
   */
  rating?: Rating;
  online: boolean;
}
/**
 * PasswordChange is the body of PUT /api/v1/account/password.
 */
export interface PasswordChange {
  password: string;
  new_password: string;
}
/**
 * PlanList is the reply to GET /api/v1/plans.
 */
export interface PlanList {
  plans: Plan[];
}
/**
 * Plan is a lesson that needs no preparation: a few contests, each with a note for the teacher.
 */
export interface Plan {
  id: string;
  title: string;
  summary: string;
  /**
   * Discovery says that the lesson begins with that on.
   */
  discovery: boolean;
  parts: PlanPart[];
}
/**
 * PlanPart is one contest of a plan.
 */
export interface PlanPart {
  title: string;
  note: string;
  contest: ContestRequest;
}
/**
 * PlayerRequest is the body of POST /api/v1/guests, where the name is optional, and of PATCH /api/v1/session.
 */
export interface PlayerRequest {
  name?: string;
  /**
   * Program marks the player as a program, for good. A PATCH that has it needs no name.
   */
  program?: boolean;
  /**
   * Private makes the profile private or public, whatever the site's default. A PATCH that has it needs no name.
   */
  private?: boolean;
}
/**
 * PoolList is the reply to GET /api/v1/pools.
 */
export interface PoolList {
  pools: Pool[];
}
/**
 * Pool is a queue whose players are paired for one kind of match.
 */
export interface Pool {
  id: string;
  name: string;
  game: Game;
  rules: Rules;
  clock: Clock;
  /**
   * Rated pools play sets of two matches.
   */
  rated: boolean;
  /**
   * Waiting is how many are in the queue.
   */
  waiting: number;
}
/**
 * Profile is the reply to GET /api/v1/players/{id}. If it is private, others get no rating, empty lists, and
 * Online as false.
 */
export interface Profile {
  id: string;
  name: string;
  /**
   * Bot is set for the built-in bots. A program that signs in is a player like any other.
   */
  bot: boolean;
  /**
   * Level is the level of a built-in bot.
   */
  level?: string;
  /**
   * Program is set for a player who has declared that a program makes their moves.
   */
  program?: boolean;
  /**
   * Account is set for a player with a password, whose name no other account has. The others are guests.
   */
  account: boolean;
  /**
   * Private is set for a player whose profile only they can read. A match does not say it of its players.
   */
  private?: boolean;
  /**
   * Rating is given on a profile and the leaderboard, and in a rated match as of the start of its set.
   */
  rating?: Rating;
  online: boolean;
  /**
   * Missing is what the player still needs for the leaderboard.
   */
  missing?: Missing;
  /**
   * Graph has the rating after each of the latest 200 sets, oldest first.
   */
  graph: RatingPoint[];
  /**
   * Variants has the results in each variant played, the most played first.
   */
  variants: VariantResults[];
  /**
   * Games has the same results, with those of each preset apart from the rest of its variant's.
   */
  games: VariantResults[];
}
/**
 * Missing is what a player still needs to be ranked. With both at 0, they are.
 */
export interface Missing {
  /**
   * Sets is how many more rated sets will certainly do.
   */
  sets: number;
  /**
   * Opponents is how many more different ones they must meet, in sets in which both move.
   */
  opponents: number;
}
/**
 * RatingPoint is a rating at the end of a set.
 */
export interface RatingPoint {
  at: string;
  value: number;
}
/**
 * VariantResults sums up one player's finished matches of one variant, those against bots included.
 */
export interface VariantResults {
  variant: string;
  /**
   * Preset is the id of one, in a profile's games.
   */
  preset?: string;
  wins: number;
  losses: number;
  /**
   * Accuracy is the share of winning positions in which the player found a winning move, null if there was none.
   */
  accuracy: number | null;
}
/**
 * Progress is what a player has learnt and achieved. It is the reply to GET /api/v1/progress.
 */
export interface Progress {
  /**
   * Lessons has those that the player has begun, by their ids.
   */
  lessons: {
    [k: string]: LessonProgress;
  };
  /**
   * BeatenBots are the levels of the bots that the player has beaten in a match.
   */
  beaten_bots: string[];
  /**
   * Streak is how many puzzles in a row the player has just solved.
   */
  streak: number;
  best_streak: number;
  /**
   * Daily has the first attempt at each of the last few daily puzzles that were tried, by their dates.
   */
  daily: {
    [k: string]: Attempt;
  };
}
/**
 * LessonProgress is how far a player has come in one lesson.
 */
export interface LessonProgress {
  /**
   * Passed is how many steps lie behind the player. It goes back to 0 with the last, so a lesson can be done again.
   */
  passed: number;
  done: boolean;
}
/**
 * ProgressImport is the body of POST /api/v1/progress/imports: what a client has kept by itself. It adds to a player's
 * progress and takes nothing away. Lessons and bots that the site does not have are left out.
 */
export interface ProgressImport {
  /**
   * Lessons are the ids of those that are done.
   */
  lessons?: string[];
  beaten_bots?: string[];
  /**
   * Streak, and the Difficulty of the next puzzle, count only for a player who has not yet reported on an open puzzle.
   */
  streak?: number;
  difficulty?: number;
  best_streak?: number;
  /**
   * Daily is the date of a daily puzzle that was solved.
   */
  daily?: string;
}
/**
 * PuzzleRequest is the body of POST /api/v1/progress/puzzles.
 */
export interface PuzzleRequest {
  /**
   * Variant is nim by default.
   */
  variant?: string;
  misere?: boolean;
  /**
   * Option is the variant's k, set, code or codes, as in a record. By default it is that of the variant's example.
   */
  option?: string;
}
/**
 * RecordList is the reply to POST /api/v1/records: the games of a text, in its order.
 */
export interface RecordList {
  records: GameRecord[];
}
/**
 * GameRecord is one game of a text record, with what the text says about it.
 */
export interface GameRecord {
  game: Game;
  moves: string[];
  /**
   * Players are the names of the first and the second mover. Either may be empty.
   *
   * @minItems 2
   * @maxItems 2
   */
  players: [string, string];
  /**
   * Date is as the record writes it.
   */
  date?: string;
  /**
   * Winner is the seat that the moves or the record's result make the winner, if there is one.
   */
  winner: number | null;
  /**
   * Ending is how that seat won, if the record shows it.
   */
  ending?: Ending;
}
/**
 * ReportList is the reply to GET /api/v1/moderation/reports.
 */
export interface ReportList {
  /**
   * Reports has the 50 players whom most have reported.
   */
  reports: Report[];
  /**
   * Total is how many players have an open report.
   */
  total: number;
}
/**
 * Report sums up the open reports about one player. It does not say who made them.
 */
export interface Report {
  subject: Subject;
  /**
   * Names are those that the player had when they were reported.
   */
  names: string[];
  /**
   * Reasons has the most often given first.
   */
  reasons: ReportReason[];
  /**
   * Count is how many players have reported them.
   */
  count: number;
  /**
   * At is the time of the latest report.
   */
  at: string;
  /**
   * RoomID is set if the latest report is of the name that the player has in a room, which is EntrantName.
   */
  room_id?: string;
  entrant_name?: string;
}
/**
 * ReportRequest is the body of POST /api/v1/players/{id}/reports.
 */
export interface ReportRequest {
  reason: ReportReason;
}
/**
 * Request is one message from a client. With an ID it is answered by an [OK]; a failure always gets a [Failure].
 */
export interface Request {
  type: RequestType;
  id?: number;
  match_id?: string;
  seek_id?: string;
  pool_id?: string;
  room_id?: string;
  phrase_id?: string;
  ply?: number;
  move?: string;
  game?: Game;
  level?: string;
  first?: First;
  clock?: Clock;
  private?: boolean;
  /**
   * Takebacks is the match's, as the player knows it.
   */
  takebacks?: number;
  /**
   * Key is any text that makes play_bot safe to repeat: with the same key, a player gets the same match.
   */
  key?: string;
  /**
   * OpponentID makes a seek a challenge to that player.
   */
  opponent_id?: string;
  /**
   * Reuse answers a public seek or a challenge with an equal one that is open, if there is one, and makes no other.
   */
  reuse?: boolean;
  /**
   * AcceptOnly makes a rematch fail if it cannot start now, where it would otherwise become an offer.
   */
  accept_only?: boolean;
}
/**
 * Review judges every move of a game, finished or not.
 */
export interface Review {
  game: Game;
  moves: ReviewedMove[];
  /**
   * Accuracy is each seat's winning / (winning + blunder), null for a seat that never had a win.
   *
   * @minItems 2
   * @maxItems 2
   */
  accuracy: [number | null, number | null];
  /**
   * TurningPoint is the ply of the last blunder.
   */
  turning_point: number | null;
  /**
   * Summary tells the story of the game in one sentence. It calls the seats "the first player" and "the second player".
   */
  summary: string;
  /**
   * Final is the position after the last move.
   */
  final: Analysis;
}
/**
 * ReviewedMove is one move, with what there was to know in the position before it.
 */
export interface ReviewedMove {
  ply: number;
  move: string;
  before: Outcome;
  after: Outcome;
  verdict: Verdict;
  /**
   * WinningMoves are those that the player had.
   */
  winning_moves: string[];
  truncated: boolean;
  explanation: string;
  /**
   * Position is the one in which the move was made, and Reason is the reason for its outcome.
   */
  position: Game;
  reason: Reason;
  /**
   * ChangesTest says that another test decides the outcome after the move than before it.
   */
  changes_test?: boolean;
}
/**
 * Room is a class, a club evening or a tournament. Its members are its leader and its entrants.
 */
export interface Room {
  id: string;
  /**
   * Code leads to the room, and its page is /r/{code}. Any letter case, spaces and dashes will do.
   */
  code: string;
  name: string;
  names: Naming;
  /**
   * Open says that anyone with the code may enter.
   */
  open: boolean;
  /**
   * Discovery keeps reviews, accuracy and the true outcomes from all but the leader.
   */
  discovery: boolean;
  /**
   * Language is the one that the page shows on the projector, and to entrants who have not chosen their own.
   */
  language?: string;
  /**
   * Leading says that the caller has the leader's rights.
   */
  leading?: boolean;
  /**
   * EntrantID is the caller's, if they are an entrant.
   */
  entrant_id?: string;
  /**
   * Entrants are those who are in the room, in the order of their coming. Only members get them.
   */
  entrants?: Entrant[];
  /**
   * ContestIDs has the oldest first. Only members get them.
   */
  contest_ids?: string[];
  /**
   * Spotlight is the match whose review the leader has put on the projector. Only the leader gets it.
   */
  spotlight?: string;
  created_at: string;
}
/**
 * RoomChange is the body of PATCH /api/v1/rooms/{id}. What it leaves out stays as it is.
 */
export interface RoomChange {
  name?: string;
  open?: boolean;
  discovery?: boolean;
  /**
   * Language is as in a RoomRequest, or empty for none.
   */
  language?: string;
  /**
   * Spotlight is a finished match of the room, or empty for none.
   */
  spotlight?: string;
}
/**
 * RoomLessons is the reply to GET /api/v1/rooms/{id}/lessons.
 */
export interface RoomLessons {
  /**
   * Done has for each entrant, by their id, the ids of the lessons that they have finished since they entered.
   */
  done: {
    [k: string]: string[];
  };
}
/**
 * RoomList is the reply to GET /api/v1/rooms: the caller's rooms without their entrants, newest first.
 */
export interface RoomList {
  rooms: Room[];
}
/**
 * RoomRequest is the body of POST /api/v1/rooms.
 */
export interface RoomRequest {
  /**
   * Name has up to 60 characters. Left out, the room is known by its code.
   */
  name?: string;
  names?: Naming;
  discovery?: boolean;
  /**
   * Language is as in a Room. A tag such as es-MX is taken for the site's language that it belongs to.
   */
  language?: string;
}
/**
 * Seek is an offer of a match: public in the lobby, or private behind an invite link.
 */
export interface Seek {
  id: string;
  player: Player;
  game: Game;
  rules: Rules;
  first: First;
  clock: Clock | null;
  private: boolean;
  /**
   * Opponent makes a private seek a challenge, which nobody else can accept.
   */
  opponent?: Player;
}
/**
 * Session says who the caller is. Token is given only when the session is created.
 */
export interface Session {
  player: Player;
  token?: string;
}
/**
 * Site is the reply to GET /api/v1/site.
 */
export interface Site {
  /**
   * Origin is the start of the links that are meant for other people. It is empty if the caller's own will do.
   */
  origin: string;
  /**
   * Phrases are all that players can say to each other.
   */
  phrases: Phrase[];
  /**
   * Languages are those in which the site can answer, as Accept-Language names them.
   */
  languages: string[];
  /**
   * Names says which names players may have.
   */
  names: NameRule;
  /**
   * PublicLobby is false on a site with no public seeks, pools, live list or leaderboard.
   */
  public_lobby: boolean;
  /**
   * PrivateProfiles says that a profile is private until its player chooses otherwise.
   */
  private_profiles: boolean;
  /**
   * RetentionMS is how long a finished match is kept. Left out, it is kept for good.
   */
  retention_ms?: number;
  /**
   * Contact says how to reach the host, in their own words.
   */
  contact?: string;
}
/**
 * Phrase is a piece of table talk.
 */
export interface Phrase {
  id: string;
  text: string;
}
/**
 * StepReport is the body of PUT /api/v1/progress/lessons/{id}.
 */
export interface StepReport {
  /**
   * Step is the one that has been passed, from 1. It counts only if it is the next.
   */
  step: number;
}
/**
 * Survey is the reply to GET /api/v1/codes/{code}: what is known of the octal game that has a code.
 */
export interface Survey {
  code: string;
  /**
   * Rules are those of normal play.
   */
  rules: Rules;
  /**
   * KnownAs is the game's name in the literature, if it has one.
   */
  known_as?: string;
  /**
   * Values are the Grundy values of the heaps from 0 up, far enough to show the period twice if that is not long.
   */
  values: number[];
  /**
   * Period is null if the heaps up to Checked prove none.
   */
  period: Period | null;
  /**
   * FirstWild is the smallest heap that is wild in misère play, or null if none up to Checked is.
   */
  first_wild: number | null;
  checked: number;
}
/**
 * Use is the reply to GET /api/v1/moderation/use.
 */
export interface Use {
  /**
   * Days ends with today, by UTC.
   */
  days: DayOfUse[];
}
/**
 * DayOfUse has the counts of one day.
 */
export interface DayOfUse {
  date: string;
  /**
   * Players is how many different guests and accounts opened or closed a socket.
   */
  players: number;
  /**
   * Matches is how many ended with a result.
   */
  matches: number;
  /**
   * Rooms is how many were opened.
   */
  rooms: number;
  /**
   * Lessons is how many were finished.
   */
  lessons: number;
}
/**
 * VariantList is the reply to GET /api/v1/variants.
 */
export interface VariantList {
  variants: Variant[];
  presets: Preset[];
}
/**
 * Variant tells a form which options a variant has.
 */
export interface Variant {
  id: string;
  name: string;
  /**
   * Summary is the rule in one line.
   */
  summary: string;
  /**
   * Misere says whether misère play is offered.
   */
  misere: boolean;
  /**
   * K is absent when the variant takes no k.
   */
  k?: Option;
  /**
   * Set is absent when the variant takes no set.
   */
  set?: Option;
  /**
   * Options lists all that the variant takes, k and the set too.
   */
  options?: Option[];
  /**
   * MinHeaps and MaxHeaps bound the number of heaps at the start of a match.
   */
  min_heaps: number;
  max_heaps: number;
  /**
   * Example is a playable start that fills in every required option.
   */
  example: Game;
}
/**
 * Option describes a field of a Game that only some variants take.
 */
export interface Option {
  /**
   * Name is the field's.
   */
  name: string;
  kind: OptionKind;
  label: string;
  /**
   * Max is the largest number, the most digits after a code's point, or the most different codes.
   */
  max: number;
  optional?: boolean;
}
/**
 * Preset is a ready-made game for a new match.
 */
export interface Preset {
  id: string;
  name: string;
  /**
   * Summary gives the rules in one line.
   */
  summary: string;
  game: Game;
  rules: Rules;
  /**
   * Featured is set on the few games that a newcomer is offered first.
   */
  featured?: boolean;
}
/**
 * OK answers a request that succeeded and had an id.
 */
export interface OK {
  id: number;
  match_id?: string;
  seek_id?: string;
  type: "ok";
}
/**
 * Failure answers a request that failed. The socket stays open.
 */
export interface Failure {
  id?: number;
  code: Code;
  /**
   * Message names the cause in one or two sentences.
   */
  message: string;
  /**
   * MatchID is the match that an invite has become, when the invite is gone for that reason.
   */
  match_id?: string;
  /**
   * RetryAfterMS is how long to wait after rate_limited.
   */
  retry_after_ms?: number;
  type: "error";
}
/**
 * Hello is the first event on every socket.
 */
export interface Hello {
  /**
   * Player is null on a socket without credentials.
   */
  player: Player | null;
  /**
   * MatchIDs are the player's running matches. The socket does not follow them yet.
   */
  match_ids: string[];
  seek_ids: string[];
  /**
   * PoolIDs are the pools in which the player is waiting.
   */
  pool_ids: string[];
  /**
   * ChallengeIDs are the seeks that only this player can accept.
   */
  challenge_ids: string[];
  /**
   * Moderator says that the player may use the routes under /api/v1/moderation.
   */
  moderator?: boolean;
  type: "hello";
}
/**
 * Seeks lists the newest public seeks, newest first.
 */
export interface Seeks {
  seeks: Seek[];
  /**
   * Waiting is how many are in the queue of each pool, by its id.
   */
  waiting: {
    [k: string]: number;
  };
  type: "seeks";
}
/**
 * Snapshot replaces all that a client knows of a match. The [Moved] events after it continue from it without a gap.
 */
export interface Snapshot {
  match: Match;
  type: "match";
}
/**
 * Moved announces one stored move.
 */
export interface Moved {
  match_id: string;
  ply: number;
  move: string;
  heaps: number[];
  /**
   * Playable is null once the match is over.
   */
  playable: Playable | null;
  /**
   * LeftMS is each seat's time as of sending, null in an untimed match.
   */
  left_ms: [number, number] | null;
  /**
   * HoldMS is how much longer the clocks stand still, while players come back after an outage.
   */
  hold_ms?: number;
  /**
   * Stopped says that the store has been refusing this match's moves. The clocks stand still until an event without it.
   */
  stopped?: boolean;
  result: Result | null;
  type: "moved";
}
/**
 * Gone says that a followed match is no longer stored.
 */
export interface Gone {
  match_id: string;
  type: "gone";
}
/**
 * Presence says whether each seat has a socket open. It comes after a presence request, and on each change.
 */
export interface Presence {
  match_id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  connected: [boolean, boolean];
  /**
   * Hidden marks a seat whose player is private to this follower. It is never shown as connected.
   *
   * @minItems 2
   * @maxItems 2
   */
  hidden?: [boolean, boolean];
  type: "presence";
}
/**
 * Status says that the server has lost its store, or has it back. Meanwhile requests fail with unavailable.
 */
export interface Status {
  available: boolean;
  type: "status";
}
/**
 * Offers says what a player still offers, after they have lost a seek or a place in a pool without asking for that.
 * It may also come when nothing has changed.
 */
export interface Offers {
  seek_ids: string[];
  pool_ids: string[];
  type: "offers";
}
/**
 * Agenda is all that a player has going. It comes after an agenda request and whenever any of it changes, and replaces
 * the one before. It may also come when nothing has changed. A move is no change: follow a match to know whose turn it is.
 */
export interface Agenda {
  player: Player;
  /**
   * PoolIDs are the pools in which the player is waiting.
   */
  pool_ids: string[];
  /**
   * Seeks are the player's own public seeks, invites and challenges.
   */
  seeks: Seek[];
  /**
   * Challenges are those that others have made to the player.
   */
  challenges: Seek[];
  /**
   * Lapses are the latest seeks and places that have ended with no match, and not by the player's own doing.
   */
  lapses: Lapse[];
  /**
   * Rematches are the latest 20 finished matches with an open offer of a rematch, from either seat.
   */
  rematches: Match[];
  /**
   * Running are the player's running matches.
   */
  running: RunningMatch[];
  /**
   * InSet says that the player is in a rated set, in the pause between its matches too.
   */
  in_set?: boolean;
  /**
   * Results are the latest 10 matches that have ended without an act of the player's, until each is dismissed.
   */
  results: Match[];
  type: "agenda";
}
/**
 * Lapse is a seek or a place that its owner has lost. It is listed until it is dismissed, and for an hour if the cause
 * is "away", or else for a day.
 */
export interface Lapse {
  /**
   * ID is the seek_id to dismiss it by.
   */
  id: string;
  cause: LapseCause;
  /**
   * PoolID is present for a place, and Seek for anything else.
   */
  pool_id?: string;
  seek?: Seek;
}
/**
 * RunningMatch is one of a player's matches that has no result yet.
 */
export interface RunningMatch {
  id: string;
  /**
   * Deadline is present in an untimed match outside a room.
   */
  deadline?: MoveDeadline;
}
/**
 * MoveDeadline says how long a match waits for a move before it counts as abandoned.
 */
export interface MoveDeadline {
  /**
   * LeftMS is the time for the move at Ply, as of sending. Each later move has LimitMS.
   */
  ply: number;
  left_ms: number;
  limit_ms: number;
}
/**
 * RoomSummary is the event that a member gets after a room request, and within a second of every change that they can see.
 * While an entrant plays a match, changes to the standings and the chart wait for its end.
 */
export interface RoomSummary {
  /**
   * Room has its entrants only for the leader.
   */
  room: Room;
  /**
   * Count is how many entrants there are.
   */
  count: number;
  /**
   * Name is the caller's as an entrant.
   */
  name?: string;
  /**
   * Contest is the latest. An entrant gets only the first ten of its standings and their own, with no crosstable.
   */
  contest: Contest | null;
  /**
   * Next is given to an entrant.
   */
  next?: Next;
  /**
   * LiveMatchIDs are the room's running matches, oldest first. Only the leader gets them.
   */
  live_match_ids?: string[];
  type: "room";
}
/**
 * Next says what an entrant is doing or waiting for.
 */
export interface Next {
  step: NextStep;
  /**
   * Opponent is the other entrant's name, during a duel.
   */
  opponent?: string;
  /**
   * OpponentProgram says that the other entrant is a program.
   */
  opponent_program?: boolean;
  /**
   * Match is 1 or 2 during a duel: the one that is running or about to.
   */
  match?: number;
  /**
   * MatchID is the one that is running.
   */
  match_id?: string;
  /**
   * InMS is how long a break still lasts, as of sending.
   */
  in_ms?: number;
}
/**
 * RoomGone ends a socket's room events: the room has been deleted, or the player is no longer a member.
 */
export interface RoomGone {
  room_id: string;
  type: "room_gone";
}
/**
 * Notice is the event with the moderators' message to everyone. It follows the hello if there is a message, and comes
 * on each change.
 */
export interface Notice {
  /**
   * ID is another for each message. Like Text, it is empty once the message has been taken down.
   */
  notice_id: string;
  text: string;
  type: "notice";
}
