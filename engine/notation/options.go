package notation

// A Base is the number that a list gives the first column.
type Base int

// With BaseUnknown, the lists themselves must show their base.
const (
	BaseUnknown Base = iota
	BaseZero         // -1 is an empty row
	BaseOne          // 0 is an empty row
)

// Options settle what the input leaves open. The zero value settles nothing.
type Options struct {
	// Size is the size of every board. One of another size is an error.
	Size int
	// PreferredSize is the size for squares such as b4, if they fit it.
	PreferredSize int
	Base          Base
	// Queen is the mark of the queen in grids, whose other cells are then empty.
	Queen string
}

// A Choice is a reading that Read settled on, and that the user should hear of.
type Choice struct {
	Kind ChoiceKind
	Size int    // for ChoseSize
	Mark string // for ChoseMark, ChoseBlocked and ChoseBoardsOnly; empty if it cannot be shown
}

// A ChoiceKind says what a Choice was about.
type ChoiceKind int

// Lists that count from 1 and have no 0 involve no choice.
const (
	ChoseBaseZero       ChoiceKind = iota + 1 // columns count from 0
	ChoseBaseOne                              // columns count from 1, and 0 is an empty row
	ChoseBothBases                            // some lists count from 0, and others from 1
	ChoseSize                                 // squares were put on a board of Size
	ChoseNumbering                            // the first number of each list is its serial number
	ChoseMark                                 // Mark is a grid's queen
	ChoseNumberedQueens                       // the numbers 1 to N in a grid are its queens
	ChoseRowFirst                             // a pair gives the row, and then the column
	ChoseOneBoard                             // a list and its grid beside it are one board
	ChoseBlocked                              // a grid's N marks are blocked squares, and not its queens
	ChoseBoardsOnly                           // the numbers under the JSON key Mark are no board
)
