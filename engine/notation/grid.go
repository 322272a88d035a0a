package notation

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"strings"

	"queens/engine"
)

// The rule of grids: N rows of N cells are a board. A column at either side
// that counts is a label. Blank lines and rules may stand between the rows, as
// in a frame. Rows that clearly belong to a grid and make none are an error.

// A grid is the rows gathered so far.
type grid struct {
	size        int
	left, right int // the labels beside each row, 0 or 1
	rows        []row
	after       cursor // follows the last row
	beforeGap   int    // the rows before the first gap among them, or 0
	stop        row    // what came in place of a row
}

type row struct {
	record
	cells []string
}

// mayBeRule recognises ---- and ,,, which are empty rows only if the grid needs them.
func (r row) mayBeRule() bool { return r.isGap() && len(kindsOf(r.cells)) <= 1 }

// A gridRun is grids of one size with nothing between them.
type gridRun struct{ line, size, rows int }

func (g *grid) rowOf(r record) row {
	cells := cellsOf(r.text)
	if len(cells) <= g.left+g.right {
		return row{record: r}
	}
	return row{r, cells[g.left : len(cells)-g.right]}
}

// isLike tells the next row from one that merely follows a word or an ornament.
func (g *grid) isLike(r row) bool {
	first := g.rows[0].cells
	kinds := kindsOf(first)
	sharesBackground := slices.Contains(r.cells, kinds[0].mark)
	isNoWord := slices.Contains(first, "Q") || len(kinds) == 1 || len(first) < 3 || writtenMarks.covers(strings.Join(first, ""))
	return mayBeRow(r.cells) && (sharesBackground || isNoWord || r.mayBeRule())
}

func (g *grid) fits(r row) bool {
	return len(r.cells) == g.size && r.kind == g.rows[0].kind && g.isLike(r)
}

// readGrid reads the grid that begins with the record.
func (s *scanner) readGrid(r record) (bool, error) {
	cells := cellsOf(r.text)
	if cells == nil || isSquareName(separators.trim(r.text)) {
		return false, nil
	}
	g := grid{after: s.cursor}
	g.findLabels(cells)
	first := g.rowOf(r)
	g.size, g.rows = len(first.cells), []row{first}
	switch {
	case !mayBeRow(first.cells), g.size == 1 && r.kind == aside:
		return false, nil
	case g.size > engine.MaxSize && (first.mayBeRule() || isList(first.cells) && !slices.Contains(cells, "0")):
		return false, nil
	case g.size > engine.MaxSize:
		return true, tooLarge(r.line)
	case g.size == 1 && s.above.size == 1 && hasPrefix(r.text, " ") && cells[0] == "Q":
		// Bare queens, indented to their columns, are not boards of one square.
		return true, &Error{Line: s.above.line, Cause: CauseNotSquare, Got: s.above.rows + 1, Want: 1}
	case g.size == 2:
		if taken, err := s.readPairs(r); taken {
			return true, err
		}
	}
	g.gather()
	found, err := g.sighting(s.above)
	if found == nil {
		return err != nil && !first.mayBeRule(), err // after a rule the next row has its own turn
	}
	// A row that follows at once shows that the gap ended a short grid.
	s.cursor = g.after
	if g.beforeGap > 0 {
		if next := g.rowOf(g.after.next()); g.fits(next) && !next.mayBeRule() {
			return true, &Error{Line: found.line, Cause: CauseNotSquare, Got: g.beforeGap, Want: g.size}
		}
	}
	return true, s.emitGrid(*found)
}

func (s *scanner) emitGrid(found sighting) error {
	if size := found.entry.Size(); s.above.size != size {
		s.above = gridRun{line: found.line, size: size}
	}
	s.above.rows += s.above.size
	found.form = gridForm
	return s.emit(found)
}

// findLabels looks at the first three rows, to see whether an outer column counts.
func (g *grid) findLabels(first []string) {
	last := len(first) - 1
	if last < 2 || !isDigits(first[0]) && !isDigits(first[last]) {
		return
	}
	if inner := first[1:last]; last > 3 && slices.Contains(first, "Q") && !slices.ContainsFunc(inner, isDigits) {
		g.left, g.right = min(digits.span(first[0]), 1), min(digits.span(first[last]), 1) // no number is a mark here
		return
	}
	second, ahead := g.after.peek()
	third, _ := ahead.peek()
	rows := [][]string{first, cellsOf(second.text), cellsOf(third.text)}
	if last <= 3 && !isList(first) && len(rows[2]) != len(first) {
		rows = rows[:2] // a board of two rows
	}
	labelsIn := func(col int) int {
		var values []int
		for _, cells := range rows {
			if len(cells) != len(first) || !isDigits(cells[col]) {
				return 0
			}
			values = append(values, digitsValue(cells[col]))
		}
		step, top := values[1]-values[0], slices.Max(values)
		if step*step != 1 || top < 2 || values[len(values)-1] != values[0]+step*(len(values)-1) {
			return 0
		}
		return 1
	}
	if g.left = labelsIn(0); g.left > 0 || !isList(first) { // lists in ascending order count at their right
		g.right = labelsIn(last)
	}
}

