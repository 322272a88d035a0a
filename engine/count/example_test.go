package count_test

import (
	"context"
	"fmt"
	"log"

	"queens/engine"
	"queens/engine/count"
)

func ExampleRun() {
	job := count.Job{Board: engine.Board{Size: 10}}
	total, err := count.Run(context.Background(), job, func(count.Progress) {})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(total)
	// Output: 724
}

// The solutions come in ascending order. Here the first 90 of 92 are skipped.
func ExampleSolutions() {
	for solution := range count.Solutions(context.Background(), engine.Board{Size: 8}, 90) {
		fmt.Println(solution)
	}
	// Output:
	// [7 2 0 5 1 4 6 3]
	// [7 3 0 2 5 1 6 4]
}
