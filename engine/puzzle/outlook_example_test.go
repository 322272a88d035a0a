package puzzle_test

import (
	"context"
	"fmt"

	"queens/engine/puzzle"
)

// Nauck's problem of 1850 gives two queens, on b4 and d5.
func ExampleAssess() {
	var last puzzle.Outlook
	puzzle.Assess(context.Background(), puzzle.Nauck(), func(outlook puzzle.Outlook) { last = outlook })
	fmt.Println(last.Ways, "ways to finish; exact:", last.Exact)
	// Output: 2 ways to finish; exact: true
}
