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
}

const (
	aNumber    = `(\d+(?:,\d{3})*)`
	notMeasure = `\s*(?:$|[,;)!]|\.(?:\s|$)|\(|in\b|for\b|time\b)` // as "0.5" and "12 ms" are
	answers    = `(?:solutions|ways|arrangements|placements|configurations|answers)`
)

var (
	// namedSize matches "N=8", "8-queens", "8x8" and "8皇后".
	namedSize = regexp.MustCompile(`\b(?:n ?[=:]|for|size:?) ?(\d+)\b(?:\W?queens?| ?x ?\d+)?|` +
		`\b(\d+)(?:\W?queens?| ?[x×] ?\d+| ?个?皇后)`)
	plainTotal = regexp.MustCompile(
		// "Found 92 solutions", but not "the first 10 solutions"
		`(?:^|[:=,(?]|\b(?:found|are|has|have|exists?|total|total of|all))\s*` + aNumber +
			` (?:(?:valid|possible|total) )?(?:` + answers + `|solution\(s\))|` +
			// "Number of solutions: 92", but not "Unique solutions: 12"
			`(?:^\W*|[:,?] *|\b(?:total|of|num|possible|valid)[ _]?)(?:` + answers + `|solution[ _]count)` +
			`(?: +(?:found|count|is|are|in total))*[ :=]*` + aNumber + notMeasure + `|` +
			// "Total: 92", but not "Total nodes: 2057"
			`(?:^\W*|[:,?] *)(?:total|count|total count)(?: is)?[ :=]*` + aNumber + notMeasure + `|` +
			// "共有92种解法" and "解的个数:92"
			`[共总][计共有找到了 :]*` + aNumber + ` *(?:种|[个组]解|个?$)|(?:解|方案)的?[个总]?数[量为是 :=]*` + aNumber)
	// mayBeTotal also matches "12 unique solutions" and "Found 92 in 0.4 s".
	mayBeTotal = regexp.MustCompile(aNumber + ` (?:\w+ )?` + answers + `|` +
		`(?:` + answers + `|found|\bsum|\bans|\bcnt)(?: +(?:found|is|are))*[ :=]*` + aNumber + notMeasure + `|` +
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
	if !strings.ContainsAny(text, "0123456789") || aTitle.MatchString(text) {
		return statedTotal{}, false
	}
	total := statedTotal{line: line}
	total.size, _ = numberIn(namedSize, text)
	rest := strings.TrimSpace(namedSize.ReplaceAllLiteralString(text, ""))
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
				isKnown = isKnown || of.IsTotalKnown
			}
		}
		if len(sizes) > 1 { // "0 solutions" may be that of a size between them
			right = append(right, 0)
		}
		if stated.isPlain && isKnown && !slices.Contains(right, stated.value) {
			return stated.line
		}
	}
	return notation.InputLine{}
}
