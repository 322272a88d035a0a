package text

import (
	"errors"

	"queens/engine/search"
)

// Refusal explains why an algorithm will not search a board.
func (c Catalog) Refusal(err error) string {
	switch {
	case errors.Is(err, search.ErrClash):
		return c.Get("refusal.clash")
	case errors.Is(err, search.ErrAsymmetric):
		return c.Get("refusal.asymmetric")
	case errors.Is(err, search.ErrStartSharesRow):
		return c.Get("refusal.start-row")
	case errors.Is(err, search.ErrStartBarred):
		return c.Get("refusal.start-barred")
	}
	return err.Error()
}
