package text

import (
	"maps"
	"slices"

	"golang.org/x/text/language"
)

// Languages lists the languages that have texts.
func Languages() []Language { return slices.Sorted(maps.Keys(texts)) }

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
