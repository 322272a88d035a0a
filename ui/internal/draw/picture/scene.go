// Package picture draws boards: for the window, as thumbnails, and into PNG,
// SVG and GIF files.
package picture

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

// A Scene is a board and everything to be drawn on it. It says what to show,
// not why: the rules have been applied by the time a Scene exists.
type Scene struct {
	Board engine.Board
	// ChessNames labels the edges a…z and from the bottom up.
	ChessNames bool

	// Given queens are drawn in the opposite colour, in a frame.
	Given engine.Squares
	Marks engine.Squares
	// Attacked squares fade, and get a dot.
	Attacked  engine.Squares
	Conflicts []engine.Conflict
	// Links join queens that belong together.
	Links [][2]engine.Square
	// Numbers has one per square, or none; search.Blank leaves a square bare.
	Numbers []int

	// Lines are tinted, and Ringed squares circled, to draw the eye.
	Lines  []engine.Line
	Ringed engine.Squares
	// Trial is the reason for a hint, or for a dead end.
	Trial Trial

	// Step is marked on its square; if that is attacked, then by Attacker.
	Step     search.Step
	Attacker engine.Square
	// Used are the squares that a search has already tried.
	Used search.Marks
	// Domains, Costs and Move may each be nil.
	Domains *Domains
	Costs   *Costs
	Move    *Move
	// IsWalk draws the conflicts lightly, as a local search has them all the time.
	IsWalk bool

	Solved bool
}

// Plain returns the scene of a board with its conflicts and nothing else.
func Plain(board engine.Board) Scene {
	return Scene{Board: board, Conflicts: board.Conflicts()}
}

// OfSearch returns the scene of a search at one step. Attacks show in the rows
// that still need a queen.
func OfSearch(frame *search.Frame) Scene {
	scene := Scene{
		Board: frame.Queens.Board(), Given: frame.Problem.Queens, Numbers: frame.State.Table,
		Step: frame.Step, Attacker: frame.Attacker,
	}
	scene.Board.Blocked = frame.Problem.Blocked
	scene.Solved = frame.Step.Op&(search.OpSolution|search.OpEnd) != 0 && scene.Board.IsSolved()
	if !scene.Solved {
		scene.Used = search.MarksOf(frame)
	}
	if frame.Act.Follows() {
		scene.Step = search.Step{}
	}
	betweenSteps := frame.Act.Follows() && frame.Act != search.ActUp && frame.Algorithm.Exhaustive()
	showsLine := betweenSteps || scene.Step.Op&(search.OpTry|search.OpPlace) != 0
	if showsLine && frame.State.Line.Index < frame.Problem.Size {
		scene.Lines = []engine.Line{frame.State.Line}
	}
	scene.Attacked = scene.Board.Attacked()
	for queen := range scene.Board.Queens.All() {
		scene.Attacked[queen.Row] = 0
	}
	if frame.State.Domains != nil {
		scene.showDomains(frame)
	} else if frame.State.Walk != nil {
		scene.showWalk(frame)
	}
	return scene
}

// Fit is the function Fit, with room for all that stands beside the scene's board.
func (s *Scene) Fit(area paint.Box, scale float64) Layout {
	if s.Domains != nil {
		area.W -= sizesWidth * scale
	}
	return Fit(area, s.Board.Size, scale)
}
