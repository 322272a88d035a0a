package notation

import (
	"context"
	"regexp"
	"strings"
	"unicode/utf8"
)

// A grouper takes lines in turn, and holds back rows and pairs until their board is complete.
type grouper struct {
	*Printout
	rows         []row
	lastRow      row // of the last grid
	isAfterBreak bool
	// knownRows holds what some lines were classed as. A million grids have only N different rows.
	knownRows map[string][]phrase

	pairs         []draft
	arePairsAlone bool // on their lines
}

var (
	// wrappedList matches a list that goes on in the next line. NumPy sets no commas, and wraps only a long line.
	wrappedList = regexp.MustCompile(`^[\[{]([\d\s.:nulNoe-]*,|[\d .-]{60})[\d\s,.:nulNoe-]*[\]}]`)
	frame       = regexp.MustCompile(`^[-+|=: ]*(\+-+\+|\|[ :]*--|--[ :]*\|)[-+|=: ]*$`)
)

// readPrinted reads text line by line. Its first line has the given number.
func (p *Printout) readPrinted(ctx context.Context, text string, number int) error {
	g := grouper{Printout: p, knownRows: map[string][]phrase{}}
	for ; text != ""; number++ {
		if err := p.checkProgress(ctx); err != nil {
			return err
		}
		line, rest, _ := strings.Cut(text, "\n")
		phrases, isKnown := g.knownRows[line]
		if !isKnown {
			line, rest = withWrappedList(text, len(line))
			phrases = g.classLine(line)
		}
		for i := range phrases {
			g.takePhrase(&phrases[i], number, len(phrases) == 1)
		}
		number += strings.Count(line, "\n")
		text = rest
	}
	g.endBoards()
	return nil
}

// withWrappedList cuts off a line of some length, but takes "[1, 3,\n 0, 2]" for one line.
func withWrappedList(text string, length int) (line, rest string) {
	for {
		opening := max(strings.LastIndexByte(text[:length], '['), strings.LastIndexByte(text[:length], '{'))
		if opening < 0 || strings.ContainsAny(text[opening:length], "]}") || !wrappedList.MatchString(text[opening:]) {
			return text[:length], text[min(length+1, len(text)):]
		}
		length += strings.IndexAny(text[length:], "]}")
		end, _, _ := strings.Cut(text[length:], "\n")
		length += len(end)
	}
}

// classLine returns the phrases of a line that may be boards or parts of them.
func (g *grouper) classLine(line string) []phrase {
	if boards := fenPhrases(line); boards != nil {
		return boards
	}
	if strings.Trim(line, " \t,;[](){}`") == "" || strings.Contains(line, "-") && frame.MatchString(line) {
		g.isAfterBreak = true // a blank line, "],", ",,," or "+---+---+"
		return nil
	}
	phrases := phrasesOf(respell(line), g.queen)
	if _, isStep := ParseStep(line); isStep || phrases == nil {
		return []phrase{{}}
	}
	for i := range phrases {
		phrases[i].lastLine = strings.Count(line, "\n")
	}
	if len(phrases) == 1 && len(phrases[0].rows) == 1 && len(g.knownRows) < 4096 {
		g.knownRows[line] = phrases
	}
	return phrases
}

func (g *grouper) takePhrase(next *phrase, line int, isAlone bool) {
	switch {
	case next.form == pairsForm && next.size() == 1 && g.options.Size == 2: // "0 1" is then a list
		next.form = listForm
		g.takePhrase(next, line, isAlone)
	case next.form == pairsForm && (next.rows == nil || utf8.RuneCountInString(next.rows[0]) <= 3):
		g.takeRows(0)
		g.addPairs(next.at(line), isAlone && next.size() == 1)
	case next.rows != nil:
		g.endPairs()
		g.addRows(next, line)
		return
	default:
		g.endBoards()
		g.add(next.at(line))
	}
	g.isAfterBreak = false
}

// at returns the phrase's draft, on a line.
func (p *phrase) at(line int) draft {
	d := p.draft
	d.line, d.lastLine = line, line+p.lastLine
	return d
}

func (g *grouper) endBoards() {
	g.takeRows(0)
	g.endPairs()
}
