package notation

import (
	"context"
	"regexp"
	"strings"
)

// A grouper takes lines in turn, and holds back rows and pairs until their board is complete.
type grouper struct {
	*Printout
	queen cell // from Options.Queen, or noCell

	rows         []row
	rowsSeen     int
	lastRow      row // of the last grid
	isAfterBreak bool

	pairs         draft
	arePairsAlone bool // on their lines

	// knownRows holds what some lines were classed as. A million grids have only N different rows.
	knownRows map[string]phrase

	// Buffers, so that a line costs few allocations.
	tokens  []token
	phrases []phrase
}

// readPrinted reads text line by line. Its first line has the given number.
func (p *Printout) readPrinted(ctx context.Context, text string, number int) error {
	g := grouper{Printout: p, knownRows: map[string]phrase{}}
	g.queen, _ = queenCell(p.options.Queen)
	for text != "" {
		if err := p.checkProgress(ctx); err != nil {
			return err
		}
		line := text[:endOfLine(text)]
		text = strings.TrimPrefix(text[len(line):], "\n")
		lastNumber := number + strings.Count(line, "\n")
		if err := g.takeLine(line, number, lastNumber); err != nil {
			return err
		}
		number = lastNumber + 1
	}
	g.endBoards()
	return nil
}

var (
	inWrappedList = setOf("0123456789 \t\n,.:-nulNoe")
	// shortened matches what Node prints for the rest of a long array.
	shortened = regexp.MustCompile(`\.\.\. \d+ more items?`)
	frame     = regexp.MustCompile(`^[-+|=: ]*(\+-+\+|\|[ :]*--|--[ :]*\|)[-+|=: ]*$`)
)

// endOfLine returns where the first line ends. A list that was wrapped inside
// its brackets, as "[1, 3,\n 0, 2]" is, counts as one line.
func endOfLine(text string) int {
	end := 0
	for {
		length := strings.IndexByte(text[end:], '\n')
		if length < 0 {
			return len(text)
		}
		line := text[end : end+length]
		opening := max(strings.LastIndexByte(line, '['), strings.LastIndexByte(line, '{'))
		if opening < 0 {
			return end + length
		}
		inside := text[end+opening+1:]
		inside = inside[:inWrappedList.span(inside)]
		closing := end + opening + 1 + len(inside)
		// NumPy sets no commas, and wraps only a long line.
		isList := strings.Contains(inside, ",") || length-opening > 60
		if closing < end+length || !isList || gapOfByte[byteAt(text, closing)] != closingGap {
			return end + length
		}
		end = closing
	}
}

func (g *grouper) takeLine(line string, number, lastNumber int) error {
	if known, ok := g.knownRows[line]; ok {
		known.draft.line, known.draft.lastLine = number, lastNumber
		g.takePhrase(&known)
		return nil
	}
	if strings.Contains(line, " more item") && shortened.MatchString(line) {
		return &Error{Line: number, Cause: CauseShortened, Text: shortened.FindString(line)}
	}
	if boards := fenDrafts(line, number); boards != nil {
		g.endBoards()
		g.drafts = append(g.drafts, boards...)
		return nil
	}
	g.tokens = appendTokens(g.tokens[:0], respell(line))
	if isBreak(line, g.tokens) {
		g.isAfterBreak = true
		return nil
	}
	g.phrases = appendPhrases(g.phrases[:0], g.tokens, number, strings.HasSuffix(strings.TrimSpace(line), ":"), g.queen)
	if len(g.phrases) == 0 || isStep(line) {
		g.endBoards()
		return nil
	}
	if err := checkPairs(g.phrases, g.tokens, number); err != nil {
		return err
	}
	for i := range g.phrases {
		g.phrases[i].draft.lastLine = lastNumber
		g.takePhrase(&g.phrases[i])
	}
	g.rememberRow(line)
	return nil
}

func (g *grouper) rememberRow(line string) {
	const most = 4096
	only := &g.phrases[0]
	isRow := len(g.phrases) == 1 && len(only.rows) == 1 && only.draft.form != pairsForm && only.draft.err == nil
	if isRow && len(g.knownRows) < most {
		g.knownRows[line] = *only
	}
}

// isBreak recognises a line that only parts others: a blank one, "],", ",,," or "+---+---+".
func isBreak(line string, tokens []token) bool {
	return len(withoutPadding(tokens)) == 0 || strings.Contains(line, "-") && frame.MatchString(line)
}

func (g *grouper) takePhrase(next *phrase) {
	if next.draft.form == pairsForm && next.draft.size() == 1 && g.options.Size == 2 {
		next.draft.form = listForm
	}
	switch {
	case next.draft.form == pairsForm && (next.rows == nil || len(next.rows[0]) <= 3):
		g.takeRows(0)
		g.addPairs(next, len(g.phrases) == 1 && next.draft.size() == 1)
	case next.rows != nil:
		g.endPairs()
		g.addRows(next)
	default:
		g.endBoards()
		g.add(next.draft)
	}
	g.isAfterBreak = false
}

func (g *grouper) addRows(next *phrase) {
	for i, cells := range next.rows {
		r := row{cells: cells, line: next.draft.line, index: g.rowsSeen, isSpaced: next.isSpaced}
		if i == 0 {
			r.isAfterBreak = g.isAfterBreak || next.opening == nestingGap || len(next.rows) > 1
			r.otherwise = next.draft
		}
		g.rows = append(g.rows, r)
		g.rowsSeen++
	}
	g.takeRows(lookAhead)
}

func (g *grouper) endBoards() {
	g.takeRows(0)
	g.endPairs()
}

// checkClosed refuses nested lists that break off, as "[[2,4,1,3]," does.
func checkClosed(text string) error {
	start := strings.TrimSpace(text)
	for _, brackets := range []string{"[]", "{}"} {
		opening, closing := brackets[:1], brackets[1:]
		if strings.HasPrefix(start, opening) && strings.Count(text, opening) > strings.Count(text, closing) {
			above, _, _ := strings.Cut(text, opening)
			return &Error{Line: 1 + strings.Count(above, "\n"), Cause: CauseUnclosed, Text: opening}
		}
	}
	return nil
}
