package search

import "queens/engine"

// numbersPerCall is what a call holds that loops over a row: row and col.
const numbersPerCall = 2

// queenArray is the data that several algorithms share: queen[row] is the
// column of that row's queen. Two queens in one row cannot even be written down.
type queenArray struct {
	*tracer
	queen engine.Placement
}

func newQueenArray(t *tracer) queenArray { return queenArray{t, t.givenQueens()} }

func (a *queenArray) set(row int, col engine.Column) {
	a.queen[row] = col
	a.work(1)
}

// safe compares a square with each queen above it.
func (a *queenArray) safe(row, col int) bool {
	for r, c := range a.queen[:row] {
		if across := col - int(c); across == 0 || across == row-r || across == r-row {
			a.work(r + 1)
			return false
		}
	}
	a.work(row)
	return true
}
