package watch

import (
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/diagram"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// In units of design.
const (
	codeLineHeight = 21
	codeSize       = 13.5
	// leastForState is the room that the algorithm's data keeps in a low window.
	leastForState = 150
)

// describeCode shows the code with its running line and, below it, the
// algorithm's data or, until there are any, its idea.
func (p *searchPage) describeCode(card control.Area) {
	words, algorithm := p.host.Words(), p.run.algorithm
	code := listing{Lines: words.AlgorithmCode(algorithm)}
	if !p.run.atStart() {
		step := p.run.snapshot.Step
		code.Lit, code.Fails = step.Line, step.Outcome == search.Attacked || step.Outcome == search.Blocked
	}
	card.Heading(words.AlgorithmName(algorithm), "")
	card.Top(4)
	// The lit line runs from edge to edge of the card.
	card.Top(min(codeLineHeight*float64(len(code.Lines)), card.H-leastForState)).Padded(1-control.CardMargin, 0).Draw(code)
	card.Top(17).Rule()

	idea := words.AlgorithmIdea(algorithm)
	if p.run.problem.Queens.Len() > 0 {
		idea = words.Sentences(idea, words.Get("code.given"))
	}
	if p.run.atStart() {
		card.Draw(control.Text{Words: idea, Font: control.Label, FromTop: true})
		return
	}
	frame := &p.run.snapshot.Frame
	card.Top(24).Draw(diagram.Variables(frame.State.Variables))
	card.Top(30).Text(words.Get(stateCaption(&frame.State)), control.Note)
	card.Top(diagram.StateHeight(frame, card.H)).Draw(diagram.State{Frame: frame})
	if height := control.Note.Height(idea, card.W); height+control.Gap <= card.H {
		card.Bottom(height).Text(idea, control.Note)
	}
}

func stateCaption(state *search.State) text.Key {
	switch {
	case state.Stack != nil:
		return "state.stack"
	case len(state.Strips) == 0 && state.Table != nil:
		return "state.calls-and-table"
	case len(state.Strips) == 0:
		return "state.calls"
	case state.Strips[0].IsMask:
		return "state.masks"
	case state.KnowsAttacks:
		return "state.free"
	}
	return "state.arrays"
}

// A listing is a picture of numbered lines of code, one of them lit.
type listing struct {
	Lines []string
	Lit   search.Line
	// Fails says that the lit line is a test that has failed.
	Fails bool
}

func (l listing) Draw(c style.Canvas) {
	pitch, indent := c.Area.H/float64(len(l.Lines)), 44*c.Unit
	code := control.Font{Size: codeSize, Mono: true}.On(c)
	code.Size = min(code.Size, pitch*0.78)
	for _, line := range l.Lines {
		code = code.Fitted(line, c.Area.W-indent-6*c.Unit)
	}
	number := paint.Type{Size: code.Size * 0.85, Color: paint.Fade(c.Colors.Muted, 0.8), Anchor: paint.End}
	light := c.Colors.Accent
	if l.Fails {
		light = c.Colors.Danger
	}
	for i, line := range l.Lines {
		band := paint.Box{Y: float64(i) * pitch, W: c.Area.W, H: pitch}
		if search.Line(i+1) == l.Lit {
			c.Fill(band, 0, paint.Mix(c.Colors.Raised, light, 0.15))
			c.Fill(paint.Box{Y: band.Y, W: 3 * c.Unit, H: pitch}, 0, light)
		}
		middle := band.Center().Y - c.Unit/2
		c.Text(paint.Point{X: indent - 12*c.Unit, Y: middle}, strconv.Itoa(i+1), number)
		c.Text(paint.Point{X: indent, Y: middle}, line, code)
	}
}
