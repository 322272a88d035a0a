//go:build ignore

// N queens with a table that counts the
// queens attacking each square.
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
var attacks [][]int

var directions = [][2]int{
	{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
	{0, 1}, {1, -1}, {1, 0}, {1, 1},
}

func report() {
	var cols []string
	for _, col := range queen {
		cols = append(cols, strconv.Itoa(col+1))
	}
	fmt.Println(strings.Join(cols, " "))
}

// add adds change along a queen's lines.
func add(row, col, change int) {
	for _, d := range directions {
		r, c := row+d[0], col+d[1]
		for r >= 0 && r < n && c >= 0 && c < n {
			attacks[r][c] += change
			r, c = r+d[0], c+d[1]
		}
	}
}

func firstFree(row, start int) (int, bool) {
	for col := start; col < n; col++ {
		if attacks[row][col] == 0 { //@try
			return col, true //@pass
		}
	}
	return 0, false //@spent
}

func solve() {
	row, start := 0, 0 //@begin
	for {
		col, found := firstFree(row, start)
		if found {
			queen[row] = col      //@place
			add(row, col, +1)     //@place
			row, start = row+1, 0 //@down
			if row < n {          //@base
				continue
			}
			report() //@record
		}
		if row == 0 {
			return //@stop
		}
		row--                    //@up
		add(row, queen[row], -1) //@lift
		start = queen[row] + 1   //@lift
		queen[row] = -1          //@lift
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
	attacks = make([][]int, n)
	for row := range attacks {
		attacks[row] = make([]int, n)
	}
	solve()
}