// gather collects rows until they make a grid or something else comes. Rows
// that may be rules count only if, at a gap, they complete it.
func (g *grid) gather() {
	first, firm, gapAfter := g.rows[0], 0, 0
	if !first.mayBeRule() {
		firm++
	}
	// Lines of bare commas are a spreadsheet's empty rows, not an empty board.
	isBlank := separators.covers(first.text) && !strings.Contains(first.text, "|")
	for ahead, gaps := g.after, 0; firm < g.size && gaps < maxGaps && len(g.rows) < 2*maxCells; gaps++ {
		switch r := g.rowOf(ahead.next()); {
		case g.fits(r):
			g.rows, g.after, gaps = append(g.rows, r), ahead, 0
			if !r.mayBeRule() {
				firm, g.beforeGap = firm+1, gapAfter
			}
		case len(g.rows) == g.size && (firm > 0 || !isBlank):
			return
		case r.isGap() && (len(r.cells) < 4 || r.mayBeRule()):
			gapAfter = cmp.Or(gapAfter, firm)
		case r.kind == aside && len(r.cells) < 3, r.kind == enclosed && len(r.text) <= 3: // "Row 2:" or R's [2,]
		default:
			g.stop, gaps = r, maxGaps
		}
	}
	g.rows = slices.DeleteFunc(g.rows, row.mayBeRule)
}

// isClear reports whether the cells could hardly be anything but a row.
// Numbers could be a list, unless one stands among zeros, and that one is 1 or
// the same as in the row above.
func (r row) isClear(above []string) bool {
	cells, kinds := r.cells, kindsOf(r.cells)
	isRun := strings.Contains(r.text, "--") || strings.Contains(r.text, "__")
	if isList(cells) && !isRun {
		return len(cells) > 2 && len(kinds) == 2 && isWord(kinds[0].mark, "0", "_") && kinds[1].count == 1 &&
			(kinds[1].mark == "1" || slices.Contains(above, kinds[1].mark) && !slices.Equal(cells, above))
	}
	return mayBeRow(cells) && len(kinds) > 1 && len(kinds) < len(cells) && (len(cells) > 3 || slices.Contains(cells, "Q"))
}

func (g *grid) clearRows() (count int) {
	for i, r := range g.rows {
		if r.isClear(g.rows[(i+1)%len(g.rows)].cells) {
			count++
		}
	}
	return count
}

// damage returns what is wrong with rows that make no grid, or nil if they
// may be something else, such as lists or an ornament.
func (g *grid) damage(above gridRun) error {
	clearRows := g.clearRows()
	if clearRows == 0 {
		return nil
	}
	first, stop := g.rows[0], g.stop
	isRagged := len(stop.cells) != g.size && g.isLike(stop) && (stop.isClear(nil) || len(stop.cells) > 2 && clearRows > 1)
	isSpare := above.size == g.size
	hasQueen := slices.Contains(first.cells, "Q") || len(g.rows) > 1 && !isList(first.cells)
	odd := slices.DeleteFunc(spacedCells(stop.text), func(cell string) bool { return slices.Contains(first.cells, cell) })
	switch {
	case isRagged:
		return &Error{Line: stop.line, Cause: CauseRaggedRow, Got: len(stop.cells), Want: g.size}
	case clearRows == 1 && !isSpare && !hasQueen:
		return nil
	case len(odd) == 1 && len(spacedCells(stop.text)) == g.size:
		return unexpected(stop.line, odd[0])
	case isSpare:
		return &Error{Line: above.line, Cause: CauseNotSquare, Got: above.rows + len(g.rows), Want: g.size}
	}
	return &Error{Line: first.line, Cause: CauseNotSquare, Got: len(g.rows), Want: g.size}
}

// readPlainGrid is the strict, quick reader of the grids that a Writer writes,
// and of the same with spaces, or with a 1 in each row of zeros.
func (s *scanner) readPlainGrid(first record) (bool, error) {
	var board engine.Board
	r, ahead := first, s.cursor
	for row := 0; row == 0 || row < board.Size; row++ {
		if row > 0 {
			r = ahead.nextRow(len(first.text))
		}
		width, queens, blocked := plainRow(r.text)
		if board.Size = cmp.Or(board.Size, width); width != board.Size || width < 4 || len(r.text) != len(first.text) {
			return false, nil
		}
		board.Queens[row], board.Blocked[row] = queens, blocked
	}
	if beyond := ahead; ruleMarks.covers(first.text) && beyond.next().text != "" {
		return false, nil // the first row may be a rule of #
	}
	s.cursor = ahead
	return true, s.emitGrid(sighting{line: first.line, lastLine: r.line, certainty: certain, entry: newEntry(first.line, &board)})
}

