package solutions

import (
	"math"

	"queens/engine/count"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/narrate"
)

// describeCard shows the chosen board and what can be done with it, over a
// part that depends on the source.
func (v *View) describeCard(card control.Area) {
	words, m := v.host.Words(), v.model
	card.Bottom(4)
	foot := card.Bottom(min(card.W*0.48, card.H*0.21))
	card.Bottom(21).Rule()
	if m.isEmpty() {
		v.describeNoFit(card, foot)
		return
	}

	card.Heading(m.title())
	second := card.Bottom(control.Height)
	card.Bottom(control.Gap)
	first := card.Bottom(control.Height).Columns(3)
	card.Bottom(control.Gap)
	leafing := card.Bottom(control.Height).Columns(3)
	// The columns stay right below the board, however tall the card is.
	const perLine = 22
	columnsHeight := 14 + 18*math.Ceil(float64(m.size())/perLine)
	card = card.Middle(card.W, min(card.H, card.W+columnsHeight))
	columns := card.Bottom(columnsHeight)
	card.Put(v.board)
	if queens, ok := m.chosen.solution(); ok {
		columns.Text(narrate.Columns(words, queens), control.Font{Size: 15, Mono: true, Anchor: paint.Middle})
	}
	leafing[0].Button(words.Get("button.previous"), v.commands.previous, control.Ordinary)
	leafing[1].Button(words.Get("button.next"), v.commands.next, control.Ordinary)
	leafing[2].Button(words.Get("tree.enlarge"), v.commands.enlarge, control.Ordinary)
	first[0].Button(words.Get("button.rotate"), v.commands.turn, control.Ordinary)
	first[1].Button(words.Get("button.mirror"), v.commands.mirror, control.Ordinary)
	first[2].Button(words.Get("button.copy"), v.host.Copy, control.Ordinary)
	m.source.describe(v, second, foot)
}

// describeNoFit stands in for a card with no board, and leads back. The map
// stays where it was, under the pointer that has just chosen a square.
func (v *View) describeNoFit(card, foot control.Area) {
	words := v.host.Words()
	card.Bottom(control.Height).Button(words.Get("command.show-all"), v.commands.showAll, control.Prominent)
	card.Text(words.Get("solutions.none-fit.advice"), control.Label.At(paint.Middle))
	if v.model.source.lastNumber() > 0 {
		v.describeSquares(foot)
	}
}

// describe shows how many solutions use each square.
func (*listed) describe(v *View, button, foot control.Area) {
	button.Button(v.host.Words().Get("command.how"), v.commands.watch, control.Prominent)
	v.describeSquares(foot)
}

func (v *View) describeSquares(foot control.Area) {
	words := v.host.Words()
	foot.Left(foot.H).Put(v.squares)
	foot.Left(control.Gutter)
	foot.Top(24).Text(words.Get("squares.title"), control.Font{Size: 14, Bold: true})
	note := words.Get("squares.note")
	if s, ok := v.squares.pointed(); ok {
		note = words.Plural("squares.count", int64(v.squares.countOn(s)), narrate.Square(words, s, v.model.filter.Size))
	}
	foot.Draw(control.Text{Words: note, Font: control.Note, FromTop: true})
}

// describe offers the count, if there can be one.
func (s *unlisted) describe(v *View, button, foot control.Area) {
	words := v.host.Words()
	if !s.isCountable() {
		button.Button(words.Get("command.play-from-here"), v.commands.play, control.Prominent)
		foot.Paragraph(words.Get("count.too-large", count.MaxSize), control.Label)
		return
	}
	button.Button(words.Get("command.count"), v.commands.count, control.Prominent)
	foot.Paragraph(words.Get("count.note"), control.Label)
}

// describe gives the verdict on the chosen board.
func (*opened) describe(v *View, button, foot control.Area) {
	button.Button(v.host.Words().Get("command.play-from-here"), v.commands.play, control.Prominent)
	verdict, isWrong := v.model.verdict()
	font := control.Body.In(control.Accent)
	if isWrong {
		font.Ink = control.Danger
	}
	foot.Draw(control.Text{Words: verdict, Font: font, FromTop: true})
}
