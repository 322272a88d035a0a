package fewest

import (
	"context"
	"slices"

	"queens/engine"
)

// Find returns one completion of b, or nil if it has proved that there is none.
// Its error is the context's, or ErrUndecided.
func Find(ctx context.Context, b *engine.Board, budget *Budget) (engine.Placement, error) {
	var found engine.Placement
	err := Each(ctx, b, budget, func(p engine.Placement) bool {
		found = slices.Clone(p)
		return false
	})
	return found, err
}
