// Package program holds the programs that Watch shows and `queens code`
// prints, and knows which of their lines do what.
//
// The programs are ordinary source files, in assets/programs/TOPIC. A line
// that a beat of the search lights ends in a comment such as //@try or
// #@spent up, which names its search.Acts. Readers never see these marks.
package program

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"queens/assets"
	"queens/engine/search"
)

// A Language is a way to write an algorithm down.
type Language string

// The languages. The outline is pseudo-code, and comes from the texts.
const (
	Outline Language = "outline"
	Cpp     Language = "cpp"
	Python  Language = "python"
	Java    Language = "java"
	Go      Language = "go"
)

var traits = map[Language]struct {
	title, file string
	first       int
}{
	Outline: {"", "queens.txt", 1},
	Cpp:     {"C++", "queens.cpp", 1},
	Python:  {"Python", "queens.py", 0},
	Java:    {"Java", "Queens.java", 0},
	Go:      {"Go", "queens.go", 0},
}

// Languages lists the languages of the real programs.
func Languages() []Language { return []Language{Cpp, Python, Java, Go} }

// LanguagesOf lists the languages in which there is a program for a.
func LanguagesOf(a search.Algorithm) []Language {
	return slices.DeleteFunc(Languages(), func(language Language) bool {
		_, err := fs.Stat(assets.Programs, sourcePath(a, language))
		return err != nil
	})
}

// Title returns the name of a real language, as it spells itself.
func (l Language) Title() string { return traits[l].title }

// FileName returns the name under which to save a program.
func (l Language) FileName() string { return traits[l].file }

// First returns the number that the programs give the first row and column.
func (l Language) First() int { return traits[l].first }

func sourcePath(a search.Algorithm, language Language) string {
	return path.Join("programs", a.Traits().Topic, language.FileName())
}

// A Listing is a program, or an outline, line by line.
type Listing struct {
	Language Language
	Lines    []CodeLine
}

// A CodeLine is one line of a listing, and the acts during which it is lit.
type CodeLine struct {
	Text string
	Acts search.Act
}

// Load returns the program for an algorithm, if there is one in that language.
func Load(a search.Algorithm, language Language) (Listing, bool) {
	source, err := assets.Programs.ReadFile(sourcePath(a, language))
	if err != nil {
		return Listing{}, false
	}
	return Parse(language, string(source)), true
}

// buildConstraint keeps a Go program from being built as part of this module.
const buildConstraint = "//go:build ignore\n\n"

var mark = regexp.MustCompile(`\s*(?://|#)@(.*)$`)

// Parse takes the marks off a source.
func Parse(language Language, source string) Listing {
	listing := Listing{Language: language}
	source = strings.ReplaceAll(source, "\r\n", "\n") // as Git may check it out
	for text := range strings.Lines(strings.TrimPrefix(source, buildConstraint)) {
		line := CodeLine{Text: strings.TrimSuffix(text, "\n")}
		if found := mark.FindStringSubmatch(line.Text); found != nil {
			line.Text = strings.TrimSuffix(line.Text, found[0])
			for name := range strings.FieldsSeq(found[1]) {
				line.Acts |= search.ActNamed(name)
			}
		}
		listing.Lines = append(listing.Lines, line)
	}
	return listing
}

// Source returns the text of the whole listing.
func (l Listing) Source() string {
	var source strings.Builder
	for _, line := range l.Lines {
		source.WriteString(line.Text + "\n")
	}
	return source.String()
}

// Acts returns all the acts that have a line.
func (l Listing) Acts() search.Act {
	var acts search.Act
	for _, line := range l.Lines {
		acts |= line.Acts
	}
	return acts
}

// ActsNear returns the acts of the line with the given index or, if that never
// lights, of the nearest that does. Among equals it takes the later, as a
// debugger does with a breakpoint.
func (l Listing) ActsNear(index int) search.Act {
	for distance := range len(l.Lines) {
		for _, at := range [2]int{index + distance, index - distance} {
			if at >= 0 && at < len(l.Lines) && l.Lines[at].Acts != 0 {
				return l.Lines[at].Acts
			}
		}
	}
	return 0
}

// Tuned returns the listing with a local search's seed and chosen settings in its
// constants, so that the program takes the steps on show.
func (l Listing) Tuned(a search.Algorithm, setup *search.Setup) Listing {
	values := map[string]string{"SEED": strconv.FormatUint(setup.Seed, 10)}
	for _, setting := range a.Settings() {
		if value, ok := setup.Chosen(setting); ok {
			values[strings.ToUpper(string(setting))] = strconv.FormatFloat(value, 'f', -1, 64)
		}
	}
	l.Lines = slices.Clone(l.Lines)
	for i, line := range l.Lines {
		if parts := constant.FindStringSubmatch(line.Text); parts != nil && values[parts[2]] != "" {
			l.Lines[i].Text = parts[1] + values[parts[2]] + parts[3]
		}
	}
	return l
}

var constant = regexp.MustCompile(`^(.*?([A-Z]+) = )[^;]+(;?)$`)

// These are the names in a search.State whose values are not a row or a column.
var notCoordinates = []string{"last", "moves", "count", "rows", "cols", "size"}

// Renumber returns an algorithm's data as a program in this language holds it:
// the engine counts rows and columns from 1, and most languages from 0. The
// points of State.Stack, which count from 0, are for the caller to add First to.
func (l Language) Renumber(state search.State) search.State {
	renumber := func(value *int) {
		if *value != search.Blank {
			*value += l.First() - 1
		}
	}
	state.Variables = slices.Clone(state.Variables)
	for i, variable := range state.Variables {
		if !slices.Contains(notCoordinates, variable.Name) {
			renumber(&state.Variables[i].Value)
		}
	}
	state.Calls = slices.Clone(state.Calls)
	for i := range state.Calls {
		renumber(&state.Calls[i].Row)
		renumber(&state.Calls[i].Col)
	}
	state.Strips = slices.Clone(state.Strips)
	for i, strip := range state.Strips {
		if strip.IsMask || slices.Contains(notCoordinates, strip.Name) {
			continue
		}
		state.Strips[i].Cells = slices.Clone(strip.Cells)
		for cell := range strip.Cells {
			renumber(&state.Strips[i].Cells[cell])
		}
	}
	return state
}
