package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"queens/engine/count"
	"queens/engine/puzzle"
)

// Whatever the seed, a puzzle can be finished in exactly one way.
func ExampleNew() {
	ctx := context.Background()
	clues, err := puzzle.New(ctx, puzzle.Spec{Size: 8, Level: puzzle.Hard, Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	for solution := range count.Solutions(ctx, clues, 0) {
		fmt.Println("a way to finish, with", len(solution), "queens")
	}
	// Output: a way to finish, with 8 queens
}
