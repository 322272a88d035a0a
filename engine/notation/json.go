package notation

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

var (
	// namedValue finds "solutions": [ and "fen": ", where a board may be.
	namedValue = regexp.MustCompile(`^\s*(\[\s*)?\{[^\[]*?"\s*:\s*[\["]`)
	boardsKey  = regexp.MustCompile(`(?i)(solution|board|queen|解)s?$`)
)

// isJSONObject recognises {"solutions": [[2,4,1,3]]}. A bare array needs no
// reader of its own, as it is written just as Python or Java prints a list.
func isJSONObject(text string) bool {
	return namedValue.MatchString(text[:min(len(text), 4096)]) && json.Valid([]byte(text))
}

// A member is a key, with a value that holds no object.
type member struct {
	key, value string
	line       int
}

// readJSON reads each array and string as printed text. Beside a key that names
// boards, the numbers under other keys count only if they are a permutation.
func (p *Printout) readJSON(ctx context.Context) error {
	members := membersOf(p.text)
	hasBoardsKey := slices.ContainsFunc(members, func(m member) bool {
		return boardsKey.MatchString(m.key) && m.value[0] == '['
	})
	p.isAllUsed = true
	for _, m := range members {
		var text string
		if json.Unmarshal([]byte(m.value), &text) != nil {
			text = m.value
		}
		before := len(p.drafts)
		if hasBoardsKey && !boardsKey.MatchString(m.key) && isOtherArray(m.value) {
			p.choose(Choice{Kind: ChoseBoardsOnly, Mark: excerpt(m.key)})
		} else if err := p.readPrinted(ctx, Plain(text), m.line); err != nil {
			return err
		}
		if digits[m.value[0]] {
			p.drafts = p.drafts[:before]
		}
		if len(p.drafts) == before {
			p.members = append(p.members, inputLine(m.line, m.key+": "+text))
		}
	}
	return nil
}

// membersOf lists the members of well-formed JSON, at any depth.
func membersOf(text string) (members []member) {
	decoder := json.NewDecoder(strings.NewReader(text))
	line, counted := 1, 0
	for {
		next, err := decoder.Token()
		if err != nil {
			return members
		}
		offset := int(decoder.InputOffset())
		key, isString := next.(string)
		rest, isKey := strings.CutPrefix(strings.TrimLeft(text[offset:], " \t\n"), ":")
		holdsObjects := strings.HasPrefix(strings.TrimLeft(rest, "[ \t\n"), "{")
		var value json.RawMessage
		if !isString || !isKey || holdsObjects || decoder.Decode(&value) != nil {
			continue
		}
		line += strings.Count(text[counted:offset], "\n")
		counted = offset
		members = append(members, member{key, string(value), line})
	}
}

// isOtherArray recognises numbers such as the timings [1, 1, 2, 1].
func isOtherArray(value string) bool {
	var numbers []float64
	if json.Unmarshal([]byte(value), &numbers) != nil || len(numbers) == 0 {
		return false
	}
	return !isPermutation(valuesOf(appendTokens(nil, value)))
}
