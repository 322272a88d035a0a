package count

// vectorStep returns the assembly kernel k, or nil if this processor lacks its
// instructions. Every 64-bit Arm processor has NEON.
func vectorStep(k Kernel) stepFunc {
	if k == NEON {
		return stepNEON
	}
	return nil
}

//go:noescape
func stepNEON(parents, children *frontier, ahead *outlook, first int)

// packingOrders lists, for each set of live lanes out of 4, the bytes of those lanes.
//
//nolint:unused // stepNEON reads it
var packingOrders = func() (orders [1 << 4][16]uint8) {
	for live := range orders {
		packed := 0
		for index := range uint8(16) {
			if lane := index / 4; live>>lane&1 != 0 {
				orders[live][packed] = index
				packed++
			}
		}
	}
	return orders
}()
