package compare

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// askForRow lets the user change a row's settings, if it has any, and hands on the result.
func askForRow(host *view.Host, row store.Row, take func(store.Row)) {
	words, task, settings := host.Words(), row.On(1), row.Algorithm.Settings()
	if len(settings) == 0 {
		take(row)
		return
	}
	var fields []*ask.Field
	for _, setting := range settings {
		fields = append(fields, settingField(words, &task, setting))
	}
	describe := func(body control.Area) {
		labels := body.Left(84)
		labels.W = 156 // over that of ask.Row, which is too narrow for these
		for i, field := range fields {
			labels.Top(control.Height).Text(narrate.Setting(words, settings[i]), control.Label)
			labels.Top(ask.RowHeight - control.Height)
			field.Row(&body, "", usualValue(words, settings[i])).Put(field)
		}
	}
	answer := func() {
		for i, setting := range settings {
			task.Setup.Unset(setting)
			if value, problem := solver.ReadSetting(words, setting, fields[i].Text()); problem == "" {
				task.Setup.Set(setting, value)
			}
		}
		take(store.RowOf(task))
	}
	host.Dialogs.Show(ask.Question{
		Title: narrate.AlgorithmName(words, row.Algorithm), Width: 440, Height: float64(len(fields)) * ask.RowHeight,
		Body: describe, Fields: fields, Answers: []ask.Answer{{Label: words.Get("runs.run"), Act: answer}},
	})
}

// settingField is empty for a setting that follows the size. Any may be left empty, for its usual value.
func settingField(words text.Catalog, task *search.Task, setting search.Setting) *ask.Field {
	initial := narrate.SettingValue(task.Value(setting))
	if _, isChosen := task.Setup.Chosen(setting); !isChosen && setting.FollowsSize() {
		initial = ""
	}
	field := ask.NewField(words, initial, func(typed string) (problem string) {
		if typed != "" {
			_, problem = solver.ReadSetting(words, setting, typed)
		}
		return problem
	})
	field.Placeholder = words.Get("setting.as-usual")
	return field
}

func usualValue(words text.Catalog, setting search.Setting) string {
	small, large := narrate.SettingValue(setting.Usual(1)), narrate.SettingValue(setting.Usual(engine.MaxSize))
	if setting.FollowsSize() {
		return words.Get("setting.usual-by-size", small, large, search.LargestSmallBoard)
	}
	return words.Get("setting.usual", small)
}
