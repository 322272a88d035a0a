// Package text looks texts up by their keys, and writes numbers and dates, in
// any language that has a folder in assets/text.
package text

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
)

// A Language is a BCP 47 tag that names a folder of assets/text.
type Language string

// The languages that code refers to. English stands in for any missing text.
const (
	English Language = "en"
	Chinese Language = "zh-Hans"
)

// A Key names a text. Write keys as whole literals, so that the test for
// missing and unused texts can find them.
type Key string

// A Catalog has the texts of one language. It is a small value, safe for concurrent use.
type Catalog struct {
	Language Language
	// ChessNames is the user's wish for "b4" in place of "row 5, column 2".
	ChessNames bool
}

// Get returns the text for key with {1}, {2}, … replaced by the values.
// Whole numbers have their digits grouped as the language does.
func (c Catalog) Get(key Key, values ...any) string {
	return c.fill(cmp.Or(c.translatorOf(key).texts[key], string(key)), values)
}

// translatorOf returns the language's own, or the English one if it lacks the text.
func (c Catalog) translatorOf(key Key) translator {
	own := translators[c.Language]()
	if _, ok := own.texts[key]; ok {
		return own
	}
	return translators[English]()
}

// Has reports whether there is a text for key.
func Has(key Key) bool { return translators[English]().texts[key] != "" }

var pluralForms = map[plural.Form]Key{
	plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two", plural.Few: ".few", plural.Many: ".many",
}

// Plural is Get for a text whose {1} is the count. The language's plural rule
// picks among the texts under key + ".zero", ".one", ".two", ".few" and
// ".many"; the one under key itself serves for the rest.
func (c Catalog) Plural(key Key, count int64, values ...any) string {
	t, n := c.translatorOf(key), int(count)
	form := plural.Cardinal.MatchPlural(t.tag, max(n, -n, 0), 0, 0, 0, 0) // it takes no sign, and then the decimals
	pattern := cmp.Or(t.texts[key+pluralForms[form]], t.texts[key], string(key))
	return c.fill(pattern, append([]any{count}, values...))
}

func (c Catalog) fill(pattern string, values []any) string {
	if len(values) == 0 {
		return pattern
	}
	pairs := make([]string, 0, 2*len(values))
	for i, value := range values {
		shown := fmt.Sprint(value)
		switch value.(type) {
		case int, int64, uint64:
			shown = translators[c.Language]().printer.Sprint(value)
		}
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", shown)
	}
	return strings.NewReplacer(pairs...).Replace(pattern)
}

// Number writes n with its digits grouped as the language does.
func (c Catalog) Number(n int64) string { return translators[c.Language]().printer.Sprint(n) }

// Number writes n with its digits grouped as in English.
func Number[T int | int64 | uint64](n T) string { return translators[English]().printer.Sprint(n) }

// List joins items as the language does in a sentence.
func (c Catalog) List(items []string) string { return strings.Join(items, c.Get("list.separator")) }
