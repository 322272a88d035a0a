// Package puzzle makes boards that have exactly one completion, graded by the
// reasoning that it takes to find it (rules.go). It also helps a player on any
// board: Assess says in how many ways it can be finished, and NextHint what to do.
//
// People share puzzles by their Spec, so a Spec must give the same board on
// every platform and in every release. Any change to the order in which this
// package draws random numbers or applies its rules breaks that promise.
package puzzle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"queens/engine"
	"queens/engine/solve"
)

// A Level names the reasoning that a puzzle needs. Each level needs its own rule
// at least once, and can be solved with that rule and the easier ones.
type Level string

// The levels. A line is a row or a column.
const (
	// Easy needs forced moves only: a line with one free square gets its queen.
	Easy Level = "easy"
	// Medium also rules out a square whose queen would leave some line no free square.
	Medium Level = "medium"
	// Hard also rules out a square whose queen would do so after up to three forced moves.
	Hard Level = "hard"
)

// Levels lists the levels from the easiest.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// The sizes that puzzles come in.
const (
	MinSize = 5
	MaxSize = 16
)

// A Seed picks one puzzle of a size and level.
type Seed uint32

// A Spec names a puzzle.
type Spec struct {
	Size  int
	Level Level
	Seed  Seed
}

// New returns the puzzle that spec names. Its queens are the locked ones.
func New(ctx context.Context, spec Spec) (engine.Board, error) {
	if spec.Size < MinSize || spec.Size > MaxSize {
		return engine.Board{}, fmt.Errorf("puzzle size %d is not from %d to %d", spec.Size, MinSize, MaxSize)
	}
	level := slices.Index(Levels(), spec.Level)
	if level < 0 {
		return engine.Board{}, fmt.Errorf("puzzle level %q is not %s, %s or %s", spec.Level, Easy, Medium, Hard)
	}
	random := rand.NewPCG(uint64(spec.Seed), uint64(spec.Size)<<8|uint64(level))
	shown := (spec.Size-1)/2 - level // always fewer than half, and fewer at a harder level
	g := generator{size: spec.Size, shown: shown, rule: ForcedMove + HintKind(level), random: random}
	for ctx.Err() == nil {
		if b, ok := g.attempt(); ok && hasOneCompletion(ctx, &b) {
			return b, nil
		}
	}
	return engine.Board{}, ctx.Err()
}

// hasOneCompletion proves by exhaustive search what the rules of reasoning imply.
func hasOneCompletion(ctx context.Context, b *engine.Board) bool {
	completions, budget := 0, solve.Unlimited
	err := solve.Each(ctx, b, &budget, func(engine.Placement) bool {
		completions++
		return completions < 2
	})
	return err == nil && completions == 1
}

// Nauck returns Franz Nauck's puzzle of 1850: queens on b4 and d5 of a
// chessboard. Unlike those from New, it has two completions.
func Nauck() engine.Board {
	b := engine.Board{Size: 8}
	b.Queens.Set(engine.Square{Row: 4, Col: 1}, true)
	b.Queens.Set(engine.Square{Row: 3, Col: 3}, true)
	return b
}

// week gives each weekday its size and level. Like the seeds, it must not change.
var week = [7]Spec{
	time.Monday:    {Size: 8, Level: Easy},
	time.Tuesday:   {Size: 7, Level: Medium},
	time.Wednesday: {Size: 8, Level: Medium},
	time.Thursday:  {Size: 9, Level: Medium},
	time.Friday:    {Size: 7, Level: Hard},
	time.Saturday:  {Size: 8, Level: Hard},
	time.Sunday:    {Size: 9, Level: Hard},
}

// OfDay returns the puzzle of the date that day has in its own time zone. The
// seed is that date, as in 20270131, and the week grows harder from Monday on.
func OfDay(day time.Time) Spec {
	year, month, date := day.Date()
	spec := week[day.Weekday()]
	spec.Seed = Seed(year*10_000 + int(month)*100 + date)
	return spec
}
