// Package text turns keys and engine values into sentences, in English or
// Simplified Chinese. The texts are in assets/text.
package text

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"queens/assets"
	"queens/engine"
)

// A Language names a folder of assets/text.
type Language string

// The languages of the window.
const (
	English Language = "en"
	Chinese Language = "zh-Hans"
)

// A Key names a text. Write keys as whole literals, so that the test for
// missing and unused texts can find them.
type Key string

// A Catalog speaks one language. It is a small value, safe for concurrent use.
type Catalog struct {
	Language Language
	// ChessNames makes Square say "b4" where a board has at most 26 files.
	ChessNames bool
}

var texts = map[Language]func() map[Key]string{
	English: sync.OnceValue(func() map[Key]string { return load(English) }),
	Chinese: sync.OnceValue(func() map[Key]string { return load(Chinese) }),
}

// load panics on a broken file: the files are compiled in, and the tests load them all.
func load(language Language) map[Key]string {
	all := map[Key]string{}
	names, _ := fs.Glob(assets.Texts, "text/"+string(language)+"/*.json") // the pattern is well formed
	for _, name := range names {
		data, err := assets.Texts.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(data, &all)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	return all
}

// Get returns the text for key with {1}, {2}, … replaced by the values.
// Whole numbers get thousands separators.
func (c Catalog) Get(key Key, values ...any) string {
	pattern, ok := texts[c.Language]()[key]
	if !ok {
		return string(key)
	}
	if len(values) == 0 {
		return pattern
	}
	pairs := make([]string, 0, 2*len(values))
	for i, value := range values {
		shown := fmt.Sprint(value)
		switch value.(type) {
		case int, int64, uint64:
			shown = groupDigits(shown)
		}
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", shown)
	}
	return strings.NewReplacer(pairs...).Replace(pattern)
}

// Plural is Get for a text whose {1} is the count. Where the count is 1 and
// the language has a text under key + ".one", it uses that.
func (c Catalog) Plural(key Key, count int64, values ...any) string {
	if _, hasSingular := texts[c.Language]()[key+".one"]; hasSingular && count == 1 {
		key += ".one"
	}
	return c.Get(key, append([]any{count}, values...)...)
}

// Number writes n with thousands separators.
func Number[T int | int64 | uint64](n T) string { return groupDigits(fmt.Sprint(n)) }

func groupDigits(digits string) string {
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// UsesChessNames reports whether squares of a board of this size are named a1…z26.
func (c Catalog) UsesChessNames(size int) bool { return c.ChessNames && size <= 'z'-'a'+1 }

// RowLabel returns the label beside a row of the board.
func (c Catalog) RowLabel(row, size int) string {
	if c.UsesChessNames(size) {
		return strconv.Itoa(size - row)
	}
	return strconv.Itoa(row + 1)
}

// ColumnLabel returns the label of a column of the board.
func (c Catalog) ColumnLabel(col, size int) string {
	if c.UsesChessNames(size) {
		return string(rune('a' + col))
	}
	return strconv.Itoa(col + 1)
}

// Square names a square for use inside a sentence.
func (c Catalog) Square(s engine.Square, size int) string {
	row, col := c.RowLabel(s.Row, size), c.ColumnLabel(s.Col, size)
	if c.UsesChessNames(size) {
		return col + row
	}
	return c.Get("square.numbered", row, col)
}

// List joins items as the language does in a sentence.
func (c Catalog) List(items []string) string { return strings.Join(items, c.Get("list.separator")) }

// Toolkit returns our words for Fyne's own, under the keys that Fyne uses.
func (c Catalog) Toolkit() map[string]string {
	words := map[string]string{}
	for key, text := range texts[c.Language]() {
		if name, ok := strings.CutPrefix(string(key), "toolkit."); ok {
			words[name] = text
		}
	}
	return words
}
