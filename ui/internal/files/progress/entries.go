package progress

import (
	"encoding/json"
	"fmt"
)

// readEntries reads a JSON list one entry at a time, so that a bad entry costs
// only itself. It hands each to keep, which says whether it makes sense.
func readEntries[Entry any](list []byte, keep func(entry Entry, text json.RawMessage) bool) error {
	var texts []json.RawMessage
	damage := json.Unmarshal(list, &texts)
	for i, text := range texts {
		var entry Entry
		if json.Unmarshal(text, &entry) != nil || !keep(entry, text) {
			damage = fmt.Errorf("entry %d is damaged", i+1)
		}
	}
	return damage
}
