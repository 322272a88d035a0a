#include "go_asm.h"
#include "textflag.h"

// stepAVX2 is stepModel for 8 states at a time; read that first. Operands
// go from left to right, so "VPANDN a, b, c" means c = a &^ b.
//
// A load costs it as much as an operation, so the usual case, in which the
// window stays put and every later row is plain, is kept short. The rest comes
// after the RET.
//
//	AX   the next parents to read    R8   how far behind AX a kept parent goes
//	CX   the end of the parents      R9   how far from AX a child goes
//	BX   the dead parents            R13  the dead children of the round before
//	DX   ahead                       SI   ahead.slide | ahead.lift
//	R12  ahead.plain                 R14, R15  start and end of the other later rows
//
//	                      cols  rising  falling  untried
//	parents                     Y7      Y14      Y15
//	children              Y0    Y1      Y2
//	of the round before   Y10   Y11     Y12      Y13
//
//	Y3  falling, lifted     Y4  0     Y8  stranded     Y9  least     Y5, Y6  scratch

// PUSH stores the live lanes of four masks, lag states from AX. AVX2 has no
// instruction that packs lanes together. So the 8 bits of dead select a row of
// packingOrders, and VPERMD reorders each mask by it. All 8 lanes are stored,
// but lag falls by the number of dead ones, so the next PUSH overwrites those.
#define PUSH(dead, lag, c, r, f, u) \
	VPMOVZXBD (R10)(dead*8), Y5               \
	VPERMD    c, Y5, Y6                       \
	VMOVDQU   Y6, frontier_cols(AX)(lag*4)    \
	VPERMD    r, Y5, Y6                       \
	VMOVDQU   Y6, frontier_rising(AX)(lag*4)  \
	VPERMD    f, Y5, Y6                       \
	VMOVDQU   Y6, frontier_falling(AX)(lag*4) \
	VPERMD    u, Y5, Y6                       \
	VMOVDQU   Y6, frontier_untried(AX)(lag*4) \
	POPCNTL   dead, dead                      \
	SUBQ      dead, lag

// ATTACKED sets Y5 to the squares that rising and f attack in a row of the
// window, whose view is at this offset in ahead.
#define ATTACKED(view, f) \
	VPSRLD (view+rowView_rising)(DX), Y1, Y5 \
	VPSRLD (view+rowView_falling)(DX), f, Y6 \
	VPOR   Y6, Y5, Y5

// PLAIN looks at plain row i, or jumps past them all if there are only i.
#define PLAIN(i) \
	CMPQ    R12, $i                             \
	JEQ     others                              \
	ATTACKED(outlook_later+i*rowView__size, Y3) \
	VPANDN  Y0, Y5, Y5                          \
	VPANDN  Y8, Y5, Y8                          \
	VPMINUD Y5, Y9, Y9

// func stepAVX2(parents, children *frontier, ahead *outlook, first int)
TEXT ·stepAVX2(SB), NOSPLIT, $0-32
	MOVQ parents+0(FP), SI
	MOVQ children+8(FP), DI
	MOVQ ahead+16(FP), DX
	MOVQ first+24(FP), AX
	MOVQ frontier_len(SI), CX
	LEAQ (SI)(AX*4), AX
	LEAQ (SI)(CX*4), CX
	XORL R8, R8
	MOVQ DI, R9
	SUBQ AX, R9
	SARQ $2, R9
	ADDQ frontier_len(DI), R9
	LEAQ ·packingOrders(SB), R10

	MOVQ   outlook_plain(DX), R12
	IMUL3Q $rowView__size, R12, R14
	IMUL3Q $rowView__size, outlook_len(DX), R15
	LEAQ   outlook_later(DX)(R14*1), R14
	LEAQ   outlook_later(DX)(R15*1), R15
	MOVQ   outlook_slide(DX), SI
	ORQ    outlook_lift(DX), SI
	VPXOR  Y4, Y4, Y4

	// The first round has none before it.
	MOVL $0xff, R13

	PCALIGN $64

