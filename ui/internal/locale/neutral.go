// Package locale keeps Fyne from complaining about the C locale.
//
// Under LANG=C.UTF-8, Fyne logs an error from an init function, before main,
// and so on the standard error of every subcommand. Go initialises packages in
// order of import path as soon as their imports are ready. This one needs only
// os and strings, so it runs before Fyne's, which has to wait for text/template.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en") // failing only brings the complaint back
	}
}
