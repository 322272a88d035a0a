package notation

import (
	"regexp"
	"strings"
)

// A piece is a line, or part of one: an innermost bracket, or the text beside
// it. So the rows of a grid are the same pieces in lines, in JSON, and in what
// Python, Java, C or NumPy print.
type piece struct {
	raw         string
	first, last int // lines
	kind        pieceKind
	group       int    // no board spans two groups, which outer brackets make
	isNested    bool   // in an outer bracket
	label       string // the aside before a bracket

	// A strict format is read as it is cut, and may give one of these.
	found *sighting
	err   error
}

type pieceKind uint8

const (
	strict pieceKind = iota // part of a table, of CSPLib's parameters or of a trace
	wholeLine
	enclosed // by brackets
	aside    // beside brackets
	theEnd
)

// A cutter cuts text into pieces.
type cutter struct {
	text         string
	at, line     int
	open         []opener // the outer brackets around at
	group        int
	label        string // the last aside on this line
	table        table
	queen        int32 // from Options, or unknown
	hasOpenBrace bool  // somewhere in the text
}

func newCutter(text string, queen int32) cutter {
	return cutter{text: text, line: 1, queen: queen, hasOpenBrace: strings.Count(text, "{") > strings.Count(text, "}")}
}

type opener struct {
	line int
	sign string
}

var (
	openers          = setOf("[{(")
	brackets         = setOf("[{(]})")
	bracketOrLineEnd = setOf("[{(]})\n")

	dataStart = regexp.MustCompile(`^\s*[-\d\[{("'.Q]`)
	step      = regexp.MustCompile(`(?i)^\s*(\{"op":"(try|place|remove)",|(try|place|remove)([\s,;]+-?\d+){2}[\s,;]*$)`)
)

func (c *cutter) moveTo(at int) {
	at = min(at, len(c.text))
	c.at, c.line = at, c.line+strings.Count(c.text[c.at:at], "\n")
}

func (c *cutter) restOfLine() string {
	line, _, _ := strings.Cut(c.text[c.at:], "\n")
	return line
}

func (c *cutter) fail(err error) piece {
	c.at, c.open = len(c.text), nil
	return piece{err: err}
}

// next takes the text up to the next bracket or line end, or else the bracket.
func (c *cutter) next() piece {
	depth := len(c.open)
	if c.at == len(c.text) && depth > 0 {
		return c.fail(&Error{Line: c.open[depth-1].line, Cause: CauseUnclosed, Text: c.open[depth-1].sign})
	} else if c.at == len(c.text) {
		return piece{kind: theEnd}
	}
	beginsLine := c.at == 0 || c.text[c.at-1] == '\n'
	if beginsLine && depth == 0 {
		if p, ok := c.cutStrict(c.restOfLine()); ok {
			return p
		}
	}
	end := c.find(bracketOrLineEnd, c.at)
	p := piece{raw: c.text[c.at:end], first: c.line, last: c.line, kind: aside, group: c.group, isNested: depth > 0}
	switch {
	case end == len(c.text) || c.text[end] == '\n':
		if c.at, c.line, c.label = min(end+1, len(c.text)), c.line+1, ""; beginsLine {
			p.kind = wholeLine
		}
	case end > c.at:
		c.at, c.label = end, strings.Trim(p.raw, separatorMarks)
	default:
		return c.cutBracket(p)
	}
	return p
}

// cutStrict reads the formats that announce themselves at the start of a line.
func (c *cutter) cutStrict(text string) (piece, bool) {
	if text != "" && writtenMarks.covers(text) {
		return c.cutWritten(len(text))
	} else if !letters.anyIn(text) {
		return c.cutRecord(text)
	} else if rest := text[separators.span(text):]; isWord(rest[:letters.span(rest)], "letting") {
		return c.cutParameters(), true
	} else if c.readTableHeader(text) || strings.ContainsAny(text, "yYcCvV") && step.MatchString(text) {
		c.moveTo(c.at + len(text) + 1)
		return piece{}, true
	}
	return c.cutRecord(text)
}

// find returns where the next of the stops is, or the end. A bracket around one
// item, as in q[3] or [ ][Q], is mere text, and so is a ( that its line leaves open.
func (c *cutter) find(stops *byteSet, at int) int {
	for {
		if at += stops.index(c.text[at:]); at == len(c.text) || !openers[c.text[at]] {
			return at
		}
		end := at + 1 + bracketOrLineEnd.index(c.text[at+1:])
		item := strings.Trim(c.text[at+1:end], " ")
		if index := strings.TrimSuffix(strings.TrimPrefix(item, ","), ","); isDigits(index) { // R's [,1] and [1,]
			item = index
		}
		switch endsLine := end == len(c.text) || c.text[end] == '\n'; {
		case endsLine && c.text[at] == '(':
			at = end
		case c.opensBlock(at):
			at++
		case !endsLine && !openers[c.text[end]] && !separators.anyIn(item):
			at = end + 1
		default:
			return at
		}
	}
}

// cutBracket fills the empty aside p with an innermost bracket, and leaves it empty for any other.
func (c *cutter) cutBracket(p piece) piece {
	isFace := strings.HasSuffix(c.text[:c.at], " :") || strings.HasSuffix(c.text[:c.at], ":-")
	if !openers[c.text[c.at]] {
		c.open, c.group = c.open[:max(len(c.open)-1, 0)], c.group+1
	} else if len(c.open) == maxNesting {
		return c.fail(&Error{Line: c.line, Cause: CauseTooDeep, Want: maxNesting})
	} else if end := c.find(brackets, c.at+1); end < len(c.text) && !openers[c.text[end]] {
		p.raw, p.kind, p.label = c.text[c.at+1:end], enclosed, c.label
		if found := c.readWritten(strings.Trim(p.raw, `"`), `","`, c.line); found != nil {
			p = piece{found: found}
		}
		c.moveTo(end)
		p.last = c.line
	} else if !isFace {
		c.open = append(c.open, opener{c.line, c.text[c.at : c.at+1]})
	}
	c.at++
	return p
}

// opensBlock recognises the { of a line of code that a compiler's warning quotes, without its }.
func (c *cutter) opensBlock(at int) bool {
	if !c.hasOpenBrace || c.text[at] != '{' {
		return false
	}
	return strings.HasSuffix(strings.TrimSuffix(c.text[:at], " "), ")") && !dataStart.MatchString(c.text[at+1:])
}
