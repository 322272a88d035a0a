package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"queens/engine"
)

// A CSPLib parameter file has these statements, in any order:
//
//	letting n = 8
//	letting init = [[3, 3]]      queens, from 0
//	letting blocks = [[1, 2]]    blocked squares, from 1

const space = `(?:[\s,;]|\$.*)*` // or a comment

var (
	// A title may stand before a statement, if it has no digit and no queen.
	statement   = regexp.MustCompile(`^(?:[^\dQ$]|\$.*\n)*?(?i:letting\s+(\w+))`)
	assignment  = regexp.MustCompile(`^` + space + `(?i:=|be)` + space + `(?:(0*[1-9]\d*)|[\[{(])`)
	placing     = regexp.MustCompile(`^` + space + `[\[{(]` + space + `(\d+)\b` + space + `(\d+)`)
	closing     = regexp.MustCompile(`^` + space + `[\]})]`)
	nextInPlace = regexp.MustCompile(`^` + space + `(\w+|.|)`)
)

// take moves past the pattern, and returns its groups, or nil if it does not match here.
func (c *cutter) take(pattern *regexp.Regexp) []string {
	match := pattern.FindStringSubmatch(c.text[c.at:])
	if match != nil {
		c.moveTo(c.at + len(match[0]))
	}
	return match
}

func (c *cutter) misplaced(text string) error {
	return &Error{Line: c.line, Cause: CauseUnexpected, Text: excerpt(text), Seems: Parameters}
}

// A placed is a square as written, and the base that its statement counts from.
type placed struct{ line, row, col, base int }

// cutParameters reads the statements of one board. A name that comes again begins the next.
func (c *cutter) cutParameters() piece {
	found, seen := sighting{form: strictForm, line: c.line}, map[string]bool{}
	var board engine.Board
	var squares []placed
	var err error
	for before := *c; err == nil; before = *c {
		match := c.take(statement)
		if match == nil || seen[strings.ToLower(match[1])] {
			*c = before
			break
		}
		name := strings.ToLower(match[1])
		switch value := c.take(assignment); {
		case value == nil, !isWord(name, "n", "init", "blocks"), (name == "n") != (value[1] != ""):
			err = c.misplaced(match[1])
		case name == "n":
			board.Size = int(valueOf(value[1]))
		default:
			squares, err = c.appendSquares(squares, slices.Index([]string{"init", "blocks"}, name))
		}
		seen[name], found.lastLine = true, c.line
	}
	if c.moveTo(c.at + len(c.restOfLine())); err == nil {
		err = place(&board, squares, found.line)
	}
	if err != nil {
		return c.fail(err)
	}
	found.entry = newEntry(found.line, &board)
	return piece{kind: strict, found: &found}
}

// appendSquares reads [1, 2], [3, 4]].
func (c *cutter) appendSquares(squares []placed, base int) ([]placed, error) {
	first := c.line
	for match := c.take(placing); match != nil && c.take(closing) != nil; match = c.take(placing) {
		if len(squares) <= engine.MaxSize*engine.MaxSize { // more would only repeat one
			squares = append(squares, placed{c.line, int(valueOf(match[1])), int(valueOf(match[2])), base})
		}
	}
	if c.take(closing) != nil {
		return squares, nil
	} else if next := c.take(nextInPlace)[1]; next != "" {
		return nil, c.misplaced(next)
	}
	return nil, &Error{Line: first, Cause: CauseUnclosed, Text: "["}
}

func place(board *engine.Board, squares []placed, line int) error {
	if board.Size == 0 {
		return &Error{Line: line, Cause: CauseNoSize}
	} else if board.Size > engine.MaxSize {
		return tooLarge(line)
	}
	for _, p := range squares {
		set := [...]*engine.Squares{&board.Queens, &board.Blocked}[p.base]
		if err := put(board, set, engine.Square{Row: p.row - p.base, Col: p.col - p.base}); err != nil {
			return err.at(p.line, fmt.Sprintf("[%d, %d]", p.row, p.col))
		}
	}
	return nil
}
