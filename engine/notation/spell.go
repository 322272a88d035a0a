package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Before a line is lexed, what it implies is spelt out, so that the lexer has fewer cases.

const (
	blank          = "␣" // stands for a cell with nothing in it
	blankCell      = marks + '␣'
	delimiterMarks = "|;,\t"
)

var (
	delimiters  = setOf(delimiterMarks)
	remarkMarks = setOf("<>(")

	numbering   = regexp.MustCompile(`^(\s*\d+)\.(\s+(\| )?-?\d+([^.\d]|$)|\s+[^\d\s,;|]|[A-Za-z]{1,2}\d)`)
	wrapper     = regexp.MustCompile(`(?:[A-Za-z][\w.]*)?[\[(][ ,]*([^\[\]() ,]*)[ ,]*[\])]`)
	wrappedMark = regexp.MustCompile(`\[ *[.Q]? *\]|\( *[ .Q] *\)`)
	serial      = regexp.MustCompile(`(^|[^-\d])\d+[\])]?[\s,-]+$`)
	remark      = regexp.MustCompile(`^\s[\s|]*([A-Za-z]+ |\()\d+(\)| \D*)?\s*$`)
	quoted      = regexp.MustCompile(`"(\\.|[^"\\])*"|'[^']*'`)
	signedRow   = regexp.MustCompile(`^((?:[\w ]*\d+[\s|:)]|\[\d+\])?)` +
		`([-\s"',;|\[\]{}()=:/#*@_QXx.\x{80}-\x{2BFF}]*(?:\s\d+\s*)?)$`)
	wrapperGaps = strings.NewReplacer("][", "] [", ")(", ") (", "] - ", "], ", ") - ", "), ")
	rowSigns    = strings.NewReplacer("=", "≡", ":", "∶", "/", " ")
)

// spellOut makes a label of "1.", a cell of [Q], and a mark of = among queens.
func spellOut(text string, kind pieceKind) string {
	if head := strings.TrimLeft(text, " 0123456789"); len(head) < len(text) && strings.HasPrefix(head, ".") {
		text = numbering.ReplaceAllString(text, "$1)$2")
	}
	text = unescaped(strings.ReplaceAll(strings.ReplaceAll(text, "->", ">>"), "<- ", "< "))
	if hasWrappedCells(text) {
		return withSignsAsMarks(unwrapped(text, kind))
	}
	return withBlanks(withSignsAsMarks(text), kind)
}

func withSignsAsMarks(text string) string {
	if strings.Trim(text, "Q/") == "" { // FEN, without an empty square
		return text
	}
	signs := max(strings.Count(text, "="), strings.Count(text, ":"), strings.Count(text, "/"))
	if signs > 1 || strings.Contains(text, "=") && strings.Contains(text, "Q") {
		if row := signedRow.FindStringSubmatch(text); row != nil && (signs > 1 || row[1] == "") {
			return row[1] + rowSigns.Replace(row[2])
		}
	}
	return text
}

// hasWrappedCells takes one or two brackets for a label or a remark, unless they hold a mark or nothing.
func hasWrappedCells(text string) bool {
	count := strings.Count(text, "[") + strings.Count(text, "(")
	if count == 2 || count == 1 && strings.Contains(text, "Q") {
		return wrappedMark.MatchString(text)
	}
	if count < 3 {
		return false
	}
	numerals, _ := numeralsOf(text)
	return len(numerals) < 4*count // or else they number the lists on one line
}

// unwrapped puts what they wrap in the place of [Q] and np.int64(2).
func unwrapped(text string, kind pieceKind) string {
	text = wrapperGaps.Replace(text)
	if kind != enclosed {
		text = withEntriesSetOff(text)
	}
	unwrap := func(cell string) string { return cmp.Or(wrapper.ReplaceAllString(cell, "$1"), blank) }
	return wrapper.ReplaceAllStringFunc(text, unwrap)
}

// withEntriesSetOff puts dividers around wrapped numbers, since a number at
// either side that is bare, or wrapped or parted in another way, is none of them.
func withEntriesSetOff(text string) string {
	at := wrapper.FindAllStringSubmatchIndex(text, 2*maxCells)
	numbers := count(at, func(match []int) bool { return digits.anyIn(text[match[2]:match[3]]) })
	if numbers < 3 || len(at) < 4 || len(at) == 2*maxCells {
		return text
	}
	gap := func(i int) string { return shapeOf(text[at[i-1][1]:at[i][0]]) }
	isLike := func(i, other int) bool {
		isWrappedAlike := text[at[i][0]:at[i][2]] == text[at[other][0]:at[other][2]]
		return isWrappedAlike && isSameGap(gap(max(i, other)), gap(2))
	}
	last := len(at) - 1
	start, end := at[0][0], at[last][1]
	if !isLike(0, 1) {
		start = at[1][0]
	}
	if !isLike(last, last-1) {
		end = at[last-1][1]
	}
	if remark.MatchString(text[end:]) {
		text = text[:end] + " <" + text[end:]
	}
	if serial.MatchString(text[:start]) {
		text = strings.TrimRight(text[:start], " \t,-") + ") " + text[start:]
	}
	return text
}

