package notation

import (
	"regexp"
	"strings"
)

// A respelling puts the ordinary way to write something in the place of a rarer one.
type respelling struct {
	hint     string // a line without it cannot match
	pattern  *regexp.Regexp
	ordinary string
}

var respellings = []respelling{
	// np.int64(2) and Some(2) are 2.
	{"np.", regexp.MustCompile(`np\.\w+\(([^()]+)\)`), "$1"},
	{"Some(", regexp.MustCompile(`Some\(([^()]+)\)`), "$1"},
	// {"row": 0, "col": 1} is a pair.
	{"{", regexp.MustCompile(`\{\W*row\W+(\d+)\W+col\w*\W+(\d+)\s*\}`), "($1,$2)"},
	// [' ', 'Q', ' '] and [ , Q,  ] have spaces for their empty cells.
	{"' '", regexp.MustCompile(`([\[,] ?)' '`), "$1."},
	{`" "`, regexp.MustCompile(`([\[,] ?)" "`), "$1."},
	{"[ ,", regexp.MustCompile(`\[ ,(.*Q)`), "[.,$1"},
	{",  ]", regexp.MustCompile(`(Q.*),  \]`), "$1,.]"},
	// "n > .Q.." follows a prompt.
	{">", regexp.MustCompile(`^([\pL ]*\pL) ?>`), "$1:"},
	// JSON escapes ♛.
	{`\u265`, regexp.MustCompile(`\\u265[5bB]`), "Q"},
	// "2 4 1 3 # the first" ends in a comment.
	{" #", regexp.MustCompile(`(\d)\s+#\s*\pL{2}.*`), "$1"},
}

var (
	// "第1种2 4 1 3" has no spaces around its numbers.
	digitsBeforeScript = regexp.MustCompile(`(\d)([^[:ascii:]])`)
	digitsAfterScript  = regexp.MustCompile(`([^[:ascii:]])(\d)`)
	// "[ ][Q][ ][ ]" has a box for each cell.
	boxedCells = regexp.MustCompile(`^[\s\d]*(\[ *[^\[\]]? *\] *){2,}$`)
	boxesToBar = strings.NewReplacer("] [", "|", "][", "|", "[", "|", "]", "|")
	// ",Q,," is a spreadsheet's row, whose other cells are empty.
	loneCell   = regexp.MustCompile(`^[,;\t]*[^\s\d,;\[\](){}|][,;\t]*$`)
	cellsToBar = strings.NewReplacer(",", "|", ";", "|", "\t", "|")
)

// respell returns the line in the spelling that tokens.go knows.
func respell(line string) string {
	for _, r := range respellings {
		if strings.Contains(line, r.hint) {
			line = r.pattern.ReplaceAllString(line, r.ordinary)
		}
	}
	trimmed := strings.Trim(line, " ")
	switch {
	case mixesScriptAndNumbers(line):
		return digitsAfterScript.ReplaceAllString(digitsBeforeScript.ReplaceAllString(line, "$1 $2"), "$1 $2")
	case strings.Count(line, "[") > 1 && boxedCells.MatchString(trimmed):
		return boxesToBar.Replace(trimmed)
	case len(trimmed) > 2 && strings.ContainsAny(trimmed, ",;\t") && loneCell.MatchString(trimmed):
		return "|" + cellsToBar.Replace(trimmed) + "|"
	}
	return line
}

// mixesScriptAndNumbers tells "第1种2 4 1 3" from the row "口1口口".
func mixesScriptAndNumbers(line string) bool {
	if isPlain(line) || !strings.ContainsAny(line, "0123456789") {
		return false
	}
	return !mayBeRow(appendCells(nil, strings.Trim(line, " \t[]|")), noCell)
}
