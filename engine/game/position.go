// Package game holds the player's board: the moves that can be made on it,
// and their history. A move is a function from one Position to the next.
package game

import (
	"errors"

	"queens/engine"
	"queens/engine/puzzle"
)

// The reasons for which a move is refused.
var (
	ErrLocked   = errors.New("the square is part of the puzzle")
	ErrBlocked  = errors.New("the square is blocked")
	ErrOccupied = errors.New("the square holds a queen")
)

// Nauck stands in for the level of Nauck's puzzle, which was not generated.
const Nauck puzzle.Level = "nauck"

// A Puzzle says where a position's clues came from. It is zero in free play.
type Puzzle struct {
	Level puzzle.Level `json:"level,omitempty"`
	Seed  puzzle.Seed  `json:"seed,omitempty"`
}

// A Position is the player's board. It is a plain value.
type Position struct {
	engine.Board
	// Locked are the queens that a puzzle gives.
	Locked engine.Squares
	// Marks are the player's own "not here" notes, which no solver reads.
	Marks  engine.Squares
	Puzzle Puzzle
}

// Empty returns a position with nothing on it.
func Empty(size int) Position { return Position{Board: engine.Board{Size: size}} }

// NewPuzzle returns a position whose clues are the board's queens and blocked squares.
func NewPuzzle(clues engine.Board, origin Puzzle) Position {
	return Position{Board: clues, Locked: clues.Queens, Puzzle: origin}
}

// InPuzzle reports whether a puzzle is being played.
func (p *Position) InPuzzle() bool { return p.Puzzle != Puzzle{} }

// Clues returns what the player must work around: the locked queens and the blocked squares.
func (p *Position) Clues() engine.Board {
	return engine.Board{Size: p.Size, Queens: p.Locked, Blocked: p.Blocked}
}

// ToggleQueen places a queen on s, or lifts the one there.
func (p Position) ToggleQueen(s engine.Square) (Position, error) {
	switch {
	case p.Locked.Has(s):
		return p, ErrLocked
	case p.Blocked.Has(s):
		return p, ErrBlocked
	}
	p.Queens.Set(s, !p.Queens.Has(s))
	p.Marks.Set(s, false)
	return p, nil
}

// MoveQueen moves the queen on from to an empty square.
func (p Position) MoveQueen(from, to engine.Square) (Position, error) {
	if p.Queens.Has(to) {
		return p, ErrOccupied
	}
	if !p.Queens.Has(from) {
		return p, nil
	}
	lifted, err := p.ToggleQueen(from)
	if err != nil {
		return p, err
	}
	return lifted.ToggleQueen(to)
}

// ToggleMark pencils a mark on an empty square, or rubs it out.
func (p Position) ToggleMark(s engine.Square) (Position, error) {
	switch {
	case p.Queens.Has(s):
		return p, ErrOccupied
	case p.Blocked.Has(s):
		return p, ErrBlocked
	}
	p.Marks.Set(s, !p.Marks.Has(s))
	return p, nil
}

// Marked pencils a mark on each of the squares that is empty, or rubs their marks out.
func (p Position) Marked(squares engine.Squares, marked bool) Position {
	for s := range squares.All() {
		if p.Contains(s) && !p.Queens.Has(s) && !p.Blocked.Has(s) {
			p.Marks.Set(s, marked)
		}
	}
	return p
}

// Lifted takes off the queens on the squares, except those that a puzzle gives.
func (p Position) Lifted(queens []engine.Square) Position {
	for _, s := range queens {
		p.Queens.Set(s, p.Locked.Has(s))
	}
	return p
}

// ToggleBlock blocks an empty square, or frees it. A puzzle's squares are fixed.
func (p Position) ToggleBlock(s engine.Square) (Position, error) {
	switch {
	case p.InPuzzle():
		return p, ErrLocked
	case p.Queens.Has(s):
		return p, ErrOccupied
	}
	p.Blocked.Set(s, !p.Blocked.Has(s))
	p.Marks.Set(s, false)
	return p, nil
}

// Cleared takes off the player's queens and marks. Where there are none, it
// takes off the rest: blocked squares, and a puzzle's clues.
func (p Position) Cleared() Position {
	if p.Queens == p.Locked && p.Marks == (engine.Squares{}) {
		return Empty(p.Size)
	}
	p.Queens, p.Marks = p.Locked, engine.Squares{}
	return p
}

// valid reports whether the moves above could have led to p.
func (p *Position) valid() bool {
	hasPartOfPuzzle := p.InPuzzle() || p.Locked != engine.Squares{}
	if p.Size < 1 || p.Size > engine.MaxSize || hasPartOfPuzzle && p.Puzzle.Level == "" {
		return false
	}
	for row := range engine.MaxSize {
		var inside uint64
		if row < p.Size {
			inside = engine.FullRow(p.Size)
		}
		queens, blocked, marks := p.Queens[row], p.Blocked[row], p.Marks[row]
		if (queens|blocked|marks)&^inside|queens&blocked|marks&(queens|blocked)|p.Locked[row]&^queens != 0 {
			return false
		}
	}
	return true
}
