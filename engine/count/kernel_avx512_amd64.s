#include "go_asm.h"
#include "textflag.h"

// stepAVX512 is stepPortable for 16 states at a time; read that first. Operands
// go from left to right, so "VPANDND a, b, c" means c = a &^ b.
//
// VPTESTMD notes the live lanes in a mask register, and VPCOMPRESSD packs them
// together. All 16 lanes are stored, but the write position advances only past
// the live ones. VPCOMPRESSD could store by itself, but that form is very slow
// on AMD's Zen 4.
//
//	SI  parents     AX  next parent to read     R8  where a kept parent goes
//	DI  children    CX  end of the parents      R9  where a child goes
//	Z0  cols        Z1  rising     Z2  falling     Z3  untried     Z4  queen

// As VPTERNLOGD's truth table, this sets its last operand to the OR of all three.
#define OR3 $0xfe

// func stepAVX512(parents, children *frontier, below *rowsBelow, first int)
TEXT ·stepAVX512(SB), NOSPLIT, $0-32
	MOVQ parents+0(FP), SI
	MOVQ children+8(FP), DI
	MOVQ below+16(FP), DX
	MOVQ first+24(FP), AX
	MOVQ frontier_len(SI), CX
	MOVQ AX, R8
	MOVQ frontier_len(DI), R9

	// The same in every lane: the two rows below, and zero.
	VPBROADCASTD rowsBelow_free+0(DX), Z10
	VPBROADCASTD rowsBelow_gap+0(DX), Z11
	VPBROADCASTD rowsBelow_free+4(DX), Z12
	VPBROADCASTD rowsBelow_gap+4(DX), Z13
	VPXORD       Z14, Z14, Z14

	PCALIGN $32

loop:
	VMOVDQU32 frontier_cols(SI)(AX*4), Z0
	VMOVDQU32 frontier_rising(SI)(AX*4), Z1
	VMOVDQU32 frontier_falling(SI)(AX*4), Z2
	VMOVDQU32 frontier_untried(SI)(AX*4), Z3

	// queen = untried & -untried; untried ^= queen
	VPSUBD Z3, Z14, Z4
	VPANDD Z3, Z4, Z4
	VPXORD Z4, Z3, Z3

	// Keep the parents that have more to try. R8 never passes AX, so this
	// overwrites only states that have been read.
	VPTESTMD      Z3, Z3, K1
	VPCOMPRESSD.Z Z0, K1, Z6
	VPCOMPRESSD.Z Z1, K1, Z7
	VPCOMPRESSD.Z Z2, K1, Z8
	VPCOMPRESSD.Z Z3, K1, Z9
	VMOVDQU32     Z6, frontier_cols(SI)(R8*4)
	VMOVDQU32     Z7, frontier_rising(SI)(R8*4)
	VMOVDQU32     Z8, frontier_falling(SI)(R8*4)
	VMOVDQU32     Z9, frontier_untried(SI)(R8*4)
	KMOVW         K1, BX
	POPCNTL       BX, BX
	ADDQ          BX, R8

	// Add the queen, and follow the diagonals down to the next open row.
	VPORD   Z4, Z0, Z0
	VPORD   Z4, Z1, Z1
	VPORD   Z4, Z2, Z2
	VPSLLVD Z11, Z1, Z1
	VPSRLVD Z11, Z2, Z2

	// Z3 = the free squares of that row, which the child has yet to try.
	VMOVDQA32  Z0, Z3
	VPTERNLOGD OR3, Z1, Z2, Z3
	VPANDND    Z10, Z3, Z3

	// Z4 = the free squares of the open row after it.
	VPSLLVD    Z13, Z1, Z4
	VPSRLVD    Z13, Z2, Z5
	VPTERNLOGD OR3, Z0, Z5, Z4
	VPANDND    Z12, Z4, Z4

	// Push the children that have both: the smaller of the two is not 0.
	VPMINUD       Z3, Z4, Z4
	VPTESTMD      Z4, Z4, K2
	VPCOMPRESSD.Z Z0, K2, Z6
	VPCOMPRESSD.Z Z1, K2, Z7
	VPCOMPRESSD.Z Z2, K2, Z8
	VPCOMPRESSD.Z Z3, K2, Z9
	VMOVDQU32     Z6, frontier_cols(DI)(R9*4)
	VMOVDQU32     Z7, frontier_rising(DI)(R9*4)
	VMOVDQU32     Z8, frontier_falling(DI)(R9*4)
	VMOVDQU32     Z9, frontier_untried(DI)(R9*4)
	KMOVW         K2, BX
	POPCNTL       BX, BX
	ADDQ          BX, R9

	ADDQ $16, AX
	CMPQ AX, CX
	JLT  loop

	MOVQ R8, frontier_len(SI)
	MOVQ R9, frontier_len(DI)
	VZEROUPPER
	RET
