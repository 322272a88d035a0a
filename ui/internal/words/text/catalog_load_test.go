package text

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestAnotherLanguageTakesOnlyItsFiles(t *testing.T) {
	embedded := translators
	defer func() { translators = embedded }()
	translators = findLanguages(fstest.MapFS{
		"text/en/a.json": {Data: []byte(`{"moves": "{1} moves", "moves.one": "1 move", "undo": "Undo"}`)},
		"text/de/a.json": {Data: []byte(`{"moves": "{1} Züge", "moves.one": "1 Zug"}`)},
		"text/pl/a.json": {Data: []byte(`{"moves": "{1} ruchów", "moves.one": "1 ruch", "moves.few": "{1} ruchy"}`)},
	})
	if got := Languages(); !slices.Equal(got, []Language{"de", "en", "pl"}) {
		t.Errorf("the languages are %v", got)
	}
	english, german, polish := Catalog{Language: English}, Catalog{Language: "de"}, Catalog{Language: "pl"}
	for want, got := range map[string]string{
		"14,200 moves": english.Plural("moves", 14200),
		"14.200 Züge":  german.Plural("moves", 14200),
		"1.000":        german.Number(1000),
		"1 ruch":       polish.Plural("moves", 1),
		"22 ruchy":     polish.Plural("moves", 22),
		"12 ruchów":    polish.Plural("moves", 12),
		"de":           Nearest("de-AT").Code(),
		"en":           Nearest("ja-JP").Code(),
		"Undo":         polish.Get("undo"),
		"redo":         polish.Get("redo"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryChineseLocaleGetsChinese(t *testing.T) {
	for _, locale := range []string{Chinese.Code(), "zh-CN", "zh-SG", "zh-TW", "zh-HK", "zh-CN-Hans"} {
		if got := Nearest(locale); got != Chinese {
			t.Errorf("%s gets %s", locale, got)
		}
	}
}

func BenchmarkGet(b *testing.B) {
	for b.Loop() {
		Catalog{Language: Chinese}.Get("square.numbered", 3, 4)
	}
}
