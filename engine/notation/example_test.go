package notation_test

import (
	"context"
	"log"
	"os"
	"strings"

	"queens/engine/notation"
)

// Read finds out the format by itself; a Writer is told which to write.
func Example() {
	input := strings.NewReader("2 4 1 3\n3 1 4 2\n")
	out := notation.NewWriter(os.Stdout, notation.FEN)
	_, err := notation.Read(context.Background(), input, notation.Options{}, func(entry notation.Entry) error {
		board, _ := entry.Board() // fails only beyond engine.MaxSize
		return out.WriteBoard(&board)
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := out.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1Q2/3Q/Q3/2Q1
	// 2Q1/Q3/3Q/1Q2
}
