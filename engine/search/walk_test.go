package search

import (
	"errors"
	"math"
	"slices"
	"testing"

	"queens/engine"
)

var walks = []Algorithm{"min-conflicts", "hill-climbing", "annealing", "genetic"}

// textbookBoard is figure 4.3 of Russell and Norvig, turned so that each row has a queen.
var textbookBoard = engine.Placement{4, 5, 6, 3, 4, 5, 6, 5}

func startWith(t *testing.T, a Algorithm, board engine.Board, setup Setup) *Search {
	t.Helper()
	s, err := Start(Task{a, board, setup})
	if err != nil {
		t.Fatalf("%s: %v", a, err)
	}
	t.Cleanup(s.Close)
	return s
}

func pairsOf(queens engine.Placement) (pairs int) {
	for row, col := range queens {
		if col != engine.NoQueen {
			pairs += attackers(queens, row, int(col))
		}
	}
	return pairs / 2
}

func pairsAfter(queens engine.Placement, move engine.Square) int {
	moved := slices.Clone(queens)
	moved[move.Row] = engine.Column(move.Col)
	return pairsOf(moved)
}

func TestTheTextbookBoardHas17PairsAndBestMovesOf12(t *testing.T) {
	setup := Algorithm("hill-climbing").Setup()
	setup.Start = textbookBoard.Board().Queens
	s := startWith(t, "hill-climbing", engine.Board{Size: 8}, setup)
	s.Advance(Until{Ops: OpWeigh})
	state := s.Frame().State
	costs := slices.DeleteFunc(state.Table, func(cost int) bool { return cost == Blank })
	best := len(slices.DeleteFunc(slices.Clone(costs), func(cost int) bool { return cost > 12 }))
	if state.Walk.Pairs != 17 || len(costs) != 56 || slices.Min(costs) != 12 || best != 8 {
		t.Errorf("%d pairs, and the moves leave %v", state.Walk.Pairs, costs)
	}
}

func isTrueClimb(f *Frame) bool {
	least := math.MaxInt32
	for at, cost := range f.State.Table {
		move := engine.Square{Row: at / f.Problem.Size, Col: at % f.Problem.Size}
		if cost != Blank && cost != pairsAfter(f.Queens, move) {
			return false
		} else if cost != Blank {
			least = min(least, cost)
		}
	}
	return least == f.State.Walk.Pairs+f.State.Walk.Rise
}

func isTrueChild(f *Frame) bool {
	g := f.State.Generation
	child := slices.Concat(g.Boards[g.Parents[0]][:g.Cut], g.Boards[g.Parents[1]][g.Cut:])
	if f.Step.Outcome == Mutated {
		if int(child[f.Step.Square.Row]) != f.State.Walk.From.Col || f.Step.Square == f.State.Walk.From {
			return false
		}
		child[f.Step.Square.Row] = engine.Column(f.Step.Square.Col)
	}
	return slices.Equal(child, f.Queens) && g.FrameFitness == g.TopFitness-pairsOf(child)
}

func isTrueGeneration(f *Frame) bool {
	g, total := f.State.Generation, 0
	for i, board := range g.Boards {
		total += pairsOf(board)
		if g.Fitness[i] != g.TopFitness-pairsOf(board) || i > 0 && g.Fitness[i] > g.Fitness[i-1] {
			return false
		}
	}
	return slices.Equal(f.Queens, g.Boards[0]) && f.State.Walk.MeanPairs == float64(total)/float64(len(g.Boards))
}

// isTrueWalk is isTrue for the steps that only a local search takes.
func isTrueWalk(f *Frame) bool {
	walk := f.State.Walk
	switch f.Step.Outcome {
	case Weighed:
		return isTrueClimb(f)
	case Proposed:
		chance := min(1, math.Exp(-float64(walk.Rise)/walk.Temperature))
		return pairsAfter(f.Queens, f.Step.Square) == walk.Pairs+walk.Rise && walk.Chance == chance
	case Moved:
		return walk.Rise <= 0 && pairsAfter(f.Queens, walk.From) == walk.Pairs-walk.Rise
	case Gambled, Rejected:
		return walk.Rise > 0 && (walk.Throw < walk.Chance) == (f.Step.Outcome == Gambled)
	case Paired:
		return f.State.Generation.Cut == 0
	case Crossed, Mutated:
		return isTrueChild(f)
	}
	return f.State.Generation == nil || isTrueGeneration(f)
}

