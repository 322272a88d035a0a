package text

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/notation"
	"queens/engine/puzzle"
	"queens/engine/search"
)

var placeholder = regexp.MustCompile(`\{\d+\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestTheLanguagesHaveTheSameTextsAndPlaceholders(t *testing.T) {
	english, chinese := texts[English](), texts[Chinese]()
	for key, text := range english {
		if plural, isSingular := strings.CutSuffix(string(key), ".one"); isSingular {
			pluralLacks := func(p string) bool { return !strings.Contains(english[Key(plural)], p) }
			if slices.ContainsFunc(placeholders(text), pluralLacks) {
				t.Errorf("%s has a placeholder that its plural lacks", key)
			}
		} else if other, ok := chinese[key]; !ok {
			t.Errorf("%s has no Chinese", key)
		} else if !slices.Equal(placeholders(text), placeholders(other)) {
			t.Errorf("%s has %v in English and %v in Chinese", key, placeholders(text), placeholders(other))
		}
	}
	for key := range chinese {
		if _, ok := english[key]; !ok {
			t.Errorf("%s has no English", key)
		}
	}
}

// literals returns the string literals of the window and the command line.
func literals(t *testing.T) map[Key]bool {
	found := map[Key]bool{}
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if value, _ := strconv.Unquote(literal); kind == token.STRING {
				found[Key(value)] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// everyKindOfStep calls visit at every step of some searches that between them
// meet every outcome.
func everyKindOfStep(visit func(*search.Frame)) {
	boards := []engine.Board{{Size: 3}, {Size: 4}, {Size: 4, Blocked: engine.Squares{0b1001}}}
	for _, a := range search.Algorithms() {
		for _, board := range boards {
			s, _ := search.Start(a.On(board))
			for step := int64(1); ; step++ {
				frame := s.Frame()
				if visit(&frame); frame.Step.Op == search.OpEnd {
					break
				}
				s.Advance(afterStep(step))
			}
			s.Close()
		}
	}
}

// afterStep goes on one step or, in a local search that drags on, to the end.
func afterStep(step int64) search.Until {
	if step > 3000 {
		return search.Until{}
	}
	return search.Until{Steps: step}
}

// usedKeys returns the keys that the code can ask for.
func usedKeys(t *testing.T) map[Key]bool {
	english, used := texts[English](), map[Key]bool{}
	topics := map[string]bool{}
	for key := range english {
		topic, _, _ := strings.Cut(string(key), ".")
		topics[topic] = true
	}
	keyLike := regexp.MustCompile(`^([a-z]+)(\.[a-zA-Z-]+)+$`)
	for literal := range literals(t) {
		_, known := english[literal]
		match := keyLike.FindStringSubmatch(string(literal))
		if known || match != nil && topics[match[1]] && literal != "state.json" {
			used[literal] = true
		}
	}
	// The keys that are put together at run time.
	everyKindOfStep(func(frame *search.Frame) {
		if words := (Catalog{Language: English}); words.narrateWalk(frame)+words.narrateLookingAhead(frame) == "" {
			used[stepKey(frame)] = true
		}
	})
	for _, a := range search.Algorithms() {
		for _, part := range []Key{"name", "idea", "code"} {
			used[algorithmKey(a, part)] = true
		}
		hasDomains := a.Shows(search.ShowsDomains)
		if (Catalog{Language: English}).Outline(a).Acts()&search.ActChoose != 0 && !hasDomains {
			used[ownStepKey(a, "choose")] = true
		}
	}
	for _, format := range append(notation.Formats(), "png", "svg", "gif", "cpp", "py", "java", "go", "txt") {
		used["format."+Key(format)] = true
	}
	for _, level := range puzzle.Levels() {
		used["level."+Key(level)] = true
	}
	return used
}

func TestNoTextIsMissingOrUnused(t *testing.T) {
	english, used := texts[English](), usedKeys(t)
	for _, key := range slices.Sorted(maps.Keys(used)) {
		if _, ok := english[key]; !ok {
			t.Errorf("%s is used but has no text", key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if !used[Key(strings.TrimSuffix(string(key), ".one"))] {
			t.Errorf("%s is never used", key)
		}
	}
}

func outlineOf(language Language, a search.Algorithm) []string {
	source := Catalog{Language: language}.Outline(a).Source()
	return strings.Split(strings.TrimSuffix(source, "\n"), "\n")
}

func TestTheCodeOnShowIsTheCodeInTheSource(t *testing.T) {
	for _, a := range search.Algorithms() {
		source, err := os.ReadFile("../../../../engine/search/" + strings.ReplaceAll(string(a), "-", "") + ".go")
		if err != nil {
			t.Fatal(err)
		}
		lines := outlineOf(English, a)
		for i, line := range lines {
			if !strings.Contains(string(source), "//\t"+line+"\n") {
				t.Errorf("%s: line %d, %q, is not in the source", a, i+1, line)
			}
		}
		if got := len(outlineOf(Chinese, a)); got != len(lines) {
			t.Errorf("%s has %d lines in Chinese and %d in English", a, got, len(lines))
		}
	}
}

func TestEachStepHighlightsALineThatDoesIt(t *testing.T) {
	does := map[search.Op]*regexp.Regexp{
		search.OpTry:      regexp.MustCompile(`if safe|= 0:|queens clash|take first|free|its attackers|rise =`),
		search.OpWeigh:    regexp.MustCompile(`her attacks|remove it|h =|pick two`),
		search.OpMove:     regexp.MustCompile(`at random|make (a|the) move|leave her|child|move one`),
		search.OpPlace:    regexp.MustCompile(`= col\n|\+1\)|push|put `),
		search.OpRemove:   regexp.MustCompile(`= empty|-1\)|pop|lift`),
		search.OpSolution: regexp.MustCompile(`record`),
		search.OpEnd:      regexp.MustCompile(`give up`),
	}
	everyKindOfStep(func(frame *search.Frame) {
		if step := frame.Step; step.Outcome != search.NotStarted && step.Outcome != search.Finished {
			texts, lines := outlineOf(English, frame.Algorithm), Catalog{Language: English}.Outline(frame.Algorithm).Lines
			var lit string
			for i, line := range lines {
				if line.Acts&frame.Act != 0 {
					lit += texts[i] + "\n"
				}
			}
			if !does[step.Op].MatchString(lit) {
				t.Fatalf("%s: a %s step highlights %q", frame.Algorithm, step.Op, lit)
			}
		}
		for _, language := range []Language{English, Chinese} {
			sentence := Catalog{Language: language}.Narrate(frame)
			if strings.Contains(sentence, "{") || strings.Contains(sentence, "-1") {
				t.Fatalf("%s: %q", frame.Algorithm, sentence)
			}
		}
	})
}

func TestNumbersAndNames(t *testing.T) {
	grouped := regexp.MustCompile(`^-?\d{1,3}(,\d{3})*$`)
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "n")
		if got := Number(n); !grouped.MatchString(got) || strings.ReplaceAll(got, ",", "") != strconv.FormatInt(n, 10) {
			t.Errorf("%d is written %s", n, got)
		}
	})
	chess, at := Catalog{Language: English, ChessNames: true}, engine.Square{Row: 4, Col: 1}
	if got := chess.Square(at, 8) + "; " + chess.Square(at, 27); got != "b4; row 5, column 2" {
		t.Errorf("the square is named %q", got)
	}
	if got := chess.Get("export.saved", "{2}", "x"); got != "Saved {2} in x." {
		t.Errorf("a value was taken for a placeholder: %q", got)
	}
}
