package solve_test

import (
	"context"
	"fmt"

	"queens/engine"
	"queens/engine/solve"
)

func ExampleAny() {
	for col := range 2 {
		board := engine.Board{Size: 4}
		board.Queens.Set(engine.Square{Row: 0, Col: col}, true)
		solution, err := solve.Any(context.Background(), board)
		if err != nil {
			fmt.Printf("from column %d: %v\n", col, err)
			continue
		}
		fmt.Printf("from column %d: %v\n", col, solution)
	}
	// Output:
	// from column 0: no solution
	// from column 1: [1 3 0 2]
}
