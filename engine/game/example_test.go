package game_test

import (
	"fmt"
	"log"

	"queens/engine"
	"queens/engine/game"
)

// A move makes a new position, and the history keeps the way back.
func ExampleHistory() {
	corner := engine.Square{Row: 0, Col: 0}
	history := game.NewHistory()
	next, err := history.Position().ToggleQueen(corner)
	if err != nil {
		log.Fatal(err)
	}
	history.Push(next)
	history.Undo()
	back := history.Position()
	fmt.Println("after the move:", next.Queens.Has(corner))
	fmt.Println("after undo:", back.Queens.Has(corner))
	// Output:
	// after the move: true
	// after undo: false
}
