package search

import (
	"math"

	"queens/engine"
)

const (
	// coldest is so cold that no rise is ever taken. It keeps T above zero.
	coldest = 0.001
	// movesPerSquare bounds the annealing, which cannot tell a hard board from an impossible one.
	movesPerSquare = 200
)

// annealing looks at one random move at a time. It takes any that does no harm,
// and the level ones among those do most of the work. While it is warm it also
// takes some that do harm, which rescue it where level moves lead nowhere.
// A move costs a few look-ups, whatever N is.
//
//	put a queen at random in each row
//	while any two queens attack:
//	  if moves = 200 × n²: give up
//	  pick a random move of one queen
//	  rise = the pairs that it would add
//	  if rise <= 0 or throw < e^(-rise/T):
//	    make the move
//	  else: leave her where she is
//	  T = T × cooling
//	record the solution
type annealing struct {
	walker
	cooling float64
}

var annealingSearch = definition{
	build: newAnnealing, seed: 12, settings: []Setting{Temperature, Cooling},
	Traits: Traits{Topic: "annealing", Family: LocalSearch, Shows: ShowsCode | ShowsCourse | ShowsTemperature},
}

func newAnnealing(t *tracer) machine {
	s := &annealing{newWalker(t), t.Value(Cooling)}
	s.Temperature = t.Value(Temperature)
	return s
}

func (s *annealing) run() {
	if s.isFresh() {
		s.startAfresh()
	}
	for s.Pairs > 0 && !s.stopped {
		if s.Moves == int64(movesPerSquare*s.n*s.n) || !s.canMove() {
			return // give up
		}
		if s.Moves > 0 { // only now, so that a move is shown with the temperature that decided it
			s.Temperature = max(s.Temperature*s.cooling, coldest)
		}
		s.decide(s.propose())
	}
	s.solution(Found)
}

func (s *annealing) propose() engine.Square {
	to := s.anyMove()
	s.From = engine.Square{Row: to.Row, Col: int(s.standing[to.Row])}
	s.Rise, s.Chance, s.Throw = s.riseOf(to.Row, to.Col), 1, 0
	if s.Rise > 0 {
		s.Chance = math.Exp(-float64(s.Rise) / s.Temperature)
	}
	s.evaluated(1, 2*linesPerSquare)
	s.emit(OpTry, Proposed, to)
	return to
}

func (s *annealing) decide(to engine.Square) {
	s.Moves++
	if s.Rise <= 0 {
		s.move(to)
		s.endTurn(Moved, to)
		return
	}
	s.Throw = s.dice.throw()
	if s.Throw < s.Chance {
		s.move(to)
		s.endTurn(Gambled, to)
	} else {
		s.endTurn(Rejected, to)
	}
}

// Beside the board there is the temperature.
func (s *annealing) memory(int) int { return s.boardMemory() + 1 }

func (s *annealing) clone() localMachine { return new(*s) }
