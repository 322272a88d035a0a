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
	"strconv"
	"strings"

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
	passages    passages
	// hasBareStep says that a step has stood alone on its line, after which no prompt is expected.
	hasBareStep bool
	// reportedAs is the first of the remarks that were taken for solutions.
	reportedAs notation.InputLine
}

func readSteps(ctx context.Context, r io.Reader, maxLines, maxBytes int) (*printout, error) {
	limited := &io.LimitedReader{R: r, N: int64(maxBytes)}
	lines := bufio.NewReaderSize(notation.NewTextReader(ctx, limited), 64<<10)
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
			p.add(string(line))
		}
		if isLast {
			return p, nil
		}
	}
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

func (p *printout) add(line string) {
	line = strings.TrimRight(notation.Plain(line), "\n")
	found, ok := p.parse(strings.TrimSpace(line))
	if !ok {
		p.addOther(line)
		return
	}
	p.hasSolution = p.hasSolution || found.op == search.OpSolution
	if len(p.steps) == manySteps { // growing further would leave several times the steps as garbage
		p.steps = slices.Grow(p.steps, MaxLines-manySteps)
	}
	p.steps = append(p.steps, found)
	p.lines.add(p.lastLine)
}

// addOther keeps what a line that is no step may say of a solution.
func (p *printout) addOther(line string) {
	if len(p.steps) == 0 {
		return
	}
	last := p.steps[len(p.steps)-1].op
	if last == search.OpPlace || last == search.OpSolution {
		p.passages.add(p.lastLine, line)
	}
	if remark := strings.TrimSpace(line); remark != "" {
		p.remarks.add(p.lastLine, remark, !p.hasSolution && last == search.OpPlace)
	}
}

func (p *printout) parse(line string) (step, bool) {
	if strings.HasPrefix(line, "{") {
		return p.parseJSON(line)
	}
	printed, ok := notation.ParseStep(line)
	if ok {
		p.hasBareStep = true
	} else if !p.hasBareStep {
		printed, ok = notation.ParseStepAfterPrompt(line)
	}
	return step{opNamed(printed.Name), clamp(printed.Row), clamp(printed.Col)}, ok
}

// opNamed returns 0 for a name that no step has.
func opNamed(name string) search.Op {
	for _, op := range [...]search.Op{search.OpTry, search.OpPlace, search.OpRemove, search.OpSolution} {
		if name == op.String() {
			return op
		}
	}
	return 0
}

// parseOwnJSON reads {"op":"try","row":1,"col":2}, exactly as the trace subcommand writes millions of lines.
func parseOwnJSON(line string) (step, bool) {
	rest, hasOp := strings.CutPrefix(line, `{"op":"`)
	name, rest, _ := strings.Cut(rest, `","row":`)
	rowText, rest, _ := strings.Cut(rest, `,"col":`)
	colText, isClosed := strings.CutSuffix(rest, "}")
	op := opNamed(name)
	if !hasOp || !isClosed || op == 0 || op == search.OpSolution {
		return step{}, false
	}
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	return step{op, clamp(row), clamp(col)}, rowErr == nil && colErr == nil
}

func (p *printout) parseJSON(line string) (step, bool) {
	if found, ok := parseOwnJSON(line); ok {
		p.isOwnFormat = true
		return found, true
	}
	var object struct {
		Op       string
		Row, Col *int
		Queens   []int
	}
	if json.Unmarshal([]byte(line), &object) != nil {
		return step{}, false
	}
	switch op := opNamed(strings.ToLower(object.Op)); {
	case op == 0:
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
