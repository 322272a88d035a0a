package diagram

import (
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A Throw is a picture of annealing's gamble: the line from 0 to 1, the part of
// it that takes the move, and where the throw fell.
type Throw struct {
	Chance, Throw   float64
	IsAsked, IsMade bool
	Words           text.Catalog
}

// ThrowOf returns the picture of a frame, which is a bare line if no move is in question.
func ThrowOf(frame *search.Frame, words text.Catalog) Throw {
	walk, outcome := frame.State.Walk, frame.Step.Outcome
	isMade := outcome == search.Gambled || outcome == search.Rejected
	isAsked := isMade || outcome == search.Proposed || outcome == search.Moved
	return Throw{walk.Chance, walk.Throw, isAsked, isMade, words}
}

// Draw paints it.
func (t Throw) Draw(c style.Canvas) {
	middle, side := c.Area.Center(), 118*c.Unit
	width := min(c.Area.W-2*side, 280*c.Unit)
	bar := paint.Box{X: middle.X - width/2, Y: middle.Y - 4*c.Unit, W: width, H: 8 * c.Unit}
	c.Fill(bar, 2*c.Unit, c.Colors.Rule)
	chance, throw := t.Words.Get("anneal.chance", "–"), t.Words.Get("anneal.throw", "–")
	if t.IsAsked {
		chance = t.Words.Get("anneal.chance", narrate.Chance(t.Words, t.Chance))
		c.Fill(paint.Box{X: bar.X, Y: bar.Y, W: max(1, width*t.Chance), H: bar.H}, 0, c.Colors.Accent)
	}
	if t.IsMade {
		throw = t.Words.Get("anneal.throw", narrate.Chance(t.Words, t.Throw))
		at := bar.X + width*t.Throw
		c.Fill(paint.Box{X: at - 1.5*c.Unit, Y: middle.Y - 9*c.Unit, W: 3 * c.Unit, H: 18 * c.Unit}, 0, c.Colors.Text)
	}
	left, right := c.Type(12.5, c.Colors.Accent), c.Type(12.5, c.Colors.Text)
	left.Anchor = paint.End
	c.Text(paint.Point{X: bar.X - 10*c.Unit, Y: middle.Y}, chance, left.Fitted(chance, side-10*c.Unit))
	c.Text(paint.Point{X: bar.X + width + 10*c.Unit, Y: middle.Y}, throw, right.Fitted(throw, side-10*c.Unit))
}
