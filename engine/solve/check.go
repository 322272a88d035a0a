package solve

import (
	"fmt"

	"queens/engine"
)

// checkBoard returns an error if b breaks the invariants of an engine.Board, on
// which the searches rely.
func checkBoard(b *engine.Board) error {
	if err := engine.CheckSize(b.Size, engine.MaxSize); err != nil {
		return err
	}
	for _, set := range []*engine.Squares{&b.Queens, &b.Blocked} {
		for s := range set.All() {
			if !b.Contains(s) {
				return fmt.Errorf("row %d, column %d is outside a board of size %d", s.Row+1, s.Col+1, b.Size)
			}
			if b.Queens.Has(s) && b.Blocked.Has(s) {
				return fmt.Errorf("row %d, column %d is blocked and holds a queen", s.Row+1, s.Col+1)
			}
		}
	}
	return nil
}
