//go:build ignore

// N queens by recursion: one call per row.
// Rows and columns count from 0.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

var n = 8
var queen []int // column, by row

func report() {
	var cols []string
	for _, col := range queen {
		cols = append(cols, strconv.Itoa(col+1))
	}
	fmt.Println(strings.Join(cols, " "))
}

func safe(row, col int) bool {
	for r, c := range queen[:row] {
		gap := max(c-col, col-c)
		if gap == 0 || gap == row-r { //@clash
			return false
		}
	}
	return true //@pass
}

func place(row int) {
	if row == n { //@base
		report() //@record
		return   //@return
	}
	for col := 0; col < n; col++ { //@spent
		if safe(row, col) { //@try
			queen[row] = col //@place
			place(row + 1)   //@down
			queen[row] = -1  //@lift
		}
	}
} //@up

func main() {
	if len(os.Args) > 1 {
		size, err := strconv.Atoi(os.Args[1])
		if err != nil {
			log.Fatal(err)
		}
		n = size
	}
	queen = make([]int, n)
	place(0) //@begin
}
