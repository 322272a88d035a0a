#include "go_asm.h"
#include "textflag.h"

// stepAVX2 is stepPortable for 8 states at a time; read that first. Operands
// go from left to right, so "VPANDN a, b, c" means c = a &^ b.
//
// AVX2 has no instruction that packs the live lanes of a vector together. So
// the 8 bits that say which lanes are dead select a row of packingOrders, and
// VPERMD reorders each vector by it. All 8 lanes are stored, but the write
// position advances only past the live ones.
//
//	SI  parents     AX  next parent to read     R8  where a kept parent goes
//	DI  children    CX  end of the parents      R9  where a child goes
//	Y0  cols        Y1  rising     Y2  falling     Y3  untried     Y4  queen
//
// func stepAVX2(parents, children *frontier, below *rowsBelow, first int)
TEXT ·stepAVX2(SB), NOSPLIT, $0-32
	MOVQ parents+0(FP), SI
	MOVQ children+8(FP), DI
	MOVQ below+16(FP), DX
	MOVQ first+24(FP), AX
	MOVQ frontier_len(SI), CX
	MOVQ AX, R8
	MOVQ frontier_len(DI), R9
	LEAQ ·packingOrders(SB), R10

	// The same in every lane: the two rows below, and zero.
	VPBROADCASTD rowsBelow_free+0(DX), Y10
	VPBROADCASTD rowsBelow_gap+0(DX), Y11
	VPBROADCASTD rowsBelow_free+4(DX), Y12
	VPBROADCASTD rowsBelow_gap+4(DX), Y13
	VPXOR        Y14, Y14, Y14

	PCALIGN $32

loop:
	VMOVDQU frontier_cols(SI)(AX*4), Y0
	VMOVDQU frontier_rising(SI)(AX*4), Y1
	VMOVDQU frontier_falling(SI)(AX*4), Y2
	VMOVDQU frontier_untried(SI)(AX*4), Y3

	// queen = untried & -untried; untried ^= queen
	VPSUBD Y3, Y14, Y4
	VPAND  Y3, Y4, Y4
	VPXOR  Y4, Y3, Y3

	// Keep the parents that have more to try. R8 never passes AX, so this
	// overwrites only states that have been read.
	VPCMPEQD  Y14, Y3, Y5
	VMOVMSKPS Y5, BX
	VPMOVZXBD (R10)(BX*8), Y5
	VPERMD    Y0, Y5, Y6
	VPERMD    Y1, Y5, Y7
	VPERMD    Y2, Y5, Y8
	VPERMD    Y3, Y5, Y9
	VMOVDQU   Y6, frontier_cols(SI)(R8*4)
	VMOVDQU   Y7, frontier_rising(SI)(R8*4)
	VMOVDQU   Y8, frontier_falling(SI)(R8*4)
	VMOVDQU   Y9, frontier_untried(SI)(R8*4)
	XORL      $0xff, BX
	POPCNTL   BX, BX
	ADDQ      BX, R8

	// Add the queen, and follow the diagonals down to the next open row.
	VPOR    Y4, Y0, Y0
	VPOR    Y4, Y1, Y1
	VPOR    Y4, Y2, Y2
	VPSLLVD Y11, Y1, Y1
	VPSRLVD Y11, Y2, Y2

	// Y3 = the free squares of that row, which the child has yet to try.
	VPOR   Y1, Y0, Y3
	VPOR   Y2, Y3, Y3
	VPANDN Y10, Y3, Y3

	// Y6 = the free squares of the open row after it.
	VPSLLVD Y13, Y1, Y6
	VPSRLVD Y13, Y2, Y7
	VPOR    Y0, Y6, Y6
	VPOR    Y7, Y6, Y6
	VPANDN  Y12, Y6, Y6

	// Push the children that have both: the smaller of the two is not 0.
	VPMINUD   Y3, Y6, Y6
	VPCMPEQD  Y14, Y6, Y5
	VMOVMSKPS Y5, BX
	VPMOVZXBD (R10)(BX*8), Y5
	VPERMD    Y0, Y5, Y6
	VPERMD    Y1, Y5, Y7
	VPERMD    Y2, Y5, Y8
	VPERMD    Y3, Y5, Y9
	VMOVDQU   Y6, frontier_cols(DI)(R9*4)
	VMOVDQU   Y7, frontier_rising(DI)(R9*4)
	VMOVDQU   Y8, frontier_falling(DI)(R9*4)
	VMOVDQU   Y9, frontier_untried(DI)(R9*4)
	XORL      $0xff, BX
	POPCNTL   BX, BX
	ADDQ      BX, R9

	ADDQ $8, AX
	CMPQ AX, CX
	JLT  loop

	MOVQ R8, frontier_len(SI)
	MOVQ R9, frontier_len(DI)
	VZEROUPPER
	RET
