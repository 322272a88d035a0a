// Package locale keeps Fyne from complaining about the user's locale.
//
// Fyne logs an error for a locale that is no language tag, such as C.UTF-8 or
// de_DE@euro. It does so from an init function, before main, and so on the
// standard error of every subcommand. Go initialises packages in order of
// import path as soon as their imports are ready. This one runs before Fyne's,
// which has to wait for text/template.
package locale

import (
	"cmp"
	"os"
	"strings"

	"golang.org/x/text/language"
)

func init() {
	// LANGUAGE is a list that overrides the rest, for Fyne as for gettext.
	wanted := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if wanted != "" {
		_ = os.Setenv("LANGUAGE", readable(wanted)) // failing only brings the complaint back
	}
}

// readable cuts a list of locales down to their languages and territories.
func readable(locales string) string {
	var kept []string
	for locale := range strings.SplitSeq(locales, ":") {
		locale, _, _ = strings.Cut(locale, "@")
		locale, _, _ = strings.Cut(locale, ".")
		if _, err := language.Parse(locale); err == nil {
			kept = append(kept, locale)
		}
	}
	return cmp.Or(strings.Join(kept, ":"), "en")
}
