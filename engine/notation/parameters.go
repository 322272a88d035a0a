package notation

import (
	"cmp"
	"context"
	"fmt"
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
	statement      = regexp.MustCompile(`(?i)\bletting\s+(\w+)\s*(?:=|be\b)?`)
	sizeValue      = regexp.MustCompile(`^\s*(0*[1-9]\d*)\b`)
	squareValue    = regexp.MustCompile(`[\[{(]\s*(\d+)[\s,;]+(\d+)[\s,]*[\]})]`)
)

// A parameter is the text after "letting NAME =".
type parameter struct {
	value string
	line  int
}

// readParameters reads a board for each set of statements. A name that comes again begins the next.
func (p *Printout) readParameters(ctx context.Context) error {
	text := comment.ReplaceAllLiteralString(p.text, "")
	statements := statement.FindAllStringSubmatchIndex(text, -1)
	given := map[string]parameter{}
	line, counted := 1, 0
	for i, at := range statements {
		line += strings.Count(text[counted:at[0]], "\n")
		counted = at[0]
		name := strings.ToLower(text[at[2]:at[3]])
		if name != "n" && name != "init" && name != "blocks" {
			return misplaced(line, name)
		}
		if _, comesAgain := given[name]; comesAgain {
			p.add(parametersDraft(given))
			clear(given)
		}
		end := len(text)
		if i+1 < len(statements) {
			end = statements[i+1][0]
		}
		given[name] = parameter{text[at[1]:end], line}
	}
	p.add(parametersDraft(given))
	return p.checkProgress(ctx)
}

func misplaced(line int, text string) *Error {
	return &Error{Line: line, Cause: CauseUnexpected, Text: excerpt(text), Seems: Parameters}
}

func parametersDraft(given map[string]parameter) draft {
	d := draft{form: exactForm, certainty: sure, line: math.MaxInt}
	for name, each := range given {
		lines := 0
		if name != "n" {
			lines = strings.Count(each.list(), "\n")
		}
		d.line = min(d.line, each.line)
		d.lastLine = max(d.lastLine, each.line+lines)
	}
	size := sizeValue.FindStringSubmatch(given["n"].value)
	if size == nil {
		d.err = &Error{Line: min(d.line, d.lastLine), Cause: CauseNoSize}
		return d
	}
	board := engine.Board{Size: int(valueOf(size[1]))}
	if board.Size > engine.MaxSize {
		d.err = tooLarge(d.line)
		return d
	}
	queensErr := given["init"].place(&board, &board.Queens, 0)
	blocksErr := given["blocks"].place(&board, &board.Blocked, 1)
	d.err = cmp.Or(queensErr, blocksErr)
	d.setBoard(&board)
	return d
}

// list returns the value up to its last bracket.
func (p parameter) list() string { return p.value[:strings.LastIndexAny(p.value, "]})")+1] }

// place adds the squares of "[[1, 2], [3, 4]]" to one of the board's sets.
func (p parameter) place(board *engine.Board, set *engine.Squares, base int) *Error {
	if strings.Count(p.value, "[") > strings.Count(p.value, "]") {
		return &Error{Line: p.line, Cause: CauseUnclosed, Text: "["}
	}
	rest := squareValue.ReplaceAllLiteralString(p.list(), "")
	if stray := strings.Trim(rest, "[]{}(),; \t\n"); stray != "" || p.line > 0 && p.list() == "" {
		return misplaced(p.line, cmp.Or(stray, strings.TrimSpace(p.value)))
	}
	for _, pair := range squareValue.FindAllStringSubmatch(p.list(), engine.MaxSize*engine.MaxSize+1) {
		row, col := int(valueOf(pair[1])), int(valueOf(pair[2]))
		if cause := put(board, set, engine.Square{Row: row - base, Col: col - base}); cause != "" {
			return &Error{Line: p.line, Cause: cause, Text: fmt.Sprintf("[%d, %d]", row, col), Want: board.Size}
		}
	}
	return nil
}
