package search_test

import (
	"fmt"
	"log"

	"queens/engine"
	"queens/engine/search"
)

// Follow backtracking on the 4×4 board as far as its first dead end.
func Example() {
	running, err := search.Start(search.Algorithm("recursive").On(engine.Board{Size: 4}))
	if err != nil {
		log.Fatal(err)
	}
	defer running.Close()
	for range 4 {
		op := running.Advance(search.Until{Ops: search.OpPlace | search.OpRemove})
		square := running.Step().Square
		fmt.Println(op, square.Row, square.Col)
	}
	// Output:
	// place 0 0
	// place 1 2
	// remove 1 2
	// place 1 3
}

func ExampleSearch_Counters() {
	running, err := search.Start(search.Algorithm("recursive").On(engine.Board{Size: 8}))
	if err != nil {
		log.Fatal(err)
	}
	defer running.Close()
	running.Advance(search.Until{Ops: search.OpSolution})
	fmt.Println(running.Solution(), "after", running.Counters().Tried, "tries")
	// Output: [0 4 7 5 2 6 1 3] after 876 tries
}
