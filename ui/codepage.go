package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"queens/engine/search"
	"queens/ui/internal/control"
	"queens/ui/internal/diagram"
	"queens/ui/internal/style"
	"queens/ui/internal/text"
)

// codePage shows the algorithm's code with the running line, its data, and its idea.
type codePage struct {
	w    *window
	root *container.Scroll

	algorithm search.Algorithm
	frame     *search.Frame

	listing          *control.Listing
	live, stateBox   *fyne.Container
	variables, state *control.Drawing
	stateCaption     *canvas.Text
	given, idea      *widget.Label
}

func newCodePage(w *window) *codePage {
	p := &codePage{w: w, listing: control.NewListing(), stateCaption: control.Caption(""), given: control.Note(w.words().Get("code.given")), idea: control.Note("")}
	whenRunning := func(draw func(style.Canvas, *search.Frame)) *control.Drawing {
		return control.NewDrawing(func(c style.Canvas) {
			if p.frame != nil {
				draw(c, p.frame)
			}
		})
	}
	p.variables = whenRunning(func(c style.Canvas, frame *search.Frame) { diagram.DrawVariables(c, frame.State.Variables) })
	p.state = whenRunning(diagram.DrawState)
	p.stateBox = control.Fixed(0, 1, p.state)
	p.live = control.Pad(0, 6, control.Stack(control.Fixed(0, 24, p.variables), control.Gap(8), p.stateCaption, control.Gap(4), p.stateBox, control.Gap(4)))
	p.idea.Hidden = w.presenting
	p.root = container.NewVScroll(control.Stack(control.Gap(4), p.listing, control.Gap(8), p.live, p.given, p.idea))
	return p
}

func (p *codePage) render() {
	words, algorithm, frame := p.w.words(), p.w.session.Settings().Algorithm, p.w.searchFrame()
	rearranged := algorithm != p.algorithm
	if rearranged {
		p.algorithm = algorithm
		p.listing.SetLines(words.AlgorithmCode(algorithm))
		control.SetText(p.idea, words.AlgorithmIdea(algorithm))
	}
	rearranged = control.SetShown(p.live, frame != nil) || rearranged
	rearranged = control.SetShown(p.given, frame != nil && frame.Problem.Queens.Len() > 0) || rearranged
	if frame != p.frame {
		p.showFrame(frame)
	}
	if rearranged {
		p.root.Refresh()
	}
}

func (p *codePage) showFrame(frame *search.Frame) {
	if p.frame = frame; frame == nil {
		p.listing.Highlight(0)
		return
	}
	p.listing.Highlight(int(frame.Step.Line))
	p.variables.Refresh()
	p.state.Refresh()
	const aboveState = 72 // the variables and the caption
	room := (p.root.Size().Height-p.listing.MinSize().Height)/p.w.built.theme.Zoom - aboveState
	control.Refix(p.stateBox, 0, diagram.StateHeight(frame, room))
	if caption := p.w.words().Get(stateCaption(&frame.State)); caption != p.stateCaption.Text {
		p.stateCaption.Text = caption
		p.stateCaption.Refresh()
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
