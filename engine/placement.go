package engine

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
