package count

import "golang.org/x/sys/cpu"

// vectorStep returns the assembly kernel k, or nil if this processor lacks its instructions.
func vectorStep(k Kernel) stepFunc {
	switch {
	case k == AVX512 && cpu.X86.HasAVX512F && cpu.X86.HasPOPCNT:
		return stepAVX512
	case k == AVX2 && cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT:
		return stepAVX2
	}
	return nil
}

//go:noescape
func stepAVX512(parents, children *frontier, ahead *outlook, first int)

//go:noescape
func stepAVX2(parents, children *frontier, ahead *outlook, first int)

// packingOrders lists, for each set of dead lanes out of 8, the live lanes.
//
//nolint:unused // stepAVX2 reads it
var packingOrders = func() (orders [1 << 8][8]uint8) {
	for dead := range orders {
		live := 0
		for lane := range uint8(8) {
			if dead>>lane&1 == 0 {
				orders[dead][live] = lane
				live++
			}
		}
	}
	return orders
}()