round:
	VMOVDQU frontier_rising(AX), Y7
	VMOVDQU frontier_falling(AX), Y14
	VMOVDQU frontier_untried(AX), Y15

	// Y6 = the queen, who leaves untried.
	VPSUBD    Y15, Y4, Y6
	VPAND     Y15, Y6, Y6
	VPXOR     Y6, Y15, Y15
	VPCMPEQD  Y4, Y15, Y5
	VMOVMSKPS Y5, BX

	// Add her to the masks.
	VPXOR   frontier_cols(AX), Y6, Y0
	VPSLLD  outlook_own+rowView_rising(DX), Y6, Y1
	VPSLLD  outlook_own+rowView_falling(DX), Y6, Y2
	VPOR    Y7, Y1, Y1
	VPOR    Y14, Y2, Y2
	VMOVDQA Y2, Y3
	TESTQ   SI, SI
	JNE     moveWindow

later:
	// The first plain row starts stranded and least.
	TESTQ  R12, R12
	JEQ    nonePlain
	ATTACKED(outlook_later, Y3)
	VPAND  Y0, Y5, Y8
	VPANDN Y0, Y5, Y9
	PLAIN(1)
	PLAIN(2)
	PLAIN(3)
	PLAIN(4)
	PLAIN(5)
	PLAIN(6)
	PLAIN(7)
	PLAIN(8)
	PLAIN(9)
	JMP    others

nonePlain:
	VMOVDQA  Y0, Y8
	VPCMPEQD Y9, Y9, Y9

others:
	CMPQ R14, R15
	JNE  notPlain

push:
	// A row of packingOrders takes some 15 cycles to arrive. Pushing the
	// children a round late, and the parents only below, spares the wait.
	PUSH(R13, R9, Y10, Y11, Y12, Y13)

	// Y13 = the free squares of the next row.
	ATTACKED(outlook_next, Y2)
	VPBROADCASTD outlook_next+rowView_free(DX), Y6
	VPAND        Y0, Y6, Y6
	VPANDN       Y6, Y5, Y13

	// R8 is never above 0, so this overwrites only parents that have been read.
	VMOVDQU frontier_cols(AX), Y6
	PUSH(BX, R8, Y6, Y7, Y14, Y15)

	// If least is a single square, its column is spoken for.
	VPSUBD   Y9, Y4, Y5
	VPAND    Y9, Y5, Y5
	VPCMPEQD Y9, Y5, Y5
	VPAND    Y9, Y5, Y5
	VPANDN   Y13, Y5, Y13

	// If a column is stranded, only the lowest such can be tried.
	VPSUBD   Y8, Y4, Y5
	VPAND    Y8, Y5, Y5
	VPCMPEQD Y4, Y8, Y6
	VPOR     Y6, Y5, Y5
	VPAND    Y5, Y13, Y13

	// A child is dead if untried or least is 0.
	VPMINUD   Y13, Y9, Y9
	VPCMPEQD  Y4, Y9, Y5
	VMOVMSKPS Y5, R13
	VMOVDQA   Y0, Y10
	VMOVDQA   Y1, Y11
	VMOVDQA   Y2, Y12

	ADDQ $32, AX
	CMPQ AX, CX
	JCS  round

	PUSH(R13, R9, Y10, Y11, Y12, Y13)
	MOVQ parents+0(FP), SI
	LEAQ (AX)(R8*4), R8
	LEAQ 32(AX)(R9*4), R9
	SUBQ SI, R8
	SUBQ DI, R9
	SHRQ $2, R8
	SHRQ $2, R9
	MOVQ R8, frontier_len(SI)
	MOVQ R9, frontier_len(DI)
	VZEROUPPER
	RET

moveWindow:
	VPSRLD outlook_slide(DX), Y1, Y1
	VPSLLD outlook_slide(DX), Y2, Y2
	VPSLLD outlook_lift(DX), Y2, Y3
	JMP    later

notPlain:
	MOVQ R14, R11

row:
	VPSRLD       rowView_rising(R11), Y1, Y5
	VPSRLD       rowView_falling(R11), Y3, Y6
	VPSLLD       rowView_beyond(R11), Y6, Y6
	VPOR         Y6, Y5, Y5
	VPBROADCASTD rowView_free(R11), Y6
	VPAND        Y0, Y6, Y6
	VPANDN       Y6, Y5, Y5
	VPANDN       Y8, Y5, Y8
	VPMINUD      Y5, Y9, Y9
	ADDQ         $rowView__size, R11
	CMPQ         R11, R15
	JNE          row
	JMP          push
