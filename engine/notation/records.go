package notation

import (
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// A record is a line, or part of one: an innermost bracket of several items, a
// string in a bracket, or the text beside those. So the rows of a grid are the
// same records in lines, in JSON, and in what Python, Java, C or NumPy print.
type record struct {
	text           string
	line, lastLine int
	kind           recordKind
}

type recordKind uint8

const (
	wholeLine recordKind = iota
	enclosed             // by brackets or quotes
	aside                // beside brackets, and most often their label
	boundary             // the end of an outer bracket or of the input, which no board spans
)

// isGap recognises a blank line or a rule.
func (r *record) isGap() bool { return r.kind == wholeLine && ruleMarks.covers(r.text) }

// A cursor cuts text into records. Copy it to look ahead.
type cursor struct {
	text     string
	at, line int
	depth    int // of outer brackets
	opened   int // the line of the outermost
	err      *Error
}

var (
	bracketMarks = setOf("[{(]})\n")
	stringMarks  = setOf("\n\"'\\")
	nestMarks    = setOf("[{(]})\n\"'")
)

func (c *cursor) done() bool { return c.err != nil || c.at >= len(c.text) && c.depth == 0 }

func (c *cursor) atLineStart() bool { return c.at == 0 || c.text[c.at-1] == '\n' }

// moveTo goes forward to the offset.
func (c *cursor) moveTo(at int) {
	c.line += strings.Count(c.text[c.at:at], "\n")
	c.at = at
}

func (c *cursor) restOfLine() string {
	line, _, _ := strings.Cut(c.text[c.at:], "\n")
	return line
}

func (c *cursor) skipLine() { c.moveTo(min(c.at+len(c.restOfLine())+1, len(c.text))) }

// skipEndOfLine moves past what is left after a line's last bracket.
func (c *cursor) skipEndOfLine() {
	if rest := strings.TrimLeft(c.text[c.at:], " \t,;"); !c.atLineStart() && hasPrefix(rest, "\n") {
		c.moveTo(len(c.text) - len(rest) + 1)
	}
}

func (c *cursor) next() record {
	for c.at < len(c.text) && c.err == nil {
		end := c.endOfText()
		text, line := c.text[c.at:end], c.line
		endsLine := end == len(c.text) || c.text[end] == '\n'
		switch {
		case endsLine && c.depth == 0 && c.atLineStart():
			c.at, c.line = min(end+1, len(c.text)), line+1
			return record{text, line, line, wholeLine}
		case !separators.covers(text):
			c.at = end
			return record{text, line, line, aside}
		case endsLine:
			c.at, c.line = min(end+1, len(c.text)), line+1
		default:
			c.at = end
			if found, ok := c.takeEnclosure(); ok {
				return found
			}
		}
	}
	if c.depth > 0 && c.err == nil {
		c.err = &Error{Line: c.opened, Cause: CauseUnclosed, Text: "["}
	}
	return record{line: c.line, kind: boundary}
}

// endOfText returns where the next line end, bracket or string cuts the text.
func (c *cursor) endOfText() int {
	marks := bracketMarks
	if c.depth > 0 {
		marks = nestMarks
	}
	for at := c.at; ; {
		if at += marks.index(c.text[at:]); at == len(c.text) || c.text[at] == '\n' {
			return at
		}
		length := c.lengthOfText(at)
		if length == 0 {
			return at
		}
		at += length
	}
}

// lengthOfText says how much from the mark on is mere text: a key, a stray
// bracket or apostrophe, or a bracket around one item, as in q[3] or [ ][Q].
func (c *cursor) lengthOfText(at int) int {
	switch rest := c.text[at:]; {
	case closers[rest[0]] && c.depth > 0:
		return 0
	case closers[rest[0]]:
		return 1
	case openers[rest[0]]:
		return lengthOfItem(rest)
	}
	length := lengthOfString(c.text[at:])
	if length == 0 && c.text[at] == '\'' {
		return 1
	}
	if isKey(c.text[at+length:]) {
		return length
	}
	return 0
}

// lengthOfItem measures the bracket that text begins with, if it holds at most
// one item, or is a parenthesis that its line leaves open.
func lengthOfItem(text string) int {
	end := 1 + nestMarks.index(text[1:])
	inside := spaces.trim(text[1:end])
	switch {
	case end < len(text) && closers[text[end]] && !separators.anyIn(inside):
		return end + 1
	case text[0] == '(' && (end == len(text) || text[end] == '\n'):
		return 1
	}
	return 0
}

// lengthOfString measures the string that text begins with, or is 0 if it does
// not end on its line.
func lengthOfString(text string) int {
	if text[0] == '\'' { // which may be an apostrophe, so the search must not go far each time
		text = text[:min(len(text), 2*maxCells*maxCells)]
	}
	for at := 1; ; at++ {
		switch at += stringMarks.index(text[at:]); {
		case at == len(text), text[at] == '\n':
			return 0
		case text[at] == text[0]:
			return at + 1
		case text[at] == '\\' && at+1 < len(text) && text[at+1] != '\n':
			at++
		}
	}
}

func isKey(after string) bool { return strings.HasPrefix(after[spaces.span(after):], ":") }

// takeEnclosure moves past a bracket or a string. An outer bracket that opens is no record.
func (c *cursor) takeEnclosure() (record, bool) {
	rest, line := c.text[c.at:], c.line
	switch {
	case closers[rest[0]]:
		c.at++
		c.depth--
		return record{line: line, kind: boundary}, true
	case !openers[rest[0]]:
		length := lengthOfString(rest)
		if length == 0 {
			c.err = &Error{Line: line, Cause: CauseUnclosed, Text: `"`}
			return record{}, false
		}
		c.at += length
		return record{unquote(rest[:length]), line, line, enclosed}, true
	}
	end := endOfInnermost(rest)
	switch {
	case c.depth == maxNesting:
		c.err = &Error{Line: line, Cause: CauseTooDeep, Want: maxNesting}
	case end == len(rest):
		c.err = &Error{Line: line, Cause: CauseUnclosed, Text: rest[:1]}
	case closers[rest[end]]:
		c.moveTo(c.at + end + 1)
		return record{rest[1:end], line, c.line, enclosed}, true
	default:
		if c.depth == 0 {
			c.opened = line
		}
		c.at++
		c.depth++
	}
	return record{}, false
}

// endOfInnermost finds the partner of the bracket that text begins with. It
// stops short at a bracket or a string that is a record of its own.
func endOfInnermost(text string) int {
	for at := 1; ; {
		at += nestMarks.index(text[at:])
		length := 1
		switch {
		case at == len(text), closers[text[at]]:
			return at
		case openers[text[at]]:
			length = lengthOfItem(text[at:])
		case text[at] != '\n':
			length = max(1, lengthOfString(text[at:]))
			if length > 3 && !isKey(text[at+length:]) && !isOneEntry(text[at+1:at+length-1]) {
				return at
			}
		}
		if length == 0 {
			return at
		}
		at += length
	}
}

// isOneEntry tells the strings "12" and "b4" from the rows and lists "0010" and ".Q..".
func isOneEntry(text string) bool {
	_, isNumber := parseNumber(text)
	return isNumber && len(text) <= 2 || isSquareName(text) || utf8.RuneCountInString(text) == 1
}

// unquote also resolves the \u265b, \/ and \n of JSON.
func unquote(quoted string) string {
	text := quoted[1 : len(quoted)-1]
	if !strings.Contains(text, `\`) {
		return text
	}
	var unescaped string
	if json.Unmarshal([]byte(`"`+text+`"`), &unescaped) != nil {
		return text
	}
	return simplify(unescaped)
}
