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
	var barren Setup
	barren.Set(Population, 0)
	if _, err := Start(Task{"genetic", board, barren}); err == nil {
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

func TestMinConflictsNeverRaisesAQueensAttackers(t *testing.T) {
	var stays, restarts int64
	for seed := range uint64(40) {
		s := startWith(t, "min-conflicts", engine.Board{Size: 4 + int(seed%6)}, Setup{Seed: seed})
		for s.Advance(Until{Ops: OpPlace}) != OpEnd {
			f := s.Frame()
			for col := range f.Problem.Size { // her old square among them
				other := engine.Square{Row: f.Step.Square.Row, Col: col}
				if pairsAfter(f.Queens, other) < pairsOf(f.Queens) {
					t.Fatalf("seed %d: %v is better than %v on %v", seed, other, f.Step.Square, f.Queens)
				}
			}
			if f.Step.Square == f.State.Walk.From {
				stays++
			}
		}
		restarts += s.Frame().State.Walk.Restarts
	}
	if stays == 0 || restarts == 0 {
		t.Errorf("%d queens stayed, and there were %d restarts", stays, restarts)
	}
}

func TestTheUsualAnnealingTakesBadMovesAndCoolsByHalf(t *testing.T) {
	s := start(t, "annealing", engine.Board{Size: 8})
	gambles := 0
	for s.Advance(Until{Ops: OpMove}) != OpEnd {
		if s.Step().Outcome == Gambled {
			gambles++
		}
	}
	if last := s.Frame().State.Walk; gambles < 50 || last.Temperature > Temperature.Usual(8)/2 || last.Pairs > 0 {
		t.Errorf("%d bad moves, and it ends at T = %g with %d pairs", gambles, last.Temperature, last.Pairs)
	}
}

func TestABoardWithAQueenInEachColumnIsTurnedOver(t *testing.T) {
	printed := engine.Board{Size: 8}
	for col, row := range textbookBoard {
		printed.Queens.Set(engine.Square{Row: int(row), Col: col}, true)
	}
	printed.Blocked.Set(engine.Square{Row: 0, Col: 7}, true)
	task := Algorithm("hill-climbing").On(printed)
	isTurned := task.Setup.Start == textbookBoard.Board().Queens && task.Problem.Blocked.Has(engine.Square{Row: 7})
	if task.Refusal() != nil || !task.Setup.IsTurned || !isTurned {
		t.Errorf("it starts from %v: %v", task.Setup.Start[:8], task.Refusal())
	}
	if Algorithm("hill-climbing").On(textbookBoard.Board()).Setup.IsTurned {
		t.Error("a board with a queen in each row was turned")
	}
}

func TestTheQueueOfArcsBeginsWithEveryPairAndThenWithTheArcRevised(t *testing.T) {
	s := start(t, "arc-consistency", engine.Board{Size: 6})
	for s.Advance(Until{Ops: OpWeigh}) != OpEnd {
		f := s.Frame()
		board, domains := f.Queens.Board(), f.State.Domains
		open := 6 - board.Queens.Len()
		if f.Step.Outcome == Pruned && domains.Empty == Blank && len(domains.Queue) != open*(open-1) {
			t.Fatalf("%d open rows have the arcs %v", open, domains.Queue)
		}
		revised := Arc{uint8(f.Step.Square.Row), uint8(domains.Against)}
		if f.Step.Outcome == Unsupported && domains.Queue[0] != revised {
			t.Fatalf("%v is removed with the queue %v", f.Step.Square, domains.Queue)
		}
	}
}
