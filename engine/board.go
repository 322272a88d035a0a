package engine

import (
	"math/bits"
)

// A Board is a square board with queens and blocked squares on it. Any
// arrangement is allowed, however many queens clash. It is a plain value of
// about 1 KB, which can be copied and compared.
//
// Size is from 1 to MaxSize, both sets lie inside it, and no queen stands on
// a blocked square.
type Board struct {
	Size    int
	Queens  Squares
	Blocked Squares
}

// Contains reports whether s lies on the board.
func (b *Board) Contains(s Square) bool {
	return s.Row >= 0 && s.Row < b.Size && s.Col >= 0 && s.Col < b.Size
}

// IsBare reports whether the board has neither queens nor blocked squares.
func (b *Board) IsBare() bool { return *b == Board{Size: b.Size} }

// IsSolved reports whether the board holds Size queens and none attacks another.
func (b *Board) IsSolved() bool { return b.Queens.Len() == b.Size && len(b.Conflicts()) == 0 }

// A Conflict is a pair of queens that attack each other, in reading order.
type Conflict struct{ First, Second Square }

// Conflicts lists the pairs of queens that face each other with no queen
// between them, ordered by their second queen. That makes at most four pairs
// per queen, even on a crowded board.
func (b *Board) Conflicts() []Conflict {
	var (
		conflicts []Conflict
		latest    [4][2 * MaxSize]Square
		occupied  [4][2 * MaxSize]bool
	)
	for queen := range b.Queens.All() {
		for direction, line := range queen.Lines() {
			if occupied[direction][line] {
				conflicts = append(conflicts, Conflict{latest[direction][line], queen})
			}
			latest[direction][line], occupied[direction][line] = queen, true
		}
	}
	return conflicts
}

// AttackingPairs counts the pairs of queens that share a row, a column or a
// diagonal, whether or not a third stands between them. That is the figure of
// the textbooks; Conflicts lists only the neighbours along each line.
func (b *Board) AttackingPairs() int {
	var queensOn [4][2 * MaxSize]int
	pairs := 0
	for queen := range b.Queens.All() {
		for direction, line := range queen.Lines() {
			pairs += queensOn[direction][line]
			queensOn[direction][line]++
		}
	}
	return pairs
}

// Reach returns the squares that a queen on s would attack.
func (b *Board) Reach(s Square) Squares {
	var reach Squares
	b.addReach(&reach, s)
	return reach
}

// Attacked returns the squares that at least one queen attacks.
func (b *Board) Attacked() Squares {
	var attacked Squares
	for queen := range b.Queens.All() {
		b.addReach(&attacked, queen)
	}
	return attacked
}

func (b *Board) addReach(set *Squares, queen Square) {
	full, col := FullRow(b.Size), uint64(1)<<queen.Col
	for row := range b.Size {
		if row == queen.Row {
			set[row] |= full &^ col
		} else {
			set[row] |= full & queen.AttacksIn(row)
		}
	}
}

// Allowed returns, for each row, the columns that a completion of the board
// may use: the queen's own in a row that has one, and elsewhere those neither
// attacked nor blocked. Clashing queens leave their rows with none.
func (b *Board) Allowed() Squares {
	var allowed Squares
	attacked := b.Attacked()
	for row := range b.Size {
		allowed[row] = FullRow(b.Size) &^ (attacked[row] | b.Blocked[row])
	}
	return allowed
}

// Admits reports whether the solution p keeps every queen of the board and
// avoids its blocked squares.
func (b *Board) Admits(p Placement) bool {
	for row, col := range p {
		if queen := uint64(1) << col; b.Queens[row]&^queen != 0 || b.Blocked[row]&queen != 0 {
			return false
		}
	}
	return true
}

// Placement returns the column of each row's queen. It fails if a row holds two queens.
func (b *Board) Placement() (Placement, bool) {
	p := make(Placement, b.Size)
	for row, cols := range b.Queens[:b.Size] {
		if bits.OnesCount64(cols) > 1 {
			return nil, false
		}
		p[row] = Column(bits.Len64(cols) - 1) // NoQueen for an empty row
	}
	return p, true
}

// A Column is the column of a row's queen, or NoQueen.
type Column int32

// NoQueen is the Column of an empty row.
const NoQueen Column = -1

// A Placement gives the column of the queen in each row, from the top. It is
// the compact form of a solution, and unlike a Board it can have any size.
// Solutions are ordered as slices.Compare orders them.
type Placement []Column

// Board returns the placement as a board. It must have at most MaxSize rows.
func (p Placement) Board() Board {
	b := Board{Size: len(p)}
	for row, col := range p {
		if col != NoQueen {
			b.Queens[row] = 1 << col
		}
	}
	return b
}
