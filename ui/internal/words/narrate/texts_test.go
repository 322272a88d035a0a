package narrate

import (
	"encoding/json"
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

	"queens/assets"
	"queens/engine"
	"queens/engine/notation"
	"queens/engine/puzzle"
	"queens/engine/search"
	"queens/ui/internal/words/text"
)

// literals returns the string literals of the window and the command line.
func literals(t *testing.T) map[text.Key]bool {
	found := map[text.Key]bool{}
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if value, _ := strconv.Unquote(literal); kind == token.STRING {
				found[text.Key(value)] = true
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
func usedKeys(t *testing.T) map[text.Key]bool {
	english, used := englishTexts(t), map[text.Key]bool{}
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
		words := text.Catalog{Language: text.English}
		if localStep(words, frame)+lookingAheadStep(words, frame) == "" {
			used[stepKey(frame)] = true
		}
	})
	for _, a := range search.Algorithms() {
		for _, part := range []text.Key{"name", "tag", "plain", "idea", "code"} {
			used[algorithmKey(a, part)] = true
		}
		for _, setting := range a.Settings() {
			used["setting."+text.Key(setting)] = true
		}
		hasDomains := a.Shows(search.ShowsDomains)
		if Outline((text.Catalog{Language: text.English}), a).Acts()&search.ActChoose != 0 && !hasDomains {
			used[ownStepKey(a, "choose")] = true
		}
	}
	for _, format := range append(notation.Formats(), "png", "svg", "gif", "cpp", "py", "java", "go", "txt") {
		used["format."+text.Key(format)] = true
	}
	for _, level := range puzzle.Levels() {
		used["level."+text.Key(level)] = true
	}
	return used
}

// namedByData matches the keys that a lesson's file, or a cause or choice of the reader, names.
var namedByData = regexp.MustCompile(`^(lessons|read|write)\b`)

func TestNoTextIsMissingOrUnused(t *testing.T) {
	english, used := englishTexts(t), usedKeys(t)
	for _, key := range slices.Sorted(maps.Keys(used)) {
		if _, ok := english[key]; !ok {
			t.Errorf("%s is used but has no text", key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if !used[text.Key(strings.TrimSuffix(string(key), ".one"))] && !namedByData.MatchString(string(key)) {
			t.Errorf("%s is never used", key)
		}
	}
}

func outlineOf(language text.Language, a search.Algorithm) []string {
	source := Outline(text.Catalog{Language: language}, a).Source()
	return strings.Split(strings.TrimSuffix(source, "\n"), "\n")
}

func TestTheCodeOnShowIsTheCodeInTheSource(t *testing.T) {
	for _, a := range search.Algorithms() {
		source, err := os.ReadFile("../../../../engine/search/" + strings.ReplaceAll(string(a), "-", "") + ".go")
		if err != nil {
			t.Fatal(err)
		}
		lines := outlineOf(text.English, a)
		for i, line := range lines {
			if !strings.Contains(string(source), "//\t"+line+"\n") {
				t.Errorf("%s: line %d, %q, is not in the source", a, i+1, line)
			}
		}
		if got := len(outlineOf(text.Chinese, a)); got != len(lines) {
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
			texts := outlineOf(text.English, frame.Algorithm)
			lines := Outline(text.Catalog{Language: text.English}, frame.Algorithm).Lines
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
		for _, language := range []text.Language{text.English, text.Chinese} {
			sentence := Step(text.Catalog{Language: language}, frame)
			if strings.Contains(sentence, "{") || strings.Contains(sentence, "-1") {
				t.Fatalf("%s: %q", frame.Algorithm, sentence)
			}
		}
	})
}

func englishTexts(t *testing.T) map[text.Key]string {
	all := map[text.Key]string{}
	names, _ := fs.Glob(assets.Texts, "text/en/*.json")
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Texts, name)
		if err := json.Unmarshal(data, &all); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// Code asks an algorithm for its traits, so that a new one needs no change outside its own files.
func TestNoCodeKnowsAnAlgorithmByName(t *testing.T) {
	inCode := literals(t)
	for _, a := range search.Algorithms() {
		if inCode[text.Key(a)] && a != "stack" { // which is also the name of a variable on show
			t.Errorf("%q is spelt out in ui/", a)
		}
	}
}

func TestChessNamesStopAtTheLetterZ(t *testing.T) {
	chess, at := text.Catalog{Language: text.English, ChessNames: true}, engine.Square{Row: 4, Col: 1}
	if got := Square(chess, at, 8) + "; " + Square(chess, at, 27); got != "b4; row 5, column 2" {
		t.Errorf("the square is named %q", got)
	}
}