// nextRow is next, but takes a line or a JSON string of the expected length
// without searching for its end. So the caller must refuse all but plain rows.
func (c *cursor) nextRow(length int) record {
	const before = `,"`
	rest, line, end := c.text[c.at:], c.line, len(before)+length
	switch {
	case len(rest) < end+2:
	case c.depth == 0 && c.atLineStart() && rest[length] == '\n':
		c.at, c.line = c.at+length+1, line+1
		return record{rest[:length], line, line, wholeLine}
	case c.depth > 0 && rest[:len(before)] == before && rest[end] == '"' && (rest[end+1] == ',' || rest[end+1] == ']'):
		c.at += end + 1
		return record{rest[len(before):end], line, line, enclosed}
	}
	return c.next()
}

// What each byte of a plain row adds, as bits. A table spares a branch that
// the queen's column would keep mispredicting.
const (
	plainQueen = 1 << iota
	plainBlocked
	plainCell
	plainNumber
	plainMark
	notPlain
)

var plainBits = func() (table [256]uint8) {
	for c := range table {
		table[c] = notPlain
	}
	table[' '], table['.'] = 0, plainCell|plainMark
	table['Q'], table['#'] = table['.']|plainQueen, table['.']|plainBlocked
	table['0'], table['1'] = plainCell|plainNumber, plainCell|plainNumber|plainQueen
	return table
}()

// plainRow returns a width of 0 for any other text.
func plainRow(text string) (width int, queens, blocked uint64) {
	var seen uint8
	for i := 0; i < len(text) && seen < notPlain; i++ {
		cell := plainBits[text[i]]
		queens |= uint64(cell&plainQueen) << (width & 63)
		blocked |= uint64(cell&plainBlocked/plainBlocked) << (width & 63)
		width += int(cell & plainCell / plainCell)
		seen |= cell
	}
	isOddMatrix := seen&plainNumber != 0 && (seen&plainMark != 0 || bits.OnesCount64(queens) != 1)
	if seen >= notPlain || width > engine.MaxSize || isOddMatrix {
		return 0, 0, 0
	}
	return width, queens, blocked
}

// readGridInLine reads a grid whose rows share a record, as in
// ".Q.. ...Q Q... ..Q." or MATLAB's "0 1 0; 1 0 0; 0 0 1", by giving each a line.
func (s *scanner) readGridInLine(r record) (bool, error) {
	isTitle := beginsWithWord(r.text) && !strings.Contains(r.text, "Q")
	if s.inLine || isTitle || len(r.text) < 5 || len(r.text) > 8*maxCells*maxCells || hasManyNumbers(r.text) {
		return false, nil
	}
	for _, between := range []string{"\n", "|", ";", "/", ",", " "} {
		if !strings.Contains(r.text, between) {
			continue
		}
		rows := slices.DeleteFunc(strings.SplitN(r.text, between, 4*maxCells), separators.covers)
		if len(rows) < 2 || !areRows(rows) {
			continue
		}
		inner := scanner{cursor: cursor{text: strings.Join(rows, "\n"), line: 1}, ctx: s.ctx, inLine: true}
		inner.report = func(found *sighting) error {
			found.line, found.lastLine, found.entry.Line = r.line, r.lastLine, r.line
			return s.emit(*found)
		}
		err := inner.run()
		if failure, ok := errors.AsType[*Error](err); ok && failure.Line > 0 {
			failure.Line = r.line
		}
		return true, err
	}
	return false, nil
}

// areRows reports whether the texts are all rows, with a Q among them, or two
// are clearly rows of a grid of their number.
func areRows(texts []string) bool {
	rows, clearRows, hasQueen := 0, 0, false
	for _, text := range texts {
		if text = separators.trim(text); len(text) < 2 || isSquareName(text) {
			continue
		}
		cells := cellsOf(text)
		if (len(cells) > 3 || len(cells) == len(texts)) && mayBeRow(cells) && !isUnusual(cells[0]) && !digits.anyIn(text) {
			rows++
			hasQueen = hasQueen || slices.Contains(cells, "Q")
		}
		if len(cells) == len(texts) && (row{record{text: text}, cells}).isClear(nil) {
			clearRows++
		}
	}
	return rows == len(texts) && hasQueen || clearRows > 1
}
