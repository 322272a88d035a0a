package ui

import (
	"encoding/json"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"queens/ui/internal/command"
	"queens/ui/internal/paint"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
	"queens/ui/internal/view"
)

// hasChineseFont asks for a character that is in simplified script only. Tests replace it.
var hasChineseFont = func() bool { return paint.CanSet("皇盘") }

// A language turns the user's choice into the language that the window speaks.
type language struct {
	host *view.Host
	// choice is the saved one, unless --lang overrides it for this run.
	choice store.Language
	// lacksFont says that Chinese was wanted and cannot be shown.
	lacksFont bool
}

func newLanguage(host *view.Host) *language {
	l := &language{host: host}
	l.speak(host.Settings().Language)
	return l
}

func (l *language) speak(choice store.Language) {
	systemIsChinese := strings.HasPrefix(lang.SystemLocale().String(), "zh")
	chinese := choice == store.Chinese || choice == store.SystemLanguage && systemIsChinese
	l.choice, l.lacksFont = choice, chinese && !hasChineseFont()
	l.host.Language = text.English
	if chinese && !l.lacksFont {
		l.host.Language = text.Chinese
	}
	translateToolkit(l.host.Words())
}

// translateToolkit makes Fyne's own dialogs speak our language. Fyne has no
// call to change its language, so we replace its words for the system's.
func translateToolkit(words text.Catalog) {
	data, err := json.Marshal(words.Toolkit())
	if err == nil {
		err = lang.AddTranslationsForLocale(data, lang.SystemLocale())
	}
	if err != nil {
		fyne.LogError("Cannot translate the file dialog", err)
	}
}

func (l *language) reportMissingFont() {
	if l.lacksFont {
		l.host.Complain(l.host.Words().Get("language.no-font"))
	}
}

func (l *language) command() *command.Command {
	choice := func(label text.Key, language store.Language) *command.Command {
		return &command.Command{
			Label: label,
			Run: func() {
				l.speak(language)
				l.host.Adjust(func(s *store.Settings) { s.Language = language })
				l.reportMissingFont()
			},
			Checked: func() bool { return l.choice == language },
		}
	}
	return &command.Command{Label: "menu.language", Choices: []*command.Command{
		choice("choice.system", store.SystemLanguage), choice("language.english", store.English), choice("language.chinese", store.Chinese),
	}}
}
