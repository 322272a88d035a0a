package notation

import (
	"regexp"
	"strings"
)

// respellings put the ordinary way to write something in the place of a rarer
// one. A line without the hint cannot match.
var respellings = []struct {
	hint     string
	pattern  *regexp.Regexp
	ordinary string
}{
	{"np.", regexp.MustCompile(`np\.\w+\(([^()]+)\)`), "$1"},                       // np.int64(2)
	{"Some(", regexp.MustCompile(`Some\(([^()]+)\)`), "$1"},                        // Some(2)
	{`\u265`, regexp.MustCompile(`\\u265[5bB]`), "Q"},                              // ♛ in JSON
	{`["`, regexp.MustCompile(`^\W*\["([Q.#])"\][\],\s]*$`), "$1"},                 // [["Q"]]
	{"{", regexp.MustCompile(`\{\W*row\W+(\d+)\W+col\w*\W+(\d+)\s*\}`), "($1,$2)"}, // {"row": 0, "col": 1}
	{"{", regexp.MustCompile(`([{,]\s*)"?(\d+)"?:\s*`), "$1 $2/"},                  // {0: 1, 1: 3}
	{"; ", regexp.MustCompile(`(\d \d); `), "$1] ["},                               // [0 1 0 0; 0 0 0 1]
	{"[", regexp.MustCompile(`^[\s\d]*\[( *[^\[\]]? *\] ?\[.*)\]\s*$`), "|$1|"},    // [ ][Q][ ][ ]
	{"|", regexp.MustCompile(`\] ?\[`), "|"},
	{" #", regexp.MustCompile(`(\d)\s+#\s+\pL{2}.*`), "$1"},                 // 2 4 1 3 # the first
	{"?", regexp.MustCompile(`(\pL\pL)\?`), "$1:"},                          // Size? .Q..
	{">", regexp.MustCompile(`^([\pL ]*\pL) ?>`), "$1:"},                    // n > .Q..
	{" - ", regexp.MustCompile(`^(\pL{2}\D*\d+) - `), "$1:"},                // Solution 1 - 2 4 1 3
	{"", regexp.MustCompile(`^\s*\d+ ?(\.|->|\||,) ?(\w+( \w+){3})`), "$2"}, // 1 -> 2 4 1 3
	{".", regexp.MustCompile(`^\s*\d+\.(\s+\w+,|[a-zA-Z])`), "$1"},          // 1. 2, 4, 1, 3
	{".", regexp.MustCompile(`([a-zA-Z]\d+)\.\s*$`), "$1"},                  // a2 b4 c1 d3.
	{"-", regexp.MustCompile(`(\w)-(\d+)-?|->`), "$1 $2 "},                  // 2-4-1-3
}

// afterScript matches the list in "第1种2 4 1 3", and nothing in the row "后 0 0 0".
var afterScript = regexp.MustCompile(`([^[:ascii:]]) *((\d\W*){0,3}[2-9]\W*\d)`)

// respell returns the line in the spelling that the rest of the reader knows.
func respell(line string) string {
	if !strings.ContainsFunc(line, func(c rune) bool { return c != ' ' && (c < '0' || c > '9') }) {
		return line // most lines of a long input
	}
	for _, r := range respellings {
		if strings.Contains(line, r.hint) {
			line = r.pattern.ReplaceAllString(line, r.ordinary)
		}
	}
	if isPlain(line) {
		return line
	}
	return afterScript.ReplaceAllString(line, "$1:$2")
}
