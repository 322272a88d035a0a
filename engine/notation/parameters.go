package notation

import (
	"cmp"
	"math"
	"regexp"
	"strings"

	"queens/engine"
)

// A CSPLib parameter file has these statements, in any order:
//
//	letting n = 8
//	letting init = [[3, 3]]      queens, from 0
//	letting blocks = [[1, 2]]    blocked squares, from 1
var (
	firstStatement = regexp.MustCompile(`(?im)^\s*letting\s+\w+\s*(=|be\b)`)
	comment        = regexp.MustCompile(`\$.*`)
	statement      = regexp.MustCompile(`(?i)\bletting\s+(\w+)\s*(?:=|be\b)?\s*(\d+|[\[{](?:[^l]*[\]}])?)?`)
	squareValue    = regexp.MustCompile(`[\[{(]\s*(\d+)[\s,;]+(\d+)[\s,]*[\]})]`)
)

// A parameter is the value after "letting NAME =".
type parameter struct {
	value string
	line  int
}

// readParameters reads a board for each set of statements. A name that comes again begins the next.
func (p *Printout) readParameters() error {
	text, given := comment.ReplaceAllLiteralString(p.text, ""), map[string]parameter{}
	line, counted := 1, 0
	for _, at := range statement.FindAllStringSubmatchIndex(text, maxBoards) {
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		name := strings.ToLower(text[at[2]:at[3]])
		if name != "n" && name != "init" && name != "blocks" || at[4] < 0 {
			return &Error{Line: line, Cause: CauseMisplaced, Text: excerpt(name)}
		}
		if _, comesAgain := given[name]; comesAgain {
			p.add(parametersDraft(given))
			clear(given)
		}
		given[name] = parameter{text[at[4]:at[5]], line}
	}
	p.add(parametersDraft(given))
	return nil
}

func parametersDraft(given map[string]parameter) draft {
	d := draft{form: exactForm, certainty: sure, line: math.MaxInt}
	for _, each := range given {
		d.line, d.lastLine = min(d.line, each.line), max(d.lastLine, each.line+strings.Count(each.value, "\n"))
	}
	board := engine.Board{Size: int(newToken(given["n"].value).value)}
	switch {
	case board.Size < 1:
		d.err = &Error{Cause: CauseNoSize}
	case board.Size > engine.MaxSize:
		d.err = tooLarge()
	default:
		d.err = cmp.Or(given["init"].place(&board, &board.Queens, 0), given["blocks"].place(&board, &board.Blocked, 1))
		d.setBoard(&board)
	}
	return d
}

// place adds the squares of "[[1, 2], [3, 4]]" to one of the board's sets.
func (p parameter) place(board *engine.Board, set *engine.Squares, base int) *Error {
	if strings.Count(p.value, "[") > strings.Count(p.value, "]") {
		return &Error{Line: p.line, Cause: CauseUnclosed, Text: "["}
	}
	if stray := strings.Trim(squareValue.ReplaceAllLiteralString(p.value, ""), "[]{}(),; \t\n"); stray != "" {
		return &Error{Line: p.line, Cause: CauseMisplaced, Text: excerpt(stray)}
	}
	for _, pair := range squareValue.FindAllStringSubmatch(p.value, engine.MaxSize*engine.MaxSize+1) {
		if err := put(board, set, int(valueOf(pair[1]))-base, int(valueOf(pair[2]))-base); err != nil {
			err.Line, err.Text = p.line, "["+excerpt(pair[1]+", "+pair[2])+"]"
			return err
		}
	}
	return nil
}
