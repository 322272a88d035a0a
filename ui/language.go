package ui

import (
	"encoding/json"
	"io"
	"log"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/go-text/typesetting/fontscan"

	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

// hasChineseFont looks through the same index of system fonts as Fyne does.
// Tests replace it.
var hasChineseFont = sync.OnceValue(func() bool {
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // no fonts is the answer to any error
	return slices.ContainsFunc(fonts, func(f fontscan.Footprint) bool {
		return f.Runes.Contains('皇') && f.Runes.Contains('盘') // the second is in simplified script only
	})
})

type languageState struct {
	choice store.Language
	// lacksFont says that Chinese was wanted and cannot be shown.
	lacksFont bool
}

func (l *languageState) speak(choice store.Language) text.Language {
	chinese := choice == store.Chinese || choice == store.SystemLanguage && strings.HasPrefix(lang.SystemLocale().String(), "zh")
	l.choice, l.lacksFont = choice, chinese && !hasChineseFont()
	if chinese && !l.lacksFont {
		return text.Chinese
	}
	return text.English
}

// translateToolkit makes Fyne's own dialogs speak our language. Fyne has no
// call to change its language, so we replace its words for the system's.
func (*languageState) translateToolkit(words text.Catalog) {
	data, err := json.Marshal(words.Toolkit())
	if err == nil {
		err = lang.AddTranslationsForLocale(data, lang.SystemLocale())
	}
	if err != nil {
		fyne.LogError("Cannot translate the file dialog", err)
	}
}

func (w *window) chooseLanguage(choice store.Language, remember bool) {
	w.session.ChooseLanguage(choice, remember)
	w.reportMissingFont()
}

func (w *window) reportMissingFont() {
	if w.language.lacksFont {
		w.session.Complain(w.words().Get("language.no-font"))
	}
}
