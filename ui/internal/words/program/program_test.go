package program

import (
	"go/format"
	"regexp"
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/search"
)

func eachProgram(t *testing.T, test func(*testing.T, search.Algorithm, Listing)) {
	for _, a := range search.Algorithms() {
		for _, language := range LanguagesOf(a) {
			listing, _ := Load(a, language)
			t.Run(string(a)+"/"+string(language), func(t *testing.T) { test(t, a, listing) })
		}
	}
}

// eachBeat visits every beat of a search on the empty board.
func eachBeat(a search.Algorithm, size int, visit func(*search.Frame)) {
	s, _ := search.Start(a.On(engine.Board{Size: size}))
	defer s.Close()
	for step := int64(1); ; step++ {
		for beat := range s.Beats().Len() {
			frame := s.FrameAt(beat)
			visit(&frame)
		}
		if s.Step().Op == search.OpEnd {
			return
		}
		if step > 20_000 { // a local search that will give up
			step = 0
		}
		s.Advance(search.Until{Steps: step})
	}
}

func TestTheClassicsComeInFourLanguagesAndTheOthersInTwo(t *testing.T) {
	for _, a := range search.Algorithms() {
		want := []Language{Cpp, Python}
		if a.ClassicSteps() && a.Traits().Keeps != search.ByEndlessCalls {
			want = Languages()
		}
		if got := LanguagesOf(a); !slices.Equal(got, want) {
			t.Errorf("%s comes in %v, want %v", a, got, want)
		}
	}
}

func TestProgramsAreCleanAndFitThePanel(t *testing.T) {
	eachProgram(t, func(t *testing.T, _ search.Algorithm, listing Listing) {
		source := listing.Source()
		if strings.Contains(source, "@") || strings.Contains(source, "go:build") || strings.Contains(source, " \n") {
			t.Errorf("marks are left in\n%s", source)
		}
		if listing.Language == Go {
			if formatted, err := format.Source([]byte(source)); string(formatted) != source {
				t.Errorf("gofmt would change it (%v):\n%s", err, formatted)
			}
		}
		for i, tokens := range listing.Tokens() {
			var shown string
			for _, token := range tokens {
				shown += token.Text
			}
			if shown != strings.ReplaceAll(listing.Lines[i].Text, "\t", "  ") || len(shown) > 46 {
				t.Errorf("line %d is shown as %q", i+1, shown)
			}
		}
	})
}

// does says what the lines of each act must look like, in any language.
var does = map[search.Act]string{
	search.ActTry: `safe\(row, col\)|attacks\[row\]\[col\] == 0|(?i)no_?two_?clash\(\)|` +
		`free & -free|(:|in) (lane|free)|attackers\(row, col\)|pairs\(board\)`,
	search.ActClash:   `if .*gap == 0`,
	search.ActPass:    `return (?i:true|col)`,
	search.ActPlace:   `queen\[.*row\] = (col|s\.col|bit|anyOf|any_of)|stack.*(push_back|append|addLast)|queen = b`,
	search.ActScatter: `queen\[row\] = .*roll|(?i)random_?board`,
	search.ActLift:    `queen\[.*row\] = (0|-1|None)|del queen|pop|removeLast|stack\[:len`,
	search.ActRecord:  `report\((queen|false|.*boards.*)?\)`,
	search.ActReflect: `report\((true|n - 1 - c)`,
	search.ActStop:    `return;?$`,
	search.ActGiveUp:  `return.*give up`,
	search.ActBegin:   `(place|fill|advance)\([01]|row.* :?= .*[01]`,
	search.ActDown:    `(row|depth)( \+ 1|\+1|\+\+)`,
	search.ActBase:    `if \(?((row|depth) (>|==|<=?) n|.*attacked|not free|free.empty)`,
	search.ActChoose:  `free = |tightest\(\)|(?i)next_?row`,
	search.ActNext:    `advance\(row, col \+ 1\)`,
	search.ActResume:  `advance\(row, col \+ 1\)`,
	search.ActRetreat: `backtrack\(\)`,
	search.ActReturn:  `return;?$`,
	search.ActSpent:   `for |while |col (>|==|<=?) n|return (0|-1|None)|if .*(left|SIDEWAYS|idle)`,
	search.ActPrune:   `narrow\(`,
	search.ActRevise:  `(remove|erase)\(col\)`,
	search.ActGamble:  `< .*exp\(`,
	search.ActReject:  `< .*exp\(`,
	search.ActSelect:  `pick\(boards\)`,
	search.ActCross:   `cut = `,
	search.ActMutate:  `child = random`,
	search.ActReplace: `boards = children`,
	search.ActUp:      `^ *}$|for |while |row(--| -= 1)|backtrack\(\)`,
}

func TestEveryBeatLightsALineThatDoesIt(t *testing.T) {
	eachProgram(t, func(t *testing.T, a search.Algorithm, listing Listing) {
		var happened search.Act
		for _, size := range []int{3, 5} {
			eachBeat(a, size, func(frame *search.Frame) {
				happened |= frame.Act
				// A recursion ends by running out of lines.
				if frame.Act&listing.Acts() == 0 && frame.Act&^search.ActStop != 0 {
					t.Fatalf("no line for %q", frame.Act)
				}
			})
		}
		if never := listing.Acts() &^ happened; never != 0 {
			t.Errorf("%q never happens", never)
		}
		for act, pattern := range does {
			wanted := regexp.MustCompile(pattern)
			doesIt := func(line CodeLine) bool { return line.Acts&act != 0 && wanted.MatchString(line.Text) }
			if listing.Acts()&act != 0 && !slices.ContainsFunc(listing.Lines, doesIt) {
				t.Errorf("no line marked %q does that", act)
			}
		}
	})
}

func TestColors(t *testing.T) {
	tokens := Parse(Python, "\"\"\"if\n1\"\"\"\nif iffy2 > 10:  # for  #@base\n").Tokens()
	want := [][]Token{
		{{`"""if`, Comment}},
		{{`1"""`, Comment}},
		{{"if", Keyword}, {" iffy2 > ", Plain}, {"10", Literal}, {":  ", Plain}, {"# for", Comment}},
	}
	if !slices.EqualFunc(tokens, want, slices.Equal) {
		t.Errorf("got %v", tokens)
	}
}

func TestABreakpointMovesToTheNearestLineThatLights(t *testing.T) {
	listing := Parse(Cpp, "a //@try\nb\nc //@place lift\nd\ne\n")
	for index, want := range []string{"try", "place lift", "place lift", "place lift", "place lift"} {
		if got := listing.ActsNear(index).String(); got != want {
			t.Errorf("line %d: %q, want %q", index+1, got, want)
		}
	}
}