func TestEveryStepOfAWalkTellsTheTruth(t *testing.T) {
	constrained := engine.Placement{-1, -1, -1, 3, -1, -1, -1, -1}.Board()
	constrained.Blocked[0] = 0b110
	for _, a := range walks {
		for _, board := range []engine.Board{{Size: 6}, {Size: 8}, constrained} {
			setup := a.Setup()
			setup.Set(Sideways, 2)
			s := startWith(t, a, board, setup)
			for step := int64(1); step < 2000 && s.Advance(Until{Steps: step}) != OpEnd; step++ {
				f := s.Frame()
				isChild := f.State.Generation != nil && f.State.Generation.Child > 0
				if !isTrueWalk(&f) || !isChild && f.State.Walk.Pairs != pairsOf(f.Queens) {
					t.Fatalf("%s: %+v and %+v are untrue of %v", a, f.Step, f.State.Walk, f.Queens)
				}
			}
		}
	}
}

func TestAWalkBeginsWithItsStartAndMayMendAClashWithAGivenQueen(t *testing.T) {
	board := engine.Placement{4, -1, -1, -1, -1, -1, -1, -1}.Board()
	for _, a := range walks {
		setup := a.Setup()
		setup.Start = textbookBoard.Board().Queens
		s := startWith(t, a, board, setup)
		for s.Frame().State.Walk.Course == nil {
			s.Advance(Until{Ops: OpPlace | OpMove})
		}
		boards := []engine.Placement{s.Solution()}
		if generation := s.Frame().State.Generation; generation != nil {
			boards = generation.Boards
		}
		if !slices.ContainsFunc(boards, func(p engine.Placement) bool { return slices.Equal(p, textbookBoard) }) {
			t.Errorf("%s begins with %v", a, boards)
		}
		if found := solutions(s); len(found) != 1 || found[0][0] != 4 || pairsOf(found[0]) != 0 {
			t.Errorf("%s found %v", a, found)
		}
	}
}

func TestASetupIsRefusedWithItsReason(t *testing.T) {
	board := engine.Placement{1, -1, -1, -1}.Board()
	board.Blocked[3] = 1
	for first, want := range map[engine.Squares]error{
		{1: 0b11}: ErrStartSharesRow, {0: 0b1}: ErrStartSharesRow, {3: 1}: ErrStartBarred, {4: 1}: ErrStartBarred,
		{0: 0b10, 1: 0b10}: nil,
	} {
		setup := Algorithm("annealing").Setup()
		setup.Start = first
		if err := (Task{"annealing", board, setup}).Refusal(); !errors.Is(err, want) {
			t.Errorf("%v: %v, want %v", first[:5], err, want)
		}
	}
	if _, err := Start(Task{"genetic", board, Setup{}}); err == nil {
		t.Error("a population of 0 was accepted")
	}
}

func TestALongCourseIsAnEvenSample(t *testing.T) {
	setup := Algorithm("hill-climbing").Setup()
	setup.Set(Restarts, 20_000)
	s := startWith(t, "hill-climbing", engine.Board{Size: 3}, setup)
	s.Advance(Until{})
	walk := s.Frame().State.Walk
	course, stride := walk.Course, walk.Course[1].Turn
	if len(course) > longestCourse || len(course) <= longestCourse/2 || s.Step().Outcome != GaveUp {
		t.Fatalf("%d points, and it ends with %+v", len(course), s.Step())
	}
	for i, point := range course {
		if point.Turn != int64(i)*stride {
			t.Fatalf("point %d is of turn %d, with a stride of %d", i, point.Turn, stride)
		}
	}
}
