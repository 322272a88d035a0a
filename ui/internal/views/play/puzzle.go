package play

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/engine/solve"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// nauck is the Spec of Nauck's puzzle of 1850, whose clues are fixed and not generated.
var nauck = puzzle.Spec{Size: puzzle.Nauck().Size, Level: game.Nauck}

// isUnsolvedPuzzle reports whether a puzzle is waiting to be solved. Nothing may then
// tell, unasked, whether or how the board can be finished.
func isUnsolvedPuzzle(position game.Position) bool {
	return position.InPuzzle() && !position.IsSolved()
}

// A puzzleGame is the puzzle being played, if there is one: its board, its clock
// and its record, and the ways to open another. It has no widgets.
type puzzleGame struct {
	app *core.App
	now func() time.Time
	// beforeChange is called before the position on show gives way to another.
	beforeChange func()

	// board is zero in free play. It has been on show since the day openedOn.
	board     progress.PuzzleBoard
	openedOn  progress.Day
	ticking   jobs.Job
	preparing jobs.Job // a puzzle, or its answer
	// weeksBack is 0 while the days on show end with today.
	weeksBack int
}

// spec names the puzzle on show. In free play it is zero.
func (p *puzzleGame) spec() puzzle.Spec { return p.board.Puzzle() }

func (p *puzzleGame) isOpen() bool { return p.spec() != puzzle.Spec{} }

func (p *puzzleGame) isUnsolved() bool { return isUnsolvedPuzzle(p.board.History.Position()) }

func (p *puzzleGame) isOver() bool { return p.isOpen() && !p.isUnsolved() }

// record is how the puzzle first ended, if it has.
func (p *puzzleGame) record() progress.Attempt { return p.app.State().Records.Of(p.spec()) }

func (p *puzzleGame) today() progress.Day { return progress.DayAt(p.now()) }

// show puts a puzzle's board on show or, for the zero value, the free one.
func (p *puzzleGame) show(board progress.PuzzleBoard) {
	p.preparing.Stop()
	p.beforeChange()
	p.runClock(false)
	p.board, p.openedOn = board, p.today()
}

// change changes the puzzle's history, and saves it.
func (p *puzzleGame) change(apply func(*game.History)) {
	p.preparing.Stop()
	p.beforeChange()
	before := p.board.History.Position()
	apply(&p.board.History)
	p.board.IsHinted = p.board.IsHinted && p.board.History.Position() == before
	p.save()
	p.app.Acted()
}

func (p *puzzleGame) save() {
	if p.isOpen() {
		p.app.Remember(func(state *store.State) { state.Open, state.Puzzles = p.spec(), state.Puzzles.With(p.board) })
	}
}

func (p *puzzleGame) showAndSave(board progress.PuzzleBoard) {
	p.show(board)
	p.save()
	p.app.Acted()
}

// open shows a puzzle as it was left, or begins it.
func (p *puzzleGame) open(spec puzzle.Spec) {
	p.save()
	if board, ok := p.app.State().Puzzles.Of(spec); ok {
		p.showAndSave(board)
		return
	}
	record := p.app.State().Records.Of(spec)
	p.app.Jobs.Start(&p.preparing, func(ctx context.Context, deliver jobs.Deliver) {
		board, err := newPuzzleBoard(ctx, record)
		deliver(func() {
			if err != nil {
				p.app.Complain(narrate.Error(p.app.Words(), err))
				return
			}
			p.showAndSave(board)
		})
	})
}

