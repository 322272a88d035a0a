package play

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/ask"
	"queens/ui/internal/control"
	"queens/ui/internal/jobs"
)

// newPuzzle replaces the player's board with a puzzle, as one move.
func (m *model) newPuzzle(spec puzzle.Spec) {
	m.host.Jobs.Start(&m.making, func(ctx context.Context, deliver jobs.Deliver) {
		clues, err := puzzle.New(ctx, spec)
		deliver(func() {
			if err != nil {
				m.host.Complain(m.host.Words().Error(err))
				return
			}
			m.beginPuzzle(clues, game.Puzzle{Level: spec.Level, Seed: spec.Seed})
		})
	})
}

func (m *model) nauckPuzzle() { m.beginPuzzle(puzzle.Nauck(), game.Puzzle{Level: game.Nauck}) }

func (m *model) beginPuzzle(clues engine.Board, origin game.Puzzle) {
	position := game.NewPuzzle(clues, origin)
	m.clock.restart(position)
	m.push(position)
}

func (v *View) askPuzzle() {
	words, levels := v.host.Words(), puzzle.Levels()
	nearest := min(max(v.model.size(), puzzle.MinSize), puzzle.MaxSize)
	size := ask.NewNumberField(words, int64(nearest), puzzle.MinSize, puzzle.MaxSize)
	// Four digits are easy to read out to a class.
	seed := ask.NewNumberField(words, 1+rand.Int64N(9999), 0, math.MaxUint32)

	level := max(0, slices.Index(levels, v.model.position().Puzzle.Level))
	var names []string
	for _, l := range levels {
		names = append(names, words.Level(l))
	}
	tabs := control.NewTabs(14, func(chosen int) {
		level = chosen
		v.host.Redraw()
	})

	v.host.Dialogs.Show(ask.Question{
		Title: words.Get("dialog.puzzle"), Width: 440, Height: 3 * ask.RowHeight,
		Fields: []*ask.Field{size.Field, seed.Field},
		Body: func(body control.Area) {
			size.Row(&body, words.Get("header.size"), words.Get("dialog.range", puzzle.MinSize, puzzle.MaxSize)).Put(size.Field)
			ask.Row(&body, words.Get("dialog.level"), words.Get("dialog.level.hint"), control.Muted).Put(tabs.Showing(level, names...))
			seed.Row(&body, words.Get("dialog.number"), words.Get("dialog.seed.hint")).Put(seed.Field)
		},
		Answers: []ask.Answer{{Label: words.Get("dialog.play"), Act: func() {
			v.model.newPuzzle(puzzle.Spec{Size: int(size.Value()), Level: levels[level], Seed: puzzle.Seed(seed.Value())})
		}}},
	})
}