// withBlanks fills the empty cells of "| |Q| | |", ",Q,," and "2,,1,3". Beside
// a list, or empty squares with a mark, blanks at the ends are a margin.
func withBlanks(text string, kind pieceKind) string {
	at := delimiters.index(text)
	if at == len(text) || kind == aside {
		return text
	}
	delimiter := text[at : at+1]
	label, inner, tail := aroundCells(text, delimiter)
	mayBeTwoCells := kind == enclosed || len(text) <= 5 && !strings.ContainsAny(text, "0123456789]})")
	onlyEndsLine := !strings.Contains(text[at+1:], delimiter) && !mayBeTwoCells
	if onlyEndsLine || !hasBlank(inner, delimiter) {
		return text
	}
	cells := strings.SplitN(inner, delimiter, MaxListSize+maxCells)
	for i, cell := range cells {
		cells[i] = cmp.Or(unpadded(cell), blank)
	}
	inner = strings.Join(cells, delimiter)
	if areBlanksEmptySquares(cells) {
		return label + inner + tail
	} else if delimiter == "\t" {
		return text
	}
	return label + strings.Trim(inner, blank+delimiter) + tail
}

// areBlanksEmptySquares reports whether the cells are no list, and have no other
// sign for an empty square. A 0 at either end of a row may be its label.
func areBlanksEmptySquares(cells []string) bool {
	isFilled := func(cell string) bool { return isWord(cell, ".", "-", "_", "null", "none") || len(cell) > 5 }
	inner := cells
	if len(cells) > 3 {
		inner = cells[1 : len(cells)-1]
	}
	return count(cells, digits.anyIn) < 3 && !slices.ContainsFunc(cells, isFilled) && !slices.Contains(inner, "0")
}

// aroundCells parts the cells from what a divider sets off before the first
// delimiter or after the last, and from a frame, which has no cell on its outside.
func aroundCells(text, delimiter string) (label, cells, tail string) {
	first, last := strings.Index(text, delimiter), strings.LastIndex(text, delimiter)
	start, end := strings.LastIndexAny(text[:first], ":=)]>")+1, last+remarkMarks.index(text[last:])
	if start > 0 && start == first { // the label has a cell of its own
		start = min(start+1, end)
	}
	if cells = text[start:end]; delimiter == "|" {
		cells = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(cells), "|"), "|")
	}
	return text[:start], cells, text[end:]
}

func hasBlank(text, delimiter string) bool {
	for cell := range strings.SplitSeq(text, delimiter) {
		if separators.covers(cell) {
			return true
		}
	}
	return false
}

func unpadded(cell string) string { return strings.Trim(cell, " \t\n\"'`") }

// rowsInText finds rows that must be cut before their cells can be spelt out.
func (p *piece) rowsInText() []token {
	rows := quotedRows(p.raw)
	if p.kind == enclosed && rows == nil {
		return delimitedRows(p.raw)
	} else if p.kind != enclosed && len(rows) < 4 { // a sentence, as CSV quotes it
		return nil
	}
	return rows
}

// quotedRows finds the strings of "0,1,0", "1,0,0", "0,0,1", if each holds several cells.
func quotedRows(text string) (rows []token) {
	if !strings.ContainsAny(text[:separators.span(text)], `"'`) {
		return nil
	}
	end := 0
	for _, at := range quoted.FindAllStringIndex(text, -1) {
		cells := strings.Trim(unescaped(text[at[0]+1:at[1]-1]), " ")
		if !separators.covers(text[end:at[0]]) || !separators.anyIn(cells) {
			return nil
		}
		rows, end = append(rows, token{start: int32(at[0] + 1), end: int32(at[1] - 1)}), at[1]
	}
	if len(rows) < 2 || !separators.covers(text[end:]) {
		return nil
	}
	return rows
}

// delimitedRows finds the K parts of ",Q,; Q,,; ,,Q", if another delimiter cuts each into K cells.
func delimitedRows(text string) (rows []token) {
	var counts [len(delimiterMarks)]int
	for i := range counts {
		counts[i] = strings.Count(text, delimiterMarks[i:i+1])
	}
	for outer, gaps := range counts {
		inner := slices.Index(counts[:], gaps*(gaps+1))
		if gaps == 0 || inner < 0 {
			continue
		}
		start := 0
		for row := range strings.SplitSeq(text, delimiterMarks[outer:outer+1]) {
			if strings.Count(row, delimiterMarks[inner:inner+1]) != gaps {
				return nil
			}
			rows, start = append(rows, token{start: int32(start), end: int32(start + len(row))}), start+len(row)+1
		}
		break
	}
	return rows
}
