package search

import (
	"math"
	"math/bits"

	"queens/engine"
)

// hillClimbing weighs all N(N-1) moves of one queen along her row, and makes
// one of the best. It never looks further, so most climbs end where no move
// helps, and it starts afresh.
//
//	repeat:
//	  put a queen at random in each row
//	  while any two queens attack:
//	    for each move of one queen:
//	      h = attacking pairs after it
//	    if the least h is no better, and
//	      it may not go sideways: break
//	    make a move with the least h
//	  if none attack: record it, stop
//	  if no restart is left: give up
type hillClimbing struct {
	walker
	mostSideways int
	mostRestarts int64
	best         []engine.Square // the moves with the least rise
}

var hillClimbingSearch = definition{
	build: newHillClimbing, seed: 117, settings: []Setting{Sideways, Restarts},
	Traits: Traits{
		Topic: "hill-climbing", Family: LocalSearch, Shows: ShowsCode | ShowsCourse | ShowsCosts | ShowsRestarts,
		Keeps: ByLoop, Order: FreeOrder, Prunes: PrunesNothing,
	},
}

func newHillClimbing(t *tracer) machine {
	sideways, restarts := t.setting(Sideways), t.setting(Restarts)
	return &hillClimbing{walker: newWalker(t), mostSideways: int(sideways), mostRestarts: int64(restarts)}
}

func (s *hillClimbing) run() {
	if !s.everyRowHasASquare() {
		s.giveUp()
		return
	}
	if s.isFresh() {
		s.startAfresh()
	}
	for s.Pairs > 0 && !s.stopped {
		s.weighMoves()
		switch to, isSteered := s.setup.Steering.at(s.turn()); {
		case isSteered:
			s.obey(to)
		case !s.isStuck():
			s.makeBestMove()
		case s.Restarts < s.mostRestarts:
			s.Restarts++
			s.startAfresh()
		default:
			s.giveUp()
			return
		}
	}
	s.solution(Found)
}

// weighMoves leaves a Rise greater than any if no queen can move.
func (s *hillClimbing) weighMoves() {
	least, best, weighed := math.MaxInt32, s.best[:0], 0
	for row := s.top(); row < s.n; row = s.below(row) {
		now := s.attackersOf(row)
		for others := s.others(row); others != 0; others &= others - 1 {
			col := bits.TrailingZeros64(others)
			rise := s.queensThrough(row, col) - now
			if rise < least {
				least, best = rise, best[:0]
			}
			if rise == least {
				best = append(best, engine.Square{Row: row, Col: col})
			}
			weighed++
		}
	}
	s.Rise, s.best = least, best
	s.evaluated(weighed, linesPerSquare*(weighed+s.n))
	s.emit(OpWeigh, Weighed, engine.Square{})
}

func (s *hillClimbing) isStuck() bool {
	return s.Rise > 0 || s.Rise == 0 && s.Sideways == s.mostSideways
}

func (s *hillClimbing) makeBestMove() {
	to := s.best[s.dice.below(len(s.best))]
	s.move(to)
	s.Moves++
	if s.Rise == 0 {
		s.Sideways++
	} else {
		s.Sideways = 0
	}
	s.endTurn(Moved, to)
}

// obey makes a move of the user's, which may be any.
func (s *hillClimbing) obey(to engine.Square) {
	s.move(to)
	s.Moves++
	s.Sideways = 0
	s.endTurn(Steered, to)
}

func (s *hillClimbing) follows() Act {
	_, isSteered := s.setup.Steering.at(s.turn())
	if s.step.Outcome == Weighed && s.isStuck() && !isSteered {
		return ActSpent
	}
	return 0
}

func (s *hillClimbing) describe(state *State, act Act) {
	s.walker.describe(state, act)
	if s.step.Outcome == Weighed || s.step.Outcome == GaveUp && s.everyRowHasASquare() {
		state.Table = s.costs()
	}
}

// costs returns, for each square, the pairs that would attack if its row's queen went there.
func (s *hillClimbing) costs() []int {
	table := blanks(s.n * s.n)
	for row := s.top(); row < s.n; row = s.below(row) {
		for others := s.others(row); others != 0; others &= others - 1 {
			col := bits.TrailingZeros64(others)
			table[row*s.n+col] = s.Pairs + s.riseOf(row, col)
		}
	}
	return table
}

// Beside the board there is a row and a column for each best move, of which N are allowed for.
func (s *hillClimbing) memory(int) int { return s.boardMemory() + 2*s.n }

func (s *hillClimbing) clone() localMachine {
	twin := *s
	twin.best = nil
	return &twin
}
