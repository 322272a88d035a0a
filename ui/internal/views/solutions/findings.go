package solutions

import (
	"strconv"
	"strings"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/narrate"
)

// This file shows what reading found beside the boards: the likely bug, and
// the lines that were passed over.

var causeFont = control.Font{Size: 14, Bold: true}

// describeCause cuts a card off the top, if there is a cause.
func (v *View) describeCause(body *control.Area) {
	cause := v.model.cause()
	if cause == nil {
		return
	}
	words := v.host.Words()
	shows, advice := narrate.Cause(words, cause)
	label := words.Get("cause.evidence")
	width := body.W - 2*control.CardMargin - control.ButtonWidth(label) - control.Gutter
	height := max(causeFont.Height(shows, width)+control.Body.Height(advice, width), control.Height)
	card := body.Top(control.CardHeight(height)).Card()
	body.Top(control.Gutter)

	button := card.Right(control.ButtonWidth(label))
	card.Right(control.Gutter)
	card.Paragraph(shows, causeFont.In(control.Danger))
	card.Paragraph(advice, control.Body)
	button.Middle(button.W, control.Height).Button(label, v.commands.evidence, control.Ordinary)
}

// describePassedOver cuts a link off the bottom, if any line was.
func (v *View) describePassedOver(body *control.Area) {
	if input := v.model.input(); input != nil && input.Report.PassedOver > 0 {
		label := v.host.Words().Plural("passed.count", int64(input.Report.PassedOver))
		row := body.Bottom(26)
		row.Left(control.LinkWidth(label)).Button(label, v.commands.passedOver, control.Link)
	}
}

func (v *View) showPassedOver() {
	const mostKinds, pitch = 14, 24
	words, report := v.host.Words(), v.model.input().Report
	kinds := report.Kinds[:min(len(report.Kinds), mostKinds)]
	unlisted := report.PassedOver
	for _, kind := range kinds {
		unlisted -= kind.Count
	}
	note := words.Get("passed.note")
	if unlisted > 0 {
		note = words.Sentences(note, words.Plural("passed.unlisted", int64(unlisted)))
	}
	body := func(area control.Area) {
		area.Top(44).Draw(control.Text{Words: note, Font: control.Label, FromTop: true})
		for _, kind := range kinds {
			row := area.Top(pitch)
			row.Left(56).Text(strconv.Itoa(kind.Number), control.Note.At(paint.End))
			row.Left(control.Gutter)
			if kind.Count > 1 {
				row.Right(130).Text(words.Get("passed.alike", kind.Count-1), control.Note.At(paint.End))
			}
			row.Text(strings.Join(strings.Fields(kind.Text), " "), control.Font{Size: 13, Mono: true})
		}
	}
	height := float64(44 + pitch*len(kinds))
	v.host.Dialogs.Show(ask.Question{Title: words.Get("command.passed-over"), Width: 560, Height: height, Body: body})
}
