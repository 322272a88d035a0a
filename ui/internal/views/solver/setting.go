package solver

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"queens/engine/search"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// largestPopulation is less than the command line's, as Watch draws every board and keeps them for going back.
const largestPopulation = 200

// ReadSetting reads a setting of a local search as it was typed. The problem, if any, states its range.
func ReadSetting(words text.Catalog, setting search.Setting, typed string) (value float64, problem string) {
	valid, digits := setting.Range(), strings.TrimSpace(width.Narrow.String(typed))
	if setting == search.Population {
		valid.Most = largestPopulation
	}
	key := text.Key("setting.range")
	if valid.IsWhole { // in a fraction, a comma might have been meant for the point
		key, digits = "dialog.range", strings.ReplaceAll(digits, ",", "")
	}
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil || !valid.Has(value) {
		return 0, words.Get(key, narrate.SettingValue(valid.Least), int(valid.Most))
	}
	return value, ""
}
