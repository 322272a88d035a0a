package diagram

import (
	"testing"

	"queens/engine"
	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/testkit/golden"
	"queens/ui/internal/words/text"
)

type drawer interface{ Draw(style.Canvas) }

// frameAt returns a search of an empty board after some steps, or at its end if that is 0.
func frameAt(t *testing.T, algorithm search.Algorithm, size int, steps int64) *search.Frame {
	t.Helper()
	s, err := search.Start(algorithm.On(engine.Board{Size: size}))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	s.Advance(search.Until{Steps: steps})
	frame := s.Frame()
	return &frame
}

// checkColumn paints pictures of one size below each other, and compares them with the golden one.
func checkColumn(t *testing.T, name string, colors *style.Palette, width, height int, pictures ...drawer) {
	t.Helper()
	const margin = 10
	pitch := height + 2*margin
	sheet := paint.NewRaster(width+2*margin, pitch*len(pictures))
	sheet.Fill(sheet.Area(), 0, colors.Raised)
	for i, picture := range pictures {
		area := paint.Box{X: margin, Y: float64(i*pitch + margin), W: float64(width), H: float64(height)}
		picture.Draw(style.Canvas{Surface: sheet, Area: area, Unit: 1, Colors: colors})
	}
	golden.Check(t, name, sheet)
}

// A fittedTree is laid out in whatever area it is given.
type fittedTree struct{ frame *search.Frame }

func (f fittedTree) Draw(c style.Canvas) { LayOutTree(f.frame, c.Area, c.Unit).Draw(c) }

func TestTreesLookRight(t *testing.T) {
	tree := func(size int, steps int64) drawer { return fittedTree{frameAt(t, search.Default, size, steps)} }
	checkColumn(t, "tree-small", style.Light, 420, 260, tree(4, 39), tree(4, 0))
	checkColumn(t, "tree-large", style.Dark, 640, 360, tree(8, 1000))

	folded := frameAt(t, search.Default, 10, 50_000)
	if !folded.Tree.Folded {
		t.Fatal("the tree is not folded")
	}
	checkColumn(t, "tree-folded", style.Light, 640, 580, fittedTree{folded})
	checkColumn(t, "tree-unborn", style.Light, 420, 110, Sketch{Size: 8})
}

func TestTreesOfAllBoardsLookRight(t *testing.T) {
	space := func(steps int64) drawer {
		return Space{Fates: search.SpaceOf(frameAt(t, search.Default, 4, steps))}
	}
	checkColumn(t, "all-boards", style.Light, 640, 220, space(30), space(0))
}

func TestChartsLookRight(t *testing.T) {
	checkColumn(t, "chart", style.Light, 640, 400, Chart{Across: "N", Up: "Tries", Largest: 14, Series: []Series{
		{Name: "Steep", Hue: 0, Costs: []int64{1, 4, 27, 256, 3125, 46656, 823543}},
		{Name: "Gentle", Hue: 1, Costs: []int64{1, 6, 18, 60, 220, 894, 3584, 15720}},
		{Name: "Its twin, named below it", Hue: 6, Costs: []int64{0, 3, 9, 30, 110, 447, 1792, 15000}},
		{Name: "Not yet measured", Hue: 2},
	}})
}

func TestEachKindOfDataLooksRight(t *testing.T) {
	var small, large []drawer
	for _, algorithm := range []search.Algorithm{"recursive", "stack", "iterative", "bitmask", "min-conflicts"} {
		small = append(small, State{Frame: frameAt(t, algorithm, 8, 30)})
		large = append(large, State{Frame: frameAt(t, algorithm, 32, 400), First: 1})
	}
	checkColumn(t, "data-small", style.Light, 340, 110, small...)
	checkColumn(t, "data-large", style.Dark, 340, 110, large...)
	variables := Variables{{Name: "row", Value: 3}, {Name: "unset", Value: search.Blank}, {Name: "count", Value: 14200}}
	checkColumn(t, "variables", style.Light, 340, 24, variables)
}

func TestGaugesLookRight(t *testing.T) {
	gauge := func(depth int64) drawer { return Gauge{Depth: depth, Capacity: 1000, Limit: "1,000 calls"} }
	checkColumn(t, "gauge", style.Light, 340, 36, gauge(1), gauge(600), gauge(1001), gauge(20_000))
}

func TestCoursesLookRight(t *testing.T) {
	words := text.Catalog{Language: text.English}
	course := func(a search.Algorithm, steps int64) drawer {
		return CourseOf(frameAt(t, a, 8, steps), frameAt(t, a, 8, 0), words)
	}
	var summary measure.Summary
	for _, moves := range []int64{0, 3, 3, 4, 4, 4, 4, 5, 5, 6, 90} {
		summary.Add([]measure.Run{{Solved: true, Moves: moves}})
	}
	moves := HistogramOf(summary.Solved)
	moves.Words, moves.Across = words, "moves"
	checkColumn(t, "courses", style.Light, 420, 200,
		course("hill-climbing", 25), course("annealing", 300), course("genetic", 1000), moves)
}
