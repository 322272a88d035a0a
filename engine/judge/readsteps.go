package judge

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/search"
)

// A step is a line as printed. Its numbers are clamped, far off any board.
type step struct {
	op       search.Op
	row, col int8
}

const farOff = 127

func (s step) String() string {
	if s.op == search.OpSolution {
		return s.op.String()
	}
	return fmt.Sprint(s.op, " ", s.row, " ", s.col)
}

func (s step) asPrinted() engine.Square { return engine.Square{Row: int(s.row), Col: int(s.col)} }

// manySteps is when room is made for all that can come. Memory is taken only as it is used.
const manySteps = 1 << 20

// A printout is all the steps of the input.
type printout struct {
	steps []step
	lines lineIndex
	// named holds the queens that JSON's solutions list, one after another.
	// The col of such a step says how many are its own.
	named []int8
	// isOwnFormat says that the steps are spelled as the trace subcommand spells them.
	isOwnFormat bool
	isCut       bool
	lastLine    int

	hasSolution bool
	remarks     remarks
	// reportedAs is the first of the remarks that were taken for solutions.
	reportedAs notation.InputLine
}

func readSteps(ctx context.Context, r io.Reader, maxLines, maxBytes int) (*printout, error) {
	limited := &io.LimitedReader{R: r, N: int64(maxBytes)}
	lines := bufio.NewReaderSize(notation.NewTextReader(contextReader{ctx, limited}), 64<<10)
	p := &printout{}
	for {
		line, err := nextLine(lines)
		isLast := errors.Is(err, io.EOF)
		if err != nil && !isLast {
			return nil, err
		}
		isFull := p.lastLine == maxLines || len(p.named) > maxLines
		if p.isCut = isFull && len(line) > 0 || isLast && limited.N == 0; p.isCut {
			return p, nil
		}
		if len(line) > 0 {
			p.lastLine++
			p.add(line)
		}
		if isLast {
			return p, nil
		}
	}
}

// contextReader is a reader that fails once its context has ended.
type contextReader struct {
	ctx context.Context
	io.Reader
}

func (h contextReader) Read(buffer []byte) (int, error) {
	if err := h.ctx.Err(); err != nil {
		return 0, err
	}
	return h.Reader.Read(buffer)
}

// nextLine returns a line, or a blank one for a line that overflows the buffer and so is no step.
func nextLine(lines *bufio.Reader) ([]byte, error) {
	line, err := lines.ReadSlice('\n')
	for err != nil && errors.Is(err, bufio.ErrBufferFull) {
		line = []byte("\n")
		_, err = lines.ReadSlice('\n')
	}
	return line, err
}

// BeginsTrace reports whether the start of an input holds the steps of a search.
func BeginsTrace(head []byte) bool {
	p, err := readSteps(context.Background(), bytes.NewReader(head), MaxLines, MaxBytes)
	return err == nil && p.placesAQueen()
}

func (p *printout) placesAQueen() bool {
	return slices.ContainsFunc(p.steps, func(s step) bool { return s.op == search.OpPlace })
}

func (p *printout) add(line []byte) {
	line = bytes.TrimSpace(line)
	found, ok := parsePlain(line)
	if bytes.HasPrefix(line, []byte("{")) {
		found, ok = p.parseJSON(line)
	}
	if !ok {
		if len(line) > 0 && len(p.steps) > 0 {
			p.remarks.add(p.lastLine, line, !p.hasSolution && p.steps[len(p.steps)-1].op == search.OpPlace)
		}
		return
	}
	p.hasSolution = p.hasSolution || found.op == search.OpSolution
	if len(p.steps) == manySteps { // growing further would leave several times the steps as garbage
		p.steps = slices.Grow(p.steps, MaxLines-manySteps)
	}
	p.steps = append(p.steps, found)
	p.lines.add(p.lastLine)
}

// cutOp takes the name of a step off the front of text.
func cutOp(text []byte) (search.Op, []byte) {
	for _, op := range [...]search.Op{search.OpTry, search.OpPlace, search.OpRemove, search.OpSolution} {
		name := op.String()
		if len(text) >= len(name) && text[0]|' ' == name[0] && bytes.EqualFold(text[:len(name)], []byte(name)) {
			return op, text[len(name):]
		}
	}
	return 0, nil
}

// cutNumber takes a number off the front of text, past spaces and punctuation.
func cutNumber(text []byte) (number int8, rest []byte, ok bool) {
	for len(text) > 0 && isPunctuation(text[0]) {
		text = text[1:]
	}
	text, isNegative := bytes.CutPrefix(text, []byte("-"))
	value, length := 0, 0
	for ; length < len(text) && text[length] >= '0' && text[length] <= '9'; length++ {
		value = min(10*value+int(text[length]-'0'), farOff)
	}
	if isNegative {
		value = -value
	}
	return int8(value), text[length:], length > 0
}

func isPunctuation(c byte) bool { return c == ' ' || c == ':' || c == ',' || c == '\t' || c == '(' }

// parsePlain reads "place 0 1", and also "place(0, 1)". The word "solution"
// must stand alone, as many programs head their boards with "Solution 1:".
func parsePlain(line []byte) (step, bool) {
	op, rest := cutOp(line)
	if op == 0 || op == search.OpSolution {
		return step{op: op}, op != 0 && len(rest) == 0
	}
	row, rest, hasRow := cutNumber(rest)
	col, rest, hasCol := cutNumber(rest)
	return step{op, row, col}, hasRow && hasCol && (len(rest) == 0 || string(rest) == ")")
}

func (p *printout) parseJSON(line []byte) (step, bool) {
	// Millions of lines are exactly as the trace subcommand writes them.
	op, rest := cutOp(bytes.TrimPrefix(line, []byte(`{"op":"`)))
	row, rest, hasRow := cutNumber(bytes.TrimPrefix(rest, []byte(`","row"`)))
	col, rest, hasCol := cutNumber(bytes.TrimPrefix(rest, []byte(`,"col"`)))
	if op != 0 && op != search.OpSolution && hasRow && hasCol && string(rest) == "}" {
		p.isOwnFormat = true
		return step{op, row, col}, true
	}
	var object struct {
		Op       string
		Row, Col *int
		Queens   []int
	}
	if json.Unmarshal(line, &object) != nil {
		return step{}, false
	}
	switch op, rest := cutOp([]byte(object.Op)); {
	case op == 0 || len(rest) > 0:
	case op == search.OpSolution:
		queens := object.Queens[:min(len(object.Queens), engine.MaxSize+1)]
		for _, col := range queens {
			p.named = append(p.named, clamp(col))
		}
		return step{op: op, col: int8(len(queens))}, true
	case object.Row != nil && object.Col != nil:
		return step{op, clamp(*object.Row), clamp(*object.Col)}, true
	}
	return step{}, false
}

func clamp(number int) int8 { return int8(max(min(number, farOff), -farOff)) }
