package watch

import (
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/watch/model"
)

// askSteps offers a sheet of the steps that led here, or of any other range.
func (v *View) askSteps() {
	const lastStep = 1e12
	exports, words := &v.model.Exports, v.host.Words()
	exports.PrepareSteps(model.StepRange{}, func(sheet export.Document, offered model.StepRange) {
		first := ask.NewNumberField(words, offered.First, 1, lastStep)
		last := ask.NewNumberField(words, offered.Last, 1, lastStep)
		save := func() {
			chosen := model.StepRange{First: min(first.Value(), last.Value()), Last: max(first.Value(), last.Value())}
			if chosen == offered {
				v.host.Save(sheet)
				return
			}
			exports.PrepareSteps(chosen, func(other export.Document, _ model.StepRange) { v.host.Save(other) })
		}
		v.host.Dialogs.Show(ask.Question{
			Title: words.Get("handout.range"), Width: 440, Height: 2*ask.RowHeight + 24,
			Fields: []*ask.Field{first.Field, last.Field},
			Body: func(body control.Area) {
				body.Bottom(24).Text(words.Get("handout.range.note", model.MostOnSheet), control.Note)
				first.Row(&body, words.Get("handout.from"), "").Put(first.Field)
				last.Row(&body, words.Get("handout.to"), "").Put(last.Field)
			},
			Answers: []ask.Answer{{Label: words.Get("dialog.save"), Act: save}},
		})
	})
}
