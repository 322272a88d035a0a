package search

import (
	"math"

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
}

var hillClimbingSearch = definition{
	build: newHillClimbing, seed: 117, settings: []Setting{Sideways, Restarts},
	Traits: Traits{
		Topic: "hill-climbing", Family: LocalSearch, Shows: ShowsCode | ShowsCourse | ShowsCosts | ShowsRestarts,
	},
}

func newHillClimbing(t *tracer) machine {
	sideways, restarts := t.Value(Sideways), t.Value(Restarts)
	return &hillClimbing{walker: newWalker(t), mostSideways: int(sideways), mostRestarts: int64(restarts)}
}

func (s *hillClimbing) run() {
	if s.isFresh() {
		s.startAfresh()
	}
	var best []engine.Square
	for s.Pairs > 0 && !s.stopped {
		best = s.weighMoves(best[:0])
		switch to, isSteered := s.Setup.Steering.at(s.turn()); {
		case isSteered:
			s.makeMove(to, Steered)
		case !s.isStuck():
			s.makeMove(best[s.dice.below(len(best))], Moved)
		case s.Restarts < s.mostRestarts:
			s.Restarts++
			s.startAfresh()
		default:
			return // give up
		}
	}
	s.solution(Found)
}

// weighMoves fills best with the moves of the least Rise, which is greater than any if no queen can move.
func (s *hillClimbing) weighMoves(best []engine.Square) []engine.Square {
	least, weighed := math.MaxInt32, 0
	for row := s.top(); row < s.n; row = s.below(row) { // one eachBit inside another would take twice as long
		now := s.attackersOf(row)
		for col := range eachBit(s.others(row)) {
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
	s.Rise = least
	s.evaluated(weighed, linesPerSquare*(weighed+s.n))
	s.emit(OpWeigh, Weighed, engine.Square{})
	return best
}

func (s *hillClimbing) isStuck() bool {
	return s.Rise > 0 || s.Rise == 0 && s.Sideways == s.mostSideways
}

// makeMove makes one of the best moves or, if it is Steered, any that the user chose.
func (s *hillClimbing) makeMove(to engine.Square, outcome Outcome) {
	s.move(to)
	s.countMove(outcome == Moved && s.Rise == 0)
	s.endTurn(outcome, to)
}

func (s *hillClimbing) follows() Act {
	_, isSteered := s.Setup.Steering.at(s.turn())
	if s.step.Outcome == Weighed && s.isStuck() && !isSteered {
		return ActSpent
	}
	return 0
}

func (s *hillClimbing) describe(state *State, act Act) {
	s.walker.describe(state, act)
	if s.step.Outcome == Weighed || s.step.Outcome == GaveUp && s.counters.Tried > 0 {
		state.Table = s.costs()
	}
}

// costs returns, for each square, the pairs that would attack if its row's queen went there.
func (s *hillClimbing) costs() []int {
	table := blanks(s.n * s.n)
	for row := range eachBit(s.openRows) {
		for col := range eachBit(s.others(row)) {
			table[row*s.n+col] = s.Pairs + s.riseOf(row, col)
		}
	}
	return table
}

// Beside the board there is a row and a column for each best move, of which N are allowed for.
func (s *hillClimbing) memory(int) int { return s.boardMemory() + 2*s.n }

func (s *hillClimbing) clone() localMachine { return new(*s) }
