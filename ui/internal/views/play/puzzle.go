package play

import (
	"context"
	"math/rand/v2"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/engine/solve"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

// nauck names Nauck's puzzle.
var nauck = puzzle.Spec{Size: puzzle.Nauck().Size, Level: game.Nauck}

// keepsSecret reports whether a puzzle is waiting to be solved. Nothing may then
// tell, unasked, whether or how the board can be finished.
func keepsSecret(position game.Position) bool { return position.InPuzzle() && !position.IsSolved() }

// spec names the puzzle on show. In free play it is zero.
func (m *model) spec() puzzle.Spec { return m.puzzle.Puzzle() }

func (m *model) inPuzzle() bool { return m.spec() != puzzle.Spec{} }

func (m *model) isPuzzling() bool { return keepsSecret(m.position()) }

func (m *model) puzzleIsOver() bool { return m.inPuzzle() && !m.isPuzzling() }

// record is how the puzzle first ended, if it has.
func (m *model) record() progress.Attempt { return m.host.State().Records.Of(m.spec()) }

func (m *model) today() progress.Day { return progress.DayAt(m.now()) }

// sitAt puts a puzzle's board on show or, for the zero sitting, the free one.
func (m *model) sitAt(sitting progress.Sitting) {
	m.forgetPosition()
	m.runClock(false)
	m.puzzle, m.opened = sitting, m.today()
}

// openPuzzle shows a puzzle as it was left, or begins it.
func (m *model) openPuzzle(spec puzzle.Spec) {
	m.host.Remember(m.storeEffort)
	if sitting, ok := m.host.State().Puzzles.Of(spec); ok {
		m.sitAt(sitting)
		m.changeHistory(func() {})
		return
	}
	record := m.host.State().Records.Of(spec)
	m.host.Jobs.Start(&m.making, func(ctx context.Context, deliver jobs.Deliver) {
		sitting, err := beginSitting(ctx, record)
		deliver(func() {
			if err != nil {
				m.host.Complain(m.host.Words().Error(err))
				return
			}
			m.sitAt(sitting)
			m.changeHistory(func() {})
		})
	})
}

// beginSitting honours a record whose board is not kept: an ended puzzle opens on its answer.
func beginSitting(ctx context.Context, record progress.Attempt) (sitting progress.Sitting, err error) {
	spec, clues := record.Puzzle, puzzle.Nauck()
	if spec != nauck {
		if clues, err = puzzle.New(ctx, spec); err != nil {
			return sitting, err
		}
	}
	position := game.NewPuzzle(clues, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
	sitting = progress.NewSitting(position)
	sitting.Seconds, sitting.Hints = record.Seconds, record.Hints
	if record.Outcome != progress.Unfinished {
		position, err = answered(ctx, position)
		sitting.History.Push(position)
	}
	return sitting, err
}

func answered(ctx context.Context, position game.Position) (game.Position, error) {
	answer, err := solve.Any(ctx, position.Clues())
	if err != nil {
		return position, err
	}
	position.Queens, position.Marks = answer.Board().Queens, engine.Squares{}
	return position, nil
}

// leavePuzzle goes back to the free board. The puzzle waits as it is.
func (m *model) leavePuzzle() {
	m.sitAt(progress.Sitting{})
	m.host.Remember(func(state *store.State) { state.Open = puzzle.Spec{} })
	m.host.Acted()
}

func (m *model) todaysPuzzle() {
	m.weeksBack = 0
	if today := m.today().Puzzle(); today != m.spec() {
		m.openPuzzle(today)
	} else {
		m.host.Announce(view.Sentence{Text: m.host.Words().Get("puzzle.today.open")})
	}
}

// unfinished returns the puzzle under way that was played before the one on
// show, or else the latest. So asking again and again goes round them all.
func (m *model) unfinished() (spec puzzle.Spec, found bool) {
	passed := false
	for sitting := range m.host.State().Puzzles.Latest() {
		switch {
		case sitting.Puzzle() == m.spec():
			passed = true
		case !sitting.IsUnderWay():
		case passed || !m.inPuzzle():
			return sitting.Puzzle(), true
		case !found:
			spec, found = sitting.Puzzle(), true
		}
	}
	return spec, found
}

func (m *model) hasUnfinished() bool {
	_, found := m.unfinished()
	return found
}

func (m *model) resumePuzzle() {
	spec, _ := m.unfinished()
	m.openPuzzle(spec)
}

// nextPuzzle goes on catching up with the days. When none is left, it keeps the size and the level.
func (m *model) nextPuzzle() {
	spec := m.spec()
	day, isDaily := progress.DayOf(spec)
	for day++; isDaily && day <= m.today(); day++ {
		if m.host.State().Records.Of(day.Puzzle()).Outcome == progress.Unfinished {
			m.weeksBack = int(m.today()-day) / daysInAWeek
			m.openPuzzle(day.Puzzle())
			return
		}
	}
	if spec == nauck {
		spec.Level = puzzle.Medium
	}
	spec.Seed = m.freshSeed()
	m.openPuzzle(spec)
}

// freshSeed has at most four digits, which are easy to read out to a class.
// It avoids those that have been played, unless nearly all have.
func (m *model) freshSeed() (seed puzzle.Seed) {
	played := map[puzzle.Seed]bool{}
	for sitting := range m.host.State().Puzzles.Latest() {
		played[sitting.Puzzle().Seed] = true
	}
	for range 100 {
		if seed = 1 + rand.N[puzzle.Seed](9999); !played[seed] {
			break
		}
	}
	return seed
}

// restart starts the clock afresh only for a puzzle that is over: starting
// again does not take back what the player has learnt.
func (m *model) restart() {
	if m.puzzleIsOver() {
		m.puzzle.Seconds, m.puzzle.Hints = 0, 0
	}
	position := m.position()
	m.push(game.NewPuzzle(position.Clues(), position.Puzzle))
}

// giveUp shows the answer.
func (m *model) giveUp() {
	position := m.position()
	m.host.Jobs.Start(&m.making, func(ctx context.Context, deliver jobs.Deliver) {
		answer, err := answered(ctx, position)
		deliver(func() {
			if err != nil {
				m.host.Complain(m.host.Words().Get("outlook.none"))
				return
			}
			m.end(progress.GaveUp)
			m.push(answer)
		})
	})
}

// end records how the puzzle has ended, unless it has ended before.
func (m *model) end(outcome progress.Outcome) {
	attempt := progress.Attempt{
		Puzzle: m.spec(), Seconds: m.puzzle.Seconds, Hints: m.puzzle.Hints,
		Outcome: outcome, IsLate: progress.IsLate(m.spec(), m.opened, m.today()),
	}
	m.host.Remember(func(state *store.State) { state.Records = state.Records.With(attempt) })
}

// title names the puzzle by its date, or else by its number.
func (m *model) title(withYear bool) string {
	words, spec := m.host.Words(), m.spec()
	switch day, isDaily := progress.DayOf(spec); {
	case spec == nauck:
		return words.Get("play.nauck")
	case isDaily:
		withYear = withYear || day.Time().Year() != m.today().Time().Year()
		return words.Get("puzzle.daily", words.Date(day.Time(), withYear), words.Level(spec.Level))
	}
	return words.Get("play.puzzle-title", words.Level(spec.Level), spec.Seed)
}
