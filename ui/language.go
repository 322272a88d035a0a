package ui

import (
	"fyne.io/fyne/v2/lang"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// hasFontFor reports whether the system can show a text. Tests replace it.
var hasFontFor = paint.CanSet

// A language turns the user's choice into the language that the window speaks.
type language struct {
	host *view.Host
	// choice is the saved one, unless --lang overrides it for this run.
	choice store.Language
	// wanted is the language that the choice means. Without a font for it, the window speaks English.
	wanted text.Language
}

func newLanguage(host *view.Host) *language {
	l := &language{host: host}
	l.speak(host.Settings().Language)
	return l
}

func (l *language) speak(choice store.Language) {
	locale := string(choice)
	if choice == store.SystemLanguage {
		locale = lang.SystemLocale().String()
	}
	l.choice, l.wanted = choice, text.Nearest(locale)
	l.host.Language = text.English
	if l.wanted != text.English && hasFontFor(l.wanted.Name()) {
		l.host.Language = l.wanted
	}
}

func (l *language) reportMissingFont() {
	if l.host.Language != l.wanted {
		// Each language has its own advice, written in English.
		l.host.Complain(text.Catalog{Language: l.wanted}.Get("language.no-font"))
	}
}

func (l *language) command() *command.Command {
	system := l.chooser(store.SystemLanguage)
	system.Label = "choice.system"
	menu := &command.Command{Label: "menu.language", Choices: []*command.Command{system}}
	for _, offered := range text.Languages() {
		choice := l.chooser(store.Language(offered.Code()))
		choice.Name = func() string { return offered.NameIn(l.host.Language) }
		menu.Choices = append(menu.Choices, choice)
	}
	return menu
}

func (l *language) chooser(choice store.Language) *command.Command {
	return &command.Command{
		Run: func() {
			l.speak(choice)
			l.host.Adjust(func(s *store.Settings) { s.Language = choice })
			l.reportMissingFont()
		},
		Checked: func() bool { return l.choice == choice },
	}
}