// newPuzzleBoard starts a puzzle that has no saved board. If its record says that it
// has ended, it opens on its answer.
func newPuzzleBoard(ctx context.Context, record progress.Attempt) (board progress.PuzzleBoard, err error) {
	spec, clues := record.Puzzle, puzzle.Nauck()
	if spec != nauck {
		if clues, err = puzzle.New(ctx, spec); err != nil {
			return board, err
		}
	}
	position := game.NewPuzzle(clues, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
	board = progress.NewPuzzleBoard(position)
	board.Seconds, board.Hints = record.Seconds, record.Hints
	if record.Outcome != progress.Unfinished {
		position, err = withAnswer(ctx, position)
		board.History.Push(position)
	}
	return board, err
}

func withAnswer(ctx context.Context, position game.Position) (game.Position, error) {
	answer, err := solve.Any(ctx, position.Clues())
	if err != nil {
		return position, err
	}
	position.Queens, position.Marks = answer.Board().Queens, engine.Squares{}
	return position, nil
}

// leave goes back to the free board. The puzzle waits as it is.
func (p *puzzleGame) leave() {
	p.show(progress.PuzzleBoard{})
	p.app.Remember(func(state *store.State) { state.Open = puzzle.Spec{} })
	p.app.Acted()
}

func (p *puzzleGame) openToday() {
	p.weeksBack = 0
	if today := p.today().Puzzle(); today != p.spec() {
		p.open(today)
	} else {
		p.app.Announce(p.app.Sentence(core.Neutral, "puzzle.today.open"))
	}
}

// unfinished returns the puzzle under way that was played before the one on show, or else
// the latest. So asking again and again goes round them all. With no other, it is the one on show.
func (p *puzzleGame) unfinished() puzzle.Spec {
	underWay := p.app.State().Puzzles.UnderWay()
	if len(underWay) == 0 {
		return p.spec()
	}
	return underWay[(slices.Index(underWay, p.spec())+1)%len(underWay)]
}

func (p *puzzleGame) hasUnfinished() bool { return p.unfinished() != p.spec() }

func (p *puzzleGame) resume() { p.open(p.unfinished()) }

// openNext opens the next daily puzzle that is unfinished or, if there is none, a
// new puzzle of the same size and level.
func (p *puzzleGame) openNext() {
	spec := p.spec()
	day, isDaily := progress.DayOf(spec)
	for day++; isDaily && day <= p.today(); day++ {
		if p.app.State().Records.Of(day.Puzzle()).Outcome == progress.Unfinished {
			p.weeksBack = int(p.today()-day) / daysInAWeek
			p.open(day.Puzzle())
			return
		}
	}
	if spec == nauck {
		spec.Level = puzzle.Medium
	}
	spec.Seed = p.freshSeed()
	p.open(spec)
}

// freshSeed has at most four digits, which are easy to read out to a class.
// It avoids those that have been played, unless nearly all have.
func (p *puzzleGame) freshSeed() (seed puzzle.Seed) {
	for range 100 {
		if seed = 1 + rand.N[puzzle.Seed](9999); !p.app.State().Puzzles.HasSeed(seed) {
			break
		}
	}
	return seed
}

// restart starts the clock afresh only for a puzzle that is over: starting
// again does not take back what the player has learnt.
func (p *puzzleGame) restart() {
	if p.isOver() {
		p.board.Seconds, p.board.Hints = 0, 0
	}
	position := p.board.History.Position()
	p.change(func(h *game.History) { h.Push(game.NewPuzzle(position.Clues(), position.Puzzle)) })
}

// giveUp shows the answer.
func (p *puzzleGame) giveUp() {
	position := p.board.History.Position()
	p.app.Jobs.Start(&p.preparing, func(ctx context.Context, deliver jobs.Deliver) {
		answer, err := withAnswer(ctx, position)
		deliver(func() {
			if err != nil {
				p.app.Complain(p.app.Words().Get("outlook.none"))
				return
			}
			p.end(progress.GaveUp)
			p.change(func(h *game.History) { h.Push(answer) })
		})
	})
}

// end records how the puzzle has ended, unless it has ended before.
func (p *puzzleGame) end(outcome progress.Outcome) {
	attempt := progress.Attempt{
		Puzzle: p.spec(), Seconds: p.board.Seconds, Hints: p.board.Hints,
		Outcome: outcome, IsLate: progress.IsLate(p.spec(), p.openedOn, p.today()),
	}
	p.app.Remember(func(state *store.State) { state.Records = state.Records.With(attempt) })
}

// title names the puzzle by its date, or else by its number.
func (p *puzzleGame) title(withYear bool) string {
	words, spec := p.app.Words(), p.spec()
	switch day, isDaily := progress.DayOf(spec); {
	case spec == nauck:
		return words.Get("play.nauck")
	case isDaily:
		withYear = withYear || day.Time().Year() != p.today().Time().Year()
		return words.Get("puzzle.daily", words.Date(day.Time(), withYear), narrate.Level(words, spec.Level))
	}
	return words.Get("play.puzzle-title", narrate.Level(words, spec.Level), spec.Seed)
}

// result is a line to share. It names the puzzle, and gives nothing of it away.
func (p *puzzleGame) result() string {
	words, r := p.app.Words(), p.record()
	return words.Get("win.result", p.title(true), r.Puzzle.Size, text.Clock(r.Seconds), hintCount(words, r.Hints))
}
