package text

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"queens/assets"
)

// Languages lists the languages that have texts.
func Languages() []Language { return slices.Sorted(maps.Keys(translators)) }

// Code is the language as --lang and the saved state spell it.
func (l Language) Code() string {
	if l == Chinese {
		return "zh"
	}
	return string(l)
}

// Codes lists the code of each language, as whatever kind of string is wanted.
func Codes[T ~string]() []T {
	var codes []T
	for _, l := range Languages() {
		codes = append(codes, T(l.Code()))
	}
	return codes
}

// Name is what the language calls itself.
func (l Language) Name() string { return Catalog{Language: l}.Get("language.name") }

// NameIn is the language's name for a window that speaks another. That is its
// English one: its own letters may have no font, or one that takes 20 MB to load.
func (l Language) NameIn(window Language) string {
	if l == window {
		return l.Name()
	}
	return Catalog{Language: l}.Get("language.english-name")
}

// Nearest returns the language that best serves a code, or a system's locale
// such as zh-TW. If none does, that is English.
func Nearest(locale string) Language {
	offered := Languages()
	tags := make([]language.Tag, len(offered))
	for i, l := range offered {
		tags[i] = language.Make(string(l))
	}
	_, best, confidence := language.NewMatcher(tags).Match(language.Make(locale))
	if confidence == language.No {
		return English
	}
	return offered[best]
}

// A translator has the texts of one language, and its rules for plurals and numbers.
type translator struct {
	texts   map[Key]string
	tag     language.Tag
	printer *message.Printer
}

// Each language is loaded when it is first used. Loading panics on a broken
// file: the files are compiled in, and the tests load them all.
var translators = findLanguages(assets.Texts)

func findLanguages(files fs.FS) map[Language]func() translator {
	found := map[Language]func() translator{}
	folders, _ := fs.Glob(files, "text/*") // the pattern is well formed
	for _, folder := range folders {
		name := path.Base(folder)
		found[Language(name)] = sync.OnceValue(func() translator {
			tag := language.MustParse(name)
			return translator{readTexts(files, folder), tag, message.NewPrinter(tag)}
		})
	}
	return found
}

func readTexts(files fs.FS, folder string) map[Key]string {
	all := map[Key]string{}
	names, _ := fs.Glob(files, folder+"/*.json") // the pattern is well formed
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = json.Unmarshal(data, &all)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	return all
}
