//go:build ignore

// N queens on a stack of points. One loop
// calls advance and backtrack, which return
// the next square to try.
// Rows and columns count from 0.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

type point struct{ row, col int }

var n = 8
var stack []point // the queens

func report() {
	var cols []string
	for _, p := range stack {
		cols = append(cols, strconv.Itoa(p.col+1))
	}
	fmt.Println(strings.Join(cols, " "))
}

func safe(row, col int) bool {
	for _, p := range stack {
		gap := max(p.col-col, col-p.col)
		if gap == 0 || gap == row-p.row { //@clash
			return false
		}
	}
	return true //@pass
}

func advance(row, col int) (int, int) {
	if safe(row, col) { //@try
		stack = append(stack, point{row, col}) //@place
		return row + 1, 0                      //@down
	}
	return row, col + 1
}

func backtrack() (int, int) {
	top := stack[len(stack)-1]   //@lift
	stack = stack[:len(stack)-1] //@lift
	return top.row, top.col + 1  //@lift
}

func solve() {
	row, col := 0, 0 //@begin
	for {
		if row == n { //@base
			report() //@record
		}
		switch {
		case row < n && col < n: //@spent
			row, col = advance(row, col)
		case len(stack) == 0:
			return //@stop
		default:
			row, col = backtrack() //@up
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
	solve()
}
