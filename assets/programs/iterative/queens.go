//go:build ignore

// N queens in one loop: the array says
// where each row left off.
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

func solve() {
	row, col := 0, 0 //@begin
	for {
		if row == n { //@base
			report() //@record
		}
		switch {
		case row == n || col == n: //@spent
			if row == 0 {
				return //@stop
			}
			row--                //@up
			col = queen[row] + 1 //@lift
			queen[row] = -1      //@lift
		case safe(row, col): //@try
			queen[row] = col    //@place
			row, col = row+1, 0 //@down
		default:
			col++
		}
	}
}

func main() {
	if len(os.Args) > 1 {
		size, err := strconv.Atoi(os.Args[1])
		if err != nil {
			log.Fatal(err)
		}
		n = size
	}
	queen = make([]int, n)
	solve()
}
