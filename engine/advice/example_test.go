package advice_test

import (
	"context"
	"fmt"

	"queens/engine/advice"
	"queens/engine/puzzle"
)

// Nauck's problem of 1850 gives two queens, on b4 and d5.
func ExampleAssess() {
	var last advice.Outlook
	advice.Assess(context.Background(), puzzle.Nauck(), func(outlook advice.Outlook) { last = outlook })
	fmt.Println(last.Ways, "ways to finish; exact:", last.Exact)
	// Output: 2 ways to finish; exact: true
}
