package search

import (
	"cmp"
	"slices"

	"queens/engine"
)

const (
	// mostGenerations bounds the breeding, which cannot tell a hard board from an impossible one.
	mostGenerations = 2000
	// tournament is how many boards are drawn to choose one parent.
	tournament = 3
)

// genetic keeps a population of boards, and breeds each generation from the
// fitter ones of the last. A board's fitness is the number of its pairs of
// queens that do not attack each other. A child costs about 4N operations.
//
//	make a population at random
//	until a board has the top fitness:
//	  if generation = 2,000: give up
//	  for each child to be made:
//	    pick two parents, each the
//	      fittest of three at random
//	    cut both after one random row
//	    child = top of one + rest of other
//	    sometimes move one of its queens
//	  the children replace the parents
//	record the solution
type genetic struct {
	walker
	size     int
	mutation float64
	adults   []individual

	// These describe the child being made, which stands on the tracer's board.
	child, cut int
	parents    [2]int
}

type individual struct {
	queens engine.Placement
	pairs  int
}

// A Generation is a population, and the child that is being bred from it.
type Generation struct {
	// Boards are the fittest first, and Fitness has a figure for each.
	Boards  []engine.Placement
	Fitness []int
	// TopFitness is that of a solution, and FrameFitness that of the frame's queens.
	TopFitness, FrameFitness int
	// Child counts from 1, and is 0 between generations. Its rows above Cut come
	// from the first of its Parents, which are indexes of Boards.
	Child, Cut int
	Parents    [2]int
}

var geneticSearch = definition{
	build: newGenetic, seed: 2, settings: []Setting{Population, Mutation},
	Traits: Traits{Topic: "genetic", Family: LocalSearch, Shows: ShowsCode | ShowsCourse | ShowsPopulation},
}

func newGenetic(t *tracer) machine {
	return &genetic{walker: newWalker(t), size: int(t.Value(Population)), mutation: t.Value(Mutation)}
}

func (s *genetic) run() {
	if s.isFresh() {
		s.populate()
	}
	children := newPopulation(s.size, s.n)
	for s.Pairs > 0 && !s.stopped {
		if s.Moves == mostGenerations {
			return // give up
		}
		for i := range children {
			s.child = i + 1
			s.breed(&children[i])
		}
		s.adults, children = children, s.adults
		s.Moves++
		s.showFittest(Replaced)
	}
	s.solution(Found)
}

func newPopulation(size, n int) []individual {
	population, queens := make([]individual, size), make(engine.Placement, size*n)
	for i := range population {
		population[i].queens = queens[i*n:][:n]
	}
	return population
}

func (s *genetic) populate() {
	s.adults = newPopulation(s.size, s.n)
	for i := range s.adults {
		s.scatter()
		copy(s.adults[i].queens, s.standing)
		s.adults[i].pairs = s.Pairs
	}
	s.showFittest(Scattered)
}

func (s *genetic) breed(child *individual) {
	s.parents = [2]int{s.pickParent(), s.pickParent()}
	s.emit(OpWeigh, Paired, engine.Square{})

	s.cut = 1 + s.dice.below(s.n-1)
	copy(s.standing, s.adults[s.parents[0]].queens[:s.cut])
	copy(s.standing[s.cut:], s.adults[s.parents[1]].queens[s.cut:])
	s.counters.Placed += int64(s.n)
	s.evaluated(1, (1+linesPerSquare)*s.n)
	s.emit(OpMove, Crossed, engine.Square{})

	if s.dice.throw() < s.mutation && s.canMove() {
		to := s.anyMove()
		s.From = engine.Square{Row: to.Row, Col: int(s.standing[to.Row])}
		s.standing[to.Row] = engine.Column(to.Col)
		s.emit(OpMove, Mutated, to)
	}
	copy(child.queens, s.standing)
	child.pairs = s.count(child.queens)
}

// pickParent takes the first of the fittest among a few boards drawn at random.
func (s *genetic) pickParent() int {
	winner := s.dice.below(s.size)
	for range tournament - 1 {
		if rival := s.dice.below(s.size); s.adults[rival].pairs < s.adults[winner].pairs {
			winner = rival
		}
	}
	s.work(tournament)
	return winner
}

// showFittest ends a generation with the first of its fittest boards standing.
func (s *genetic) showFittest(outcome Outcome) {
	fittest, total := s.adults[0], 0
	for _, adult := range s.adults {
		total += adult.pairs
		if adult.pairs < fittest.pairs {
			fittest = adult
		}
	}
	copy(s.standing, fittest.queens)
	s.child, s.Pairs, s.MeanPairs = 0, fittest.pairs, float64(total)/float64(s.size)
	s.endTurn(outcome, engine.Square{})
}

func (s *genetic) describe(state *State, act Act) {
	s.walker.describe(state, act)
	top := s.n * (s.n - 1) / 2
	generation := &Generation{TopFitness: top, FrameFitness: top - new(lineCounts).count(s.standing), Child: s.child}
	ranking := make([]int, len(s.adults))
	for i := range ranking {
		ranking[i] = i
	}
	slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Compare(s.adults[a].pairs, s.adults[b].pairs) })
	for _, i := range ranking {
		generation.Boards = append(generation.Boards, slices.Clone(s.adults[i].queens))
		generation.Fitness = append(generation.Fitness, top-s.adults[i].pairs)
	}
	if s.child > 0 {
		generation.Parents = [2]int{slices.Index(ranking, s.parents[0]), slices.Index(ranking, s.parents[1])}
	}
	if s.step.Outcome == Crossed || s.step.Outcome == Mutated {
		generation.Cut = s.cut
	}
	state.Generation = generation
}

// There are two generations, and each board has its fitness.
func (s *genetic) memory(int) int { return s.boardMemory() + 2*s.size*(s.n+1) }

func (s *genetic) isAtLoopTop() bool { return s.step.Op == OpMove && s.child == 0 }

func (s *genetic) clone() localMachine {
	twin := *s
	twin.adults = newPopulation(s.size, len(s.adults[0].queens))
	for i, adult := range s.adults {
		copy(twin.adults[i].queens, adult.queens)
		twin.adults[i].pairs = adult.pairs
	}
	return &twin
}
