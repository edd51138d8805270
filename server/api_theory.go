package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"mime"
	"strconv"
	"time"

	"golang.org/x/text/language"

	"github.com/nimhall/nimhall/bot"
	"github.com/nimhall/nimhall/internal/domain/coach"
	"github.com/nimhall/nimhall/internal/domain/gameoption"
	"github.com/nimhall/nimhall/internal/words"
	"github.com/nimhall/nimhall/internal/words/refuse"
	"github.com/nimhall/nimhall/internal/words/typed"
	"github.com/nimhall/nimhall/protocol"
	"github.com/nimhall/nimhall/review"
	"github.com/nimhall/nimhall/rules"
)

func listVariants(tag language.Tag) any {
	return protocol.VariantList{Variants: rules.VariantsIn(tag), Presets: rules.PresetsIn(tag)}
}

func listBots(tag language.Tag) any    { return protocol.BotList{Bots: bot.LevelsIn(tag)} }
func listLessons(tag language.Tag) any { return protocol.LessonList{Lessons: coach.Lessons(tag)} }

// position reads a body that is a Game, with optional moves to play from it.
func (c *call) position() (rules.Position, error) {
	var game protocol.Game
	var then struct {
		Moves []string `json:"moves"`
	}
	if err := cmp.Or(protocol.Decode(c.body, &game), protocol.Decode(c.body, &then)); err != nil {
		return rules.Position{}, err
	}
	start, err := rules.NewPosition(game)
	if err != nil {
		return start, err
	}
	return start.Replay(then.Moves)
}

func analyze(c *call) (any, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	return position.AnalyzeIn(c.language), nil
}

func surveyCode(c *call) (any, error) {
	return rules.SurveyIn(c.language, typed.Code(c.PathValue("code")))
}

func (s *Server) deal(c *call) (any, error) {
	var game protocol.Game
	if err := protocol.Decode(c.body, &game); err != nil {
		return nil, err
	}
	start, err := rules.Deal(game, s.cfg.Rand)
	if err != nil {
		return nil, err
	}
	return start.Game(), nil
}

func (s *Server) chooseMove(c *call) (any, error) {
	position, err := c.position()
	if err != nil {
		return nil, err
	}
	move, err := bot.Choose(c.PathValue("level"), position, s.cfg.Rand)
	if err != nil {
		return nil, err
	}
	return protocol.BotMove{Move: move.String()}, nil
}

func reviewLine(c *call) (any, error) {
	var line protocol.Line
	var err error
	if c.hasRecord() {
		line, err = review.ParseRecord(c.body)
	} else {
		err = protocol.Decode(c.body, &line)
	}
	if err != nil {
		return nil, err
	}
	return review.AnnotateIn(c.language, line)
}

func listRecords(c *call) (any, error) {
	records, err := review.ParseRecords(c.body)
	return protocol.RecordList{Records: records}, err
}

// hasRecord goes by the body too, since curl and fetch label JSON as something else unless told.
func (c *call) hasRecord() bool {
	switch contentType, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); contentType {
	case "text/plain":
		return !json.Valid(c.body)
	case "application/json":
		return false
	default:
		return !bytes.HasPrefix(bytes.TrimSpace(c.body), []byte("{"))
	}
}

func drawMap(c *call) (any, error) {
	var request protocol.MapRequest
	if err := protocol.Decode(c.body, &request); err != nil {
		return nil, err
	}
	return coach.Map(request)
}

func (s *Server) newPuzzle(c *call) (any, error) {
	misere, err := c.flag("misere")
	if err != nil {
		return nil, err
	}
	query := c.URL.Query()
	difficulty, err := strconv.Atoi(cmp.Or(query.Get("difficulty"), "1"))
	if err != nil {
		return nil, refuse.BadRequest(words.New("request.bad-difficulty", "given", quote(query.Get("difficulty"))))
	}
	game := protocol.Game{Variant: query.Get("variant"), Misere: misere}
	for _, option := range gameoption.All {
		if text := query.Get(option.Name); text != "" {
			if err := option.Read(&game, text); err != nil {
				return nil, err
			}
		}
	}
	return coach.Puzzle(c.language, game, difficulty, s.cfg.Rand)
}

func (s *Server) dailyPuzzle(c *call) (any, error) {
	day, err := coach.ParseDate(cmp.Or(c.URL.Query().Get("date"), s.cfg.Clock.Wall().UTC().Format(time.DateOnly)))
	if err != nil {
		return nil, err
	}
	return coach.Daily(c.language, day), nil
}
