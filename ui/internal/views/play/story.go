package play

import (
	"slices"
	"strconv"

	"queens/engine"
	"queens/engine/puzzle"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A storyStep of a story has one sentence, and adds one thing to the board.
type storyStep struct {
	sentence string
	// brief is the step in a few words, and badge its ghost's.
	brief, badge string

	trial picture.Trial
	// attackers is how many of the ghosts take squares away. A forced one does
	// so only from the next step on, so that her row can be seen to have one square.
	attackers int
	lane      *engine.Line
	isRinged  bool
}

// A storyWriter writes the story of a lesson: a nudge, the reasons, and the conclusion.
type storyWriter struct {
	puzzle.Hint
	words text.Catalog
	size  int
	steps []storyStep
}

var nudges = map[puzzle.HintKind]text.Key{
	puzzle.WrongQueens: "hint.nudge.queens",
	puzzle.WrongMarks:  "hint.nudge.marks",
	puzzle.ForcedMove:  "hint.nudge.forced",
	puzzle.LookAhead:   "hint.nudge.ahead",
	puzzle.ShortTrial:  "hint.nudge.trial",
	puzzle.Choice:      "hint.nudge.choice",
}

func storyOf(lesson puzzle.Hint, words text.Catalog, size int) []storyStep {
	t := storyWriter{Hint: lesson, words: words, size: size}
	place := lesson.Line
	if isMistake(lesson) {
		place = engine.Line{Index: lesson.Squares[0].Row}
	}
	t.tell(storyStep{lane: &place}, nudges[lesson.Kind], "story.look", t.name(place))
	if lesson.DeadEnd != nil {
		t.tellDeadEnd()
	}
	t.conclude()
	return t.steps
}

func isMistake(lesson puzzle.Hint) bool {
	return lesson.Kind == puzzle.WrongQueens || lesson.Kind == puzzle.WrongMarks
}

func (t *storyWriter) name(line engine.Line) string { return narrate.Line(t.words, line, t.size) }

func (t *storyWriter) tell(next storyStep, sentence, line text.Key, about string) {
	next.sentence = t.words.Capital(t.words.Get(sentence, about))
	next.brief = t.words.Capital(t.words.Get(line, about))
	t.steps = append(t.steps, next)
}

func (t *storyWriter) tellDeadEnd() {
	var ghosts []picture.Ghost
	if !isMistake(t.Hint) {
		ghosts = []picture.Ghost{{Square: t.Squares[0], Badge: "?"}}
		supposed := storyStep{badge: "?", trial: picture.Trial{Ghosts: ghosts}, attackers: 1}
		t.tell(supposed, "hint.suppose", "story.suppose", narrate.Square(t.words, t.Squares[0], t.size))
	}
	for i, move := range t.DeadEnd.Moves {
		forced := storyStep{badge: strconv.Itoa(i + 1), attackers: len(ghosts), lane: &move.Line}
		sentence := text.Key("hint.then")
		if len(ghosts) == 0 {
			sentence = "hint.first"
		}
		ghosts = append(slices.Clip(ghosts), picture.Ghost{Square: move.Square, Badge: forced.badge})
		forced.trial.Ghosts = ghosts
		t.tell(forced, sentence, "story.forced", t.name(move.Line))
	}
	trial, sentence := picture.Trial{Ghosts: ghosts, Empty: new(t.DeadEnd.Line)}, text.Key("hint.none")
	if len(ghosts) == 0 {
		sentence = "hint.dead"
	}
	t.tell(storyStep{trial: trial, attackers: len(ghosts)}, sentence, "story.none", t.name(t.DeadEnd.Line))
}

func (t *storyWriter) conclude() {
	placed := storyStep{lane: &t.Line, trial: picture.Trial{Ghosts: []picture.Ghost{{Square: t.Squares[0]}}}}
	square, count := narrate.Square(t.words, t.Squares[0], t.size), int64(len(t.Squares))
	switch t.Kind {
	case puzzle.WrongQueens:
		lift := t.words.Plural("hint.lift", count)
		sentence := t.words.Sentences(t.words.Get("outlook.dead"), lift)
		t.steps = append(t.steps, storyStep{sentence: sentence, brief: lift, isRinged: true})
	case puzzle.WrongMarks:
		sentence, line := t.words.Plural("hint.marks", count), t.words.Plural("story.marks", count)
		t.steps = append(t.steps, storyStep{sentence: sentence, brief: line, isRinged: true})
	case puzzle.ForcedMove:
		t.tell(placed, "hint.forced", "story.forced", t.name(t.Line))
	case puzzle.Choice:
		t.tell(placed, "hint.choice", "story.choice", square)
	default:
		t.tell(storyStep{isRinged: true}, "hint.cross", "story.cross", square)
	}
}

// draw adds the step of a lesson to a scene. It speaks of free squares, so they show whatever the settings.
func (s *storyStep) draw(scene *picture.Scene, lesson puzzle.Hint) {
	imagined := scene.Board
	for _, ghost := range s.trial.Ghosts[:s.attackers] {
		imagined.Queens.Set(ghost.Square, true)
	}
	scene.Conflicts, scene.Attacked = scene.Board.Conflicts(), imagined.Attacked()
	for _, ghost := range s.trial.Ghosts {
		scene.Attacked.Set(ghost.Square, false)
		scene.Marks.Set(ghost.Square, false)
	}
	scene.Numbers, scene.Trial = nil, s.trial
	scene.Trial.Taken = s.taken(scene.Board, scene.Marks)
	if s.lane != nil {
		scene.Lines = []engine.Line{*s.lane}
	}
	if s.isRinged {
		scene.Ringed = setOf(lesson.Squares)
	}
}

// taken returns the free squares of the empty lane, each with the badge of the first ghost to attack it.
func (s *storyStep) taken(board engine.Board, marks engine.Squares) (taken []picture.Ghost) {
	if s.trial.Empty == nil {
		return nil
	}
	attacked := board.Attacked()
	for i := range board.Size {
		square := engine.Square{Row: s.trial.Empty.Index, Col: i}
		if s.trial.Empty.IsColumn {
			square = engine.Square{Row: i, Col: s.trial.Empty.Index}
		}
		by := slices.IndexFunc(s.trial.Ghosts, func(ghost picture.Ghost) bool { return ghost.Attacks(square) })
		if by >= 0 && !attacked.Has(square) && !marks.Has(square) && !board.Blocked.Has(square) {
			taken = append(taken, picture.Ghost{Square: square, Badge: s.trial.Ghosts[by].Badge})
		}
	}
	return taken
}
