package search

// A Recording is the steps that some other program took on a bare board.
type Recording struct {
	Size  int
	Moves []Move
	// ByColumns says that the program fills columns, so that its mirror images are upside down.
	ByColumns bool
}

// A Move is one step of a Recording. A queen is placed only in an empty row,
// only the last one placed is lifted, and a solution has a full board. A step
// that breaks these rules is the zero Move, which changes nothing.
type Move struct {
	Op       Op
	Row, Col uint8
	// IsReflected says that the solution is the mirror image of the board.
	IsReflected bool
}
