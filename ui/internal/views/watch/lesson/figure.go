package lesson

import (
	"context"
	"fmt"
	"runtime"

	"queens/engine"
	"queens/engine/count"
	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A Figure is a number that the engine gives for a scene. Without a name it is just its Value, as a wrong choice is.
type Figure struct {
	Of string
	Scene
	Value float64
}

// readings are the figures that can be read off a frame. Rows count from 1.
var readings = map[string]func(*search.Frame) int64{
	"tried":      func(f *search.Frame) int64 { return f.Counters.Tried },
	"placed":     func(f *search.Frame) int64 { return f.Counters.Placed },
	"solutions":  func(f *search.Frame) int64 { return f.Counters.Solutions },
	"depth":      func(f *search.Frame) int64 { return f.State.Depth },
	"capacity":   func(*search.Frame) int64 { return search.StackCapacity },
	"row":        func(f *search.Frame) int64 { return int64(f.Step.Square.Row) + 1 },
	"boards":     func(f *search.Frame) int64 { return search.FullBoards(&f.Problem).Int64() },
	"ruledOut":   func(f *search.Frame) int64 { return search.RuledOut(&f.Problem, f.Step.Square.Row).Int64() },
	"forms":      func(f *search.Frame) int64 { return int64(len(f.Problem.Class(f.Queens))) },
	"removed":    func(f *search.Frame) int64 { return int64(f.State.Domains.Removed.Len()) },
	"emptyRow":   func(f *search.Frame) int64 { return int64(f.State.Domains.Empty) + 1 },
	"against":    func(f *search.Frame) int64 { return int64(f.State.Domains.Against) + 1 },
	"pairs":      func(f *search.Frame) int64 { return int64(f.State.Walk.Pairs) },
	"pairsAfter": func(f *search.Frame) int64 { return int64(f.State.Walk.Pairs + f.State.Walk.Rise) },
	"fitness":    func(f *search.Frame) int64 { return int64(f.State.Generation.FrameFitness) },
	"moves":      func(f *search.Frame) int64 { return f.State.Walk.Moves },
	"restarts":   func(f *search.Frame) int64 { return f.State.Walk.Restarts },
	"population": func(f *search.Frame) int64 { return int64(len(f.State.Generation.Boards)) },
	"topFitness": func(f *search.Frame) int64 { return int64(f.State.Generation.TopFitness) },
	"belowCut":   func(f *search.Frame) int64 { return int64(f.Problem.Size - f.State.Generation.Cut) },
	"cut":        func(f *search.Frame) int64 { return int64(f.State.Generation.Cut) },
}

// manyRuns gives a share to within one per cent.
const manyRuns = 10_000

// work sets the value.
func (f *Figure) work(ctx context.Context, stop Scene) error {
	f.Scene = f.within(stop)
	frame, err := f.frameAt(ctx, f.At)
	switch read := readings[f.Of]; {
	case err != nil, f.Of == "":
	case read != nil:
		f.Value = float64(read(&frame))
	case f.Of == "temperature":
		f.Value = frame.State.Walk.Temperature
	case f.Of == "chance":
		f.Value = frame.State.Walk.Chance
	case f.Of == "patterns":
		var patterns []count.Pattern
		patterns, err = count.Patterns(ctx, f.Size)
		f.Value = float64(len(patterns))
	case f.Of == "solved":
		runs := measure.Summary{Task: f.task()}
		runs.Task.Setup.Seed, runs.Task.Setup.Start = measure.FirstSeed, engine.Squares{}
		err = runs.Fill(ctx, manyRuns, runtime.GOMAXPROCS(0), func() {})
		f.Value = float64(runs.Solved.Runs) / manyRuns
	default:
		err = fmt.Errorf("there is no figure %q", f.Of)
	}
	return err
}

// Text writes the value.
func (f *Figure) Text(words text.Catalog) string {
	switch f.Of {
	case "temperature":
		return narrate.Temperature(f.Value)
	case "chance":
		return narrate.Chance(words, f.Value)
	case "solved":
		return fmt.Sprintf("%.0f%%", 100*f.Value)
	}
	return words.Number(int64(f.Value))
}
