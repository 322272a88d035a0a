package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"queens/engine/notation"
)

// A statedTotal is a number of solutions that a program printed.
type statedTotal struct {
	line  notation.InputLine
	value int
	// size is the one that the line names, or 0.
	size int
	// isPlain says that it can be nothing but the total, and so may be called wrong.
	isPlain bool
	// mayBePatterns says that it is called "distinct" or the like.
	mayBePatterns bool
	// numbers are all those on the line. One right one is enough, as in "24 arrangements, 2 are valid".
	numbers []string
}

const (
	aNumber    = `(\d+(?:,\d{3})*)`
	notMeasure = `\s*(?:$|[,;)!]|\.(?:\s|$)|\(|in\b|for\b|time\b)` // as "0.5" and "12 ms" are
	answers    = `(?:solutions|ways|arrangements|placements|configurations|answers)`
)

var (
	// namedSize matches "for N=8", "8-queens", "on an 8x8 board" and "8皇后".
	namedSize = regexp.MustCompile(`\b(?:(?:for|on|with|when) (?:an? |the )?)?(?:` +
		`(?:n ?[=:]|for|size:?) ?(\d+)\b(?:\W?queens?| ?x ?\d+)?|` +
		`(\d+)(?:\W?queens?| ?[x×] ?\d+| ?个?皇后))(?: board| problem)?`)
	distinct   = regexp.MustCompile(`\b(?:distinct|unique|different|fundamental) `)
	anyNumber  = regexp.MustCompile(`\d+(?:[.,]\d+)*`)
	noSolution = regexp.MustCompile(`^\W*(?:no solutions?(?: exists?| found)?|solution does not exist|无解)\W*$`)
	plainTotal = regexp.MustCompile(
		// "Found 92 solutions", but not "the first 10 solutions"
		`(?:^|[:=,(?]|\b(?:found|are|has|have|exists?|total|total of|all))\s*` + aNumber +
			` (?:(?:valid|possible|total) )?(?:` + answers + `|solution\(s\))|` +
			// "Number of solutions: 92", but not "Partial solutions: 12"
			`(?:^\W*|[:,?] *|\b(?:total|of|num|possible|valid)[ _]?)(?:` + answers + `|solution[ _]count)` +
			`(?: +(?:found|count|is|are|in total))*[ :=]*` + aNumber + notMeasure + `|` +
			// "Total: 92" and "ans=92", but not "Total nodes: 2057"
			`(?:^\W*|[:,?] *)(?:total|count|total count|cnt|sum|ans|answer|result|答案)(?: is)?[ :=是为]*` +
			aNumber + notMeasure + `|` +
			// "共有92种解法" and "解的个数:92"
			`[共总][计共有找到了 :]*` + aNumber + ` *(?:种|[个组]解|[个组]?$)|(?:解|方案)的?[个总]?数[量为是 :=]*` + aNumber)
	// mayBeTotal also matches "92 good solutions" and "Found 92 in 0.4 s".
	mayBeTotal = regexp.MustCompile(aNumber + ` (?:\w+ )?` + answers + `|` +
		`(?:` + answers + `|found)(?: +(?:found|is|are))*[ :=]*` + aNumber + notMeasure + `|` +
		`(?:^|[^第\d])` + aNumber + ` *(?:种|[个组]解)`)
	// onlyNumber matches "92", alone or among the letters of another script.
	onlyNumber = regexp.MustCompile(`^[^a-z\d第]*` + aNumber + `[^a-z\d]*$`)
	// aTitle matches "Solution 12:" and "第12种", which may come by the million.
	aTitle = regexp.MustCompile(`^\W*(?:solution|no\.|第)\W*\d+\D{0,12}$`)
)

// statedTotals finds the totals in the lines that are no boards. The last board begins on lastLine.
func statedTotals(printout *notation.Printout, lastLine int) (totals []statedTotal) {
	const most = 1000
	for line := range printout.PassedOver {
		total, ok := totalIn(line, line.Number > lastLine)
		if !ok {
			continue
		}
		// Of a running total, only the last counts.
		last := len(totals) - 1
		if last >= 0 && total.value == totals[last].value+1 && total.size == totals[last].size {
			totals = totals[:last]
		}
		if totals = append(totals, total); len(totals) == most {
			break
		}
	}
	return totals
}

func totalIn(line notation.InputLine, isBelowBoards bool) (statedTotal, bool) {
	text := strings.ToLower(strings.TrimSpace(line.Text))
	// A search that forgets to return true prints its boards, and then "No solution".
	if isBelowBoards && noSolution.MatchString(text) {
		text = "0"
	}
	if !strings.ContainsAny(text, "0123456789") || aTitle.MatchString(text) {
		return statedTotal{}, false
	}
	total := statedTotal{line: line, mayBePatterns: distinct.MatchString(text)}
	total.size, _ = numberIn(namedSize, text)
	rest := distinct.ReplaceAllLiteralString(text, "")
	rest = strings.TrimSpace(namedSize.ReplaceAllLiteralString(rest, ""))
	total.numbers = anyNumber.FindAllString(rest, -1)
	var ok bool
	if total.value, total.isPlain = numberIn(plainTotal, rest); total.isPlain {
		return total, true
	}
	if total.value, ok = numberIn(mayBeTotal, rest); ok {
		return total, true
	}
	total.value, ok = numberIn(onlyNumber, rest)
	total.isPlain = isBelowBoards && text == strconv.Itoa(total.value)
	return total, ok && (isBelowBoards || line.Number == 1)
}

// numberIn returns the number that the pattern captures, in whichever of its groups.
func numberIn(pattern *regexp.Regexp, text string) (int, bool) {
	groups := pattern.FindStringSubmatch(text)
	if groups == nil {
		return 0, false
	}
	value, err := strconv.Atoi(strings.ReplaceAll(strings.Join(groups[1:], ""), ",", ""))
	return value, err == nil
}

// statesTotal reports whether some line gives the true total of a size.
func (a *Audit) statesTotal(size, total int) bool {
	return slices.ContainsFunc(a.totals, func(stated statedTotal) bool {
		return stated.value == total && (stated.size == 0 || stated.size == size)
	})
}

// wrongTotal returns a line that plainly gives a total, but neither the true one nor the number of boards.
func (a *Audit) wrongTotal(sizes []SizeSummary) notation.InputLine {
	for _, stated := range a.totals {
		right, isKnown := []int{len(a.entries)}, false
		for _, of := range sizes {
			if stated.size == 0 || stated.size == of.Size {
				right = append(right, of.Total, of.Boards)
				countsPatterns := stated.mayBePatterns && 2*stated.value <= of.Total // each has two forms or more
				isKnown = isKnown || of.IsTotalKnown && !countsPatterns
			}
		}
		if len(sizes) > 1 { // "0 solutions" may be that of a size between them
			right = append(right, 0)
		}
		isStated := func(n int) bool { return n == stated.value || slices.Contains(stated.numbers, strconv.Itoa(n)) }
		if stated.isPlain && isKnown && !slices.ContainsFunc(right, isStated) {
			return stated.line
		}
	}
	return notation.InputLine{}
}
