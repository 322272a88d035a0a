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

// A storyStep is one sentence of a hint's explanation, and adds one thing to the board.
type storyStep struct {
	sentence string
	// brief is the step in a few words, and badge the label of the ghost queen that it adds.
	brief, badge string

	trial picture.Trial
	// attackers is how many of the ghosts have their attacks drawn. A forced queen's
	// are drawn only from the next step on, so that her row can be seen to have one square.
	attackers int
	line      *engine.Line
	isRinged  bool
}

// A storyWriter writes the story of a hint: where to look, the reasons, and the conclusion.
type storyWriter struct {
	puzzle.Hint
	words text.Catalog
	size  int
	steps []storyStep
}

var openingKeys = map[puzzle.HintKind]text.Key{
	puzzle.WrongQueens: "hint.nudge.queens",
	puzzle.WrongMarks:  "hint.nudge.marks",
	puzzle.ForcedMove:  "hint.nudge.forced",
	puzzle.LookAhead:   "hint.nudge.ahead",
	puzzle.ShortTrial:  "hint.nudge.trial",
	puzzle.Choice:      "hint.nudge.choice",
}

func storyOf(hint puzzle.Hint, words text.Catalog, size int) []storyStep {
	w := storyWriter{Hint: hint, words: words, size: size}
	place := hint.Line
	if isMistake(hint) {
		place = engine.Line{Index: hint.Squares[0].Row}
	}
	w.tell(storyStep{line: &place}, openingKeys[hint.Kind], "story.look", w.name(place))
	if hint.DeadEnd != nil {
		w.tellDeadEnd()
	}
	w.conclude()
	return w.steps
}

func isMistake(hint puzzle.Hint) bool {
	return hint.Kind == puzzle.WrongQueens || hint.Kind == puzzle.WrongMarks
}

func (w *storyWriter) name(line engine.Line) string { return narrate.Line(w.words, line, w.size) }

func (w *storyWriter) tell(next storyStep, sentence, brief text.Key, about string) {
	next.sentence = w.words.Capital(w.words.Get(sentence, about))
	next.brief = w.words.Capital(w.words.Get(brief, about))
	w.steps = append(w.steps, next)
}

func (w *storyWriter) tellDeadEnd() {
	var ghosts []picture.Ghost
	if !isMistake(w.Hint) {
		ghosts = []picture.Ghost{{Square: w.Squares[0], Badge: "?"}}
		supposed := storyStep{badge: "?", trial: picture.Trial{Ghosts: ghosts}, attackers: 1}
		w.tell(supposed, "hint.suppose", "story.suppose", narrate.Square(w.words, w.Squares[0], w.size))
	}
	for i, move := range w.DeadEnd.Moves {
		forced := storyStep{badge: strconv.Itoa(i + 1), attackers: len(ghosts), line: &move.Line}
		sentence := text.Key("hint.then")
		if len(ghosts) == 0 {
			sentence = "hint.first"
		}
		ghosts = append(slices.Clip(ghosts), picture.Ghost{Square: move.Square, Badge: forced.badge})
		forced.trial.Ghosts = ghosts
		w.tell(forced, sentence, "story.forced", w.name(move.Line))
	}
	trial, sentence := picture.Trial{Ghosts: ghosts, Empty: new(w.DeadEnd.Line)}, text.Key("hint.none")
	if len(ghosts) == 0 {
		sentence = "hint.dead"
	}
	w.tell(storyStep{trial: trial, attackers: len(ghosts)}, sentence, "story.none", w.name(w.DeadEnd.Line))
}

func (w *storyWriter) conclude() {
	placed := storyStep{line: &w.Line, trial: picture.Trial{Ghosts: []picture.Ghost{{Square: w.Squares[0]}}}}
	square, count := narrate.Square(w.words, w.Squares[0], w.size), int64(len(w.Squares))
	switch w.Kind {
	case puzzle.WrongQueens:
		lift := w.words.Plural("hint.lift", count)
		sentence := w.words.Sentences(w.words.Get("outlook.dead"), lift)
		w.steps = append(w.steps, storyStep{sentence: sentence, brief: lift, isRinged: true})
	case puzzle.WrongMarks:
		sentence, brief := w.words.Plural("hint.marks", count), w.words.Plural("story.marks", count)
		w.steps = append(w.steps, storyStep{sentence: sentence, brief: brief, isRinged: true})
	case puzzle.ForcedMove:
		w.tell(placed, "hint.forced", "story.forced", w.name(w.Line))
	case puzzle.Choice:
		w.tell(placed, "hint.choice", "story.choice", square)
	default:
		w.tell(storyStep{isRinged: true}, "hint.cross", "story.cross", square)
	}
}

// draw adds the step of a hint to a scene. It speaks of free squares, so they show whatever the settings.
func (s *storyStep) draw(scene *picture.Scene, hint puzzle.Hint) {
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
	if s.line != nil {
		scene.Lines = []engine.Line{*s.line}
	}
	if s.isRinged {
		scene.Ringed = setOf(hint.Squares)
	}
}

// taken returns the free squares of the empty line, each with the badge of the first ghost to attack it.
func (s *storyStep) taken(board engine.Board, marks engine.Squares) (taken []picture.Ghost) {
	if s.trial.Empty == nil {
		return nil
	}
	attacked := board.Attacked()
	for i := range board.Size {
		square := s.trial.Empty.Square(i)
		by := slices.IndexFunc(s.trial.Ghosts, func(ghost picture.Ghost) bool { return ghost.Attacks(square) })
		if by >= 0 && !attacked.Has(square) && !marks.Has(square) && !board.Blocked.Has(square) {
			taken = append(taken, picture.Ghost{Square: square, Badge: s.trial.Ghosts[by].Badge})
		}
	}
	return taken
}
