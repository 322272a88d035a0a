package notation

import (
	"context"
	"encoding/json"
	"regexp"
	"strings"
)

var (
	// namedValue finds {"solutions": [ and {"fen": ". A bare array needs no reader
	// of its own, as it is written just as Python or Java prints a list.
	namedValue = regexp.MustCompile(`^\s*(\[\s*)?\{[^\[]*?"\s*:\s*[\["]`)
	boardsKey  = regexp.MustCompile(`(?i)(solution|board|queen|解)s?$`)
	hasBoards  = regexp.MustCompile(`(?i)(solution|board|queen|解)s?"\s*:\s*\[`)
	// plainValue matches what follows a key whose value holds no object.
	plainValue = regexp.MustCompile(`^\s*:[\s\[]*[^\s\[{]`)
)

// readJSON reads each array and string of well-formed JSON, at any depth, as printed text. Beside a key that
// names boards, numbers under other keys, such as the timings [1, 1, 2, 1], count only if they are a permutation.
func (p *Printout) readJSON(ctx context.Context) error {
	p.isAllUsed = true
	decoder, hasBoardsKey := json.NewDecoder(strings.NewReader(p.text)), hasBoards.MatchString(p.text)
	line, counted := 1, 0
	for next, err := decoder.Token(); err == nil; next, err = decoder.Token() {
		offset := int(decoder.InputOffset())
		key, isString := next.(string)
		var value json.RawMessage
		if !isString || !plainValue.MatchString(p.text[offset:]) || decoder.Decode(&value) != nil {
			continue
		}
		line, counted = line+strings.Count(p.text[counted:offset], "\n"), offset
		text, before := string(value), len(p.drafts)
		_ = json.Unmarshal(value, &text) // any other value stays as it is
		isOther := hasBoardsKey && !boardsKey.MatchString(key) && json.Unmarshal(value, new([]float64)) == nil
		if isOther && !isPermutation(valuesOf(tokensOf(strings.Trim(text, "[]")))) {
			p.choose(Choice{Kind: ChoseBoardsOnly, Mark: excerpt(key)})
		} else if !isDigit(value[0]) {
			if err := p.readPrinted(ctx, Plain(text), line); err != nil {
				return err
			}
		}
		if len(p.drafts) == before {
			p.members = append(p.members, inputLine(line, key+": "+text))
		}
	}
	return nil
}
