package notation

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
)

var (
	boardsKey = regexp.MustCompile(`(?i)(solution|board|queen|解)s?$`)
	keysArray = regexp.MustCompile(`^\s*:\s*\[[^\[\]{]*\]?`)
	escapes   = regexp.MustCompile(`(\\u[[:xdigit:]]{4}|\\[nt/"])+`)
)

// withoutOtherArrays blanks what well-formed JSON keeps beside its boards, such
// as timings: where a key names boards, the arrays of numbers under other keys
// that are no permutation. It also returns the first of those keys.
func withoutOtherArrays(text string) (kept, otherKey string) {
	if !strings.Contains(text, "{") || !json.Valid([]byte(text)) {
		return text, ""
	}
	blanked, hasBoards := []byte(text), false
	decoder := json.NewDecoder(strings.NewReader(text))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		key, isString := token.(string)
		if !isString {
			continue
		}
		array := keysArray.FindString(text[decoder.InputOffset():])
		if boardsKey.MatchString(key) {
			hasBoards = hasBoards || array != ""
		} else if isOtherArray(strings.TrimLeft(array, ": \t\n")) {
			copy(blanked[decoder.InputOffset():], strings.Map(digitToSpace, array))
			otherKey = cmp.Or(otherKey, key)
		}
	}
	if !hasBoards {
		return text, ""
	}
	return string(blanked), otherKey
}

func isOtherArray(array string) bool {
	var numbers []json.Number
	err := json.Unmarshal([]byte(array), &numbers)
	return err == nil && len(numbers) > 2 && !isPermutation(valuesOf(numbers))
}

func digitToSpace(r rune) rune {
	if strings.ContainsRune("0123456789,.-", r) {
		return ' '
	}
	return r
}

// unescaped resolves \u265b, \/ and \n.
func unescaped(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return escapes.ReplaceAllStringFunc(text, func(escaped string) (plain string) {
		_ = json.Unmarshal([]byte(`"`+escaped+`"`), &plain) // the pattern lets no fault through
		return simplify(plain)
	})
}
