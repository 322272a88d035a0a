package notation

import (
	"bytes"
	"encoding/json"
)

// This file reads nested brackets: JSON, and what Python, Java, C and NumPy
// print, which a JSON parser would refuse. It builds no tree. Each innermost
// bracket, or each string in it, is read as if it were a line.

var quotes = setOf(`"'`)

// opensNest reports whether the line has a bracket that holds brackets or
// strings, or that closes on a later line.
func opensNest(line []byte) bool {
	unclosed := false
	for i, c := range line {
		switch {
		case closers[c]:
			unclosed = false
		case c == '"' && unclosed:
			return true
		case openers[c]:
			inside := line[i+1:]
			if inside = inside[spaces.span(inside):]; len(inside) > 0 && (openers[inside[0]] || quotes[inside[0]]) {
				return true
			}
			unclosed = unclosed || c != '('
		}
	}
	return unclosed
}

// readNests reads the brackets that open on this line, to the end of the line
// on which the last one closes. The text around them is labels.
func (s *scanner) readNests() {
	for len(s.rest) > 0 && s.err == nil {
		c := s.rest[0]
		if openers[c] {
			s.readNest(1)
			continue
		}
		if s.rest = s.rest[1:]; c == '\n' {
			return
		}
	}
}

// A nest is what is known so far of the inside of one bracket.
type nest struct {
	hasBrackets, hasKeys bool
	strings              int
	stringsAreLines      bool // ".Q..", unlike "Q" or "b4"
}

// readNest reads from an opening bracket to its partner.
func (s *scanner) readNest(depth int) {
	if depth > maxNesting {
		s.fail(Error{Line: s.line, Cause: CauseTooDeep, Want: maxNesting})
		return
	}
	whole, firstLine := s.rest, s.line
	partner := "]})"[bytes.IndexByte([]byte("[{("), whole[0])]
	var inside nest
	for s.rest = s.rest[1:]; len(s.rest) > 0 && s.err == nil; {
		switch c := s.rest[0]; {
		case c == partner:
			s.closeNest(inside, whole[1:len(whole)-len(s.rest)], firstLine)
			s.rest = s.rest[1:]
			return
		case closers[c]:
			s.rest = nil
		case openers[c]:
			inside.hasBrackets = true
			s.readNest(depth + 1)
		case quotes[c]:
			s.readString(&inside)
		case c == '\\' && len(s.rest) > 1 && s.rest[1] != '\n':
			s.rest = s.rest[2:]
		default:
			if s.rest = s.rest[1:]; c == '\n' {
				s.line++
			}
		}
	}
	s.fail(Error{Line: firstLine, Cause: CauseUnclosed, Text: string(whole[:1])})
}

func (s *scanner) closeNest(inside nest, text []byte, firstLine int) {
	switch {
	case inside.hasBrackets, inside.hasKeys, inside.stringsAreLines && inside.strings > 1:
		s.endGrid()
	case !inside.stringsAreLines:
		lastLine := s.line
		s.line = firstLine
		s.readLine(text)
		s.line = lastLine
	}
}

// readString reads from a quote to its partner. A single quote without one on
// its line is an apostrophe.
func (s *scanner) readString(inside *nest) {
	quote, end, hasEscapes := s.rest[0], 1, false
	for ; end < len(s.rest) && s.rest[end] != quote && s.rest[end] != '\n'; end++ {
		if s.rest[end] == '\\' && end+1 < len(s.rest) && s.rest[end+1] != '\n' {
			hasEscapes = true
			end++
		}
	}
	if end == len(s.rest) || s.rest[end] != quote {
		if quote == '"' {
			s.fail(Error{Line: s.line, Cause: CauseUnclosed, Text: `"`})
		}
		s.rest = s.rest[1:]
		return
	}
	text := s.rest[1:end]
	s.rest = s.rest[end+1:]
	if after := s.rest[spaces.span(s.rest):]; len(after) > 0 && after[0] == ':' {
		inside.hasKeys = true
		return
	}
	if hasEscapes {
		text = unescape(text)
	}
	if inside.strings++; inside.strings == 1 {
		_, isNumber := parseNumber(text)
		inside.stringsAreLines = len(spaces.trim(text)) > 1 && !isSquareName(text) && (!isNumber || len(text) > 2)
	}
	isVersion := inside.hasKeys && floatMarks.covers(text) && bytes.ContainsRune(text, '.') && digits.anyIn(text)
	if (inside.stringsAreLines || inside.hasKeys) && !isVersion {
		for line := range bytes.SplitSeq(text, []byte("\n")) {
			s.readLine(line)
		}
	}
}

// unescape resolves the \u265b, \/ and \n of a JSON string.
func unescape(text []byte) []byte {
	var unescaped string
	if json.Unmarshal([]byte(`"`+string(text)+`"`), &unescaped) != nil {
		return text
	}
	simple, _ := simplify([]byte(unescaped)) // what is not text holds no board
	return simple
}
