package solutions

import (
	"queens/engine/count"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
)

// describeCard shows the chosen board and what can be done with it, over a
// part that depends on the source.
func (v *View) describeCard(card control.Area) {
	words, m := v.host.Words(), v.model
	card.Bottom(4)
	foot := card.Bottom(min(card.W*0.48, card.H*0.25))
	card.Bottom(21).Rule()

	card.Heading(m.title())
	second := card.Bottom(control.Height)
	card.Bottom(control.Gap)
	first := card.Bottom(control.Height).Columns(3)
	// The columns stay right below the board, however tall the card is.
	const columnsHeight = 32
	card = card.Middle(card.W, min(card.H, card.W+columnsHeight))
	columns := card.Bottom(columnsHeight)
	card.Put(v.board)
	if queens, ok := m.chosen.solution(); ok {
		columns.Text(words.Columns(queens), control.Font{Size: 15, Mono: true, Anchor: paint.Middle})
	}
	first[0].Button(words.Get("button.rotate"), v.commands.turn, control.Ordinary)
	first[1].Button(words.Get("button.mirror"), v.commands.mirror, control.Ordinary)
	first[2].Button(words.Get("button.copy"), v.host.Copy, control.Ordinary)
	m.source.describe(v, second, foot)
}

// describe shows how many solutions use each square.
func (*listed) describe(v *View, button, foot control.Area) {
	words := v.host.Words()
	button.Button(words.Get("command.how"), v.commands.watch, control.Prominent)
	foot.Left(foot.H).Put(v.squares)
	foot.Left(control.Gutter)
	foot.Top(24).Text(words.Get("squares.title"), control.Font{Size: 14, Bold: true})
	note := words.Get("squares.note")
	if s, ok := v.squares.pointed(); ok {
		note = words.Plural("squares.count", int64(v.squares.countOn(s)), words.Square(s, v.model.filter.Size))
	}
	foot.Draw(control.Text{Words: note, Font: control.Note, FromTop: true})
}

// describe offers the count.
func (s *unlisted) describe(v *View, button, foot control.Area) {
	button.Button(v.host.Words().Get("command.count"), v.commands.count, control.Prominent)
	note := v.host.Words().Get("count.note")
	if !s.isCountable() {
		note = v.host.Words().Get("count.too-large", count.MaxSize)
	}
	foot.Paragraph(note, control.Label)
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
