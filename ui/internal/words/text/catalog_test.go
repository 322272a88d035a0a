package text

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var placeholder = regexp.MustCompile(`\{\d+\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestTheLanguagesHaveTheSameTextsAndPlaceholders(t *testing.T) {
	english, chinese := translators[English]().texts, translators[Chinese]().texts
	for key, text := range english {
		if plural, isSingular := strings.CutSuffix(string(key), ".one"); isSingular {
			pluralLacks := func(p string) bool { return !strings.Contains(english[Key(plural)], p) }
			if slices.ContainsFunc(placeholders(text), pluralLacks) {
				t.Errorf("%s has a placeholder that its plural lacks", key)
			}
		} else if other, ok := chinese[key]; !ok {
			t.Errorf("%s has no Chinese", key)
		} else if !slices.Equal(placeholders(text), placeholders(other)) {
			t.Errorf("%s has %v in English and %v in Chinese", key, placeholders(text), placeholders(other))
		}
	}
	for key := range chinese {
		if _, ok := english[key]; !ok {
			t.Errorf("%s has no English", key)
		}
	}
}

func TestNumbersAndValues(t *testing.T) {
	grouped := regexp.MustCompile(`^-?\d{1,3}(,\d{3})*$`)
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "n")
		if got := Number(n); !grouped.MatchString(got) || strings.ReplaceAll(got, ",", "") != strconv.FormatInt(n, 10) {
			t.Errorf("%d is written %s", n, got)
		}
	})
	if got := (Catalog{Language: English}).Get("export.saved", "{2}", "x"); got != "Saved {2} in x." {
		t.Errorf("a value was taken for a placeholder: %q", got)
	}
}

func TestLargeNumbers(t *testing.T) {
	for exponent, want := range map[int64]string{8: "16,777,216", 13: "549,755,813,888", 64: "6.3 × 10⁵⁷"} {
		power := new(big.Int).Exp(big.NewInt(8), big.NewInt(exponent), nil)
		if got := (Catalog{Language: English}).Large(power); got != want {
			t.Errorf("8^%d is written %s", exponent, got)
		}
	}
}

// A count may come from a file, and so be anything.
func TestAPluralTakesAnyCount(t *testing.T) {
	for count, want := range map[int64]string{
		0: "0 moves", 10_000_001: "10,000,001 moves", math.MinInt64: "-9,223,372,036,854,775,808 moves",
	} {
		if got := (Catalog{Language: English}).Plural("walk.moves", count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
