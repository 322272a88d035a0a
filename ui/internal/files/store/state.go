// Package store keeps the boards, their histories, the player's progress and the
// settings between runs, in one versioned JSON file.
package store

import (
	"cmp"
	"slices"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/engine/search"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// version is that of the files written. A change that an older release would
// misread, or that would make it drop the player's work, needs a new version
// and a migration in decode.
const version = 3

// State is all that is remembered.
type State struct {
	Settings Settings `json:"settings"`
	Tuning   Tuning   `json:"tuning,omitempty"`
	Table    Table    `json:"table,omitzero"`
	// History is that of the free board, and Hints counts those taken on it.
	History game.History `json:"history"`
	Hints   int          `json:"hints"`
	// Puzzles have boards of their own. Open is the one that has the free board's place at its size, or zero.
	Puzzles progress.PuzzleBoards `json:"-"`
	Open    puzzle.Spec           `json:"-"`

	Collection progress.Collection `json:"collection"`
	Records    progress.Records    `json:"records"`
}

// Size returns that of every view.
func (s State) Size() int { return cmp.Or(s.Settings.Size, s.History.Position().Size) }

// Settings are the user's choices.
type Settings struct {
	Algorithm        search.Algorithm `json:"algorithm"`
	PauseAtSolutions bool             `json:"pauseAtSolutions"`

	// CodeLanguage is that of the code in Watch, and is empty at first.
	CodeLanguage program.Language `json:"codeLanguage,omitempty"`

	// View names the view last used, and is empty at first.
	View string `json:"view"`
	// Size is that of every view. It is 0 until it is first changed, and the history's then serves.
	Size int `json:"size,omitempty"`
	// Lessons names those that were finished, with spaces between.
	Lessons string `json:"lessonsFinished,omitempty"`
	// Still turns motion off.
	Still bool `json:"still"`
	// InOrder arranges Solutions by number, not by pattern.
	InOrder bool `json:"inOrder"`

	Aid        Aid  `json:"aid"`
	ChessNames bool `json:"chessNames"`
	Timer      bool `json:"timer"`

	ShowsCode      bool     `json:"showsCode"`
	LargeCard      Card     `json:"lesson"`
	SolutionsPanel bool     `json:"solutionsPanel"`
	Theme          Theme    `json:"theme"`
	Language       Language `json:"language"`
	Width          int      `json:"width"`
	Height         int      `json:"height"`

	// Folder is where a file was last opened or saved, and HiddenFiles lists those there too.
	Folder      string `json:"folder,omitempty"`
	HiddenFiles bool   `json:"hiddenFiles,omitempty"`
	// Corner is where the window lies when it is not maximised, as are Width and Height.
	Corner    Corner `json:"corner,omitzero"`
	Maximized bool   `json:"maximized,omitempty"`
}

// A Corner is the top left of the window, in the desktop's coordinates. The
// zero value leaves the place to the desktop.
type Corner struct {
	Known bool `json:"known"`
	X     int  `json:"x"`
	Y     int  `json:"y"`
}

// A Card is one that Watch can enlarge.
type Card string

// An Aid is how much Play shows unasked.
type Aid string

// A Theme is a choice of colours.
type Theme string

// A Language is a choice of language, spelled as for --lang.
type Language string

// The values of the choices.
const (
	NoAid      Aid = "none"
	VisibleAid Aid = "visible" // what a person could see: clashes, attacks, and a line with no free square
	FullAid    Aid = "full"    // also every dead end, and the ways to finish

	Code Card = "code"
	Tree Card = "tree"

	SystemTheme Theme = "system"
	Light       Theme = "light"
	Dark        Theme = "dark"

	SystemLanguage Language = "system"
	English        Language = "en"
	Chinese        Language = "zh"
)

// Fresh returns the state of a first run.
func Fresh() State {
	return State{History: game.NewHistory(), Tuning: Tuning{}, Table: usualTable(), Settings: Settings{
		Algorithm: search.Default, Aid: VisibleAid, Timer: true,
		LargeCard: Code, SolutionsPanel: true,
		Theme: SystemTheme, Language: SystemLanguage, Width: 1280, Height: 800,
	}}
}

// repair resets a senseless setting, which is no reason to lose the board.
func (s *Settings) repair() {
	const largestWindow, farthest = 16384, 1 << 20
	fresh := Fresh().Settings
	s.Algorithm = oneOf(s.Algorithm, search.Algorithms(), fresh.Algorithm)
	s.CodeLanguage = oneOf(s.CodeLanguage, append(program.Languages(), program.Outline), fresh.CodeLanguage)
	s.LargeCard = oneOf(s.LargeCard, []Card{Tree}, fresh.LargeCard)
	s.Aid = oneOf(s.Aid, []Aid{NoAid, FullAid}, fresh.Aid)
	s.Theme = oneOf(s.Theme, []Theme{Light, Dark}, fresh.Theme)
	s.Language = oneOf(s.Language, text.Codes[Language](), fresh.Language)
	if s.Size < 0 || s.Size > engine.MaxSize {
		s.Size = fresh.Size
	}
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > largestWindow {
		s.Width, s.Height = fresh.Width, fresh.Height
	}
	if min(s.Corner.X, s.Corner.Y) < -farthest || max(s.Corner.X, s.Corner.Y) > farthest {
		s.Corner = fresh.Corner
	}
}

func oneOf[T comparable](value T, known []T, otherwise T) T {
	if slices.Contains(known, value) {
		return value
	}
	return otherwise
}
