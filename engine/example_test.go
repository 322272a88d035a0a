package engine_test

import (
	"fmt"

	"queens/engine"
)

// A placement gives each row's column. Rows and columns count from 0.
func ExampleBoard_Conflicts() {
	board := engine.Placement{1, 3, 2, engine.NoQueen}.Board()
	for _, clash := range board.Conflicts() {
		fmt.Printf("the queens of rows %d and %d attack each other\n", clash.First.Row, clash.Second.Row)
	}
	// Output: the queens of rows 1 and 2 attack each other
}

// The four solutions of the 6×6 board are one solution, turned and reflected.
func ExampleBoard_Class() {
	board := engine.Board{Size: 6}
	for _, solution := range board.Class(engine.Placement{1, 3, 5, 0, 2, 4}) {
		fmt.Println(solution)
	}
	// Output:
	// [1 3 5 0 2 4]
	// [2 5 1 4 0 3]
	// [3 0 4 1 5 2]
	// [4 2 0 5 3 1]
}
