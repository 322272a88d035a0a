#include "go_asm.h"
#include "textflag.h"

// stepAVX2 is stepModel for 8 states at a time; read that first. Operands
// go from left to right, so "VPANDN a, b, c" means c = a &^ b.
//
//	AX   the next parents to read    R8  how far behind AX a kept parent goes
//	CX   the end of the parents      R9  how far from AX a child goes
//	BX   the dead parents            R13 the dead children of the round before
//	DX   ahead     R12  ahead.plain     R14, R15  the later rows that are not plain
//
//	                      cols  rising  falling  untried
//	parents               Y4    Y7      Y14      Y15
//	children              Y0    Y1      Y2       Y3
//	of the round before   Y10   Y11     Y12      Y13
//
//	Y8  stranded     Y9  least     Y5, Y6  scratch

// The registers are all taken, so these constants stay in memory.
#define ZERO zero<>(SB)
#define MINUS_ONE minusOne<>(SB)
GLOBL zero<>(SB), RODATA, $32
DATA minusOne<>+0(SB)/8, $-1
DATA minusOne<>+8(SB)/8, $-1
DATA minusOne<>+16(SB)/8, $-1
DATA minusOne<>+24(SB)/8, $-1
GLOBL minusOne<>(SB), RODATA, $32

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

	// The first round has none before it.
	MOVL $0xff, R13

	PCALIGN $64

round:
	VMOVDQU frontier_cols(AX), Y4
	VMOVDQU frontier_rising(AX), Y7
	VMOVDQU frontier_falling(AX), Y14
	VMOVDQU frontier_untried(AX), Y6

	// Y2 = the queen, which leaves untried.
	VPADDD    MINUS_ONE, Y6, Y15
	VPANDN    Y6, Y15, Y2
	VPAND     Y6, Y15, Y15
	VPCMPEQD  ZERO, Y15, Y5
	VMOVMSKPS Y5, BX

	// Add her to the masks, and slide the window.
	VPXOR  Y4, Y2, Y0
	VPSLLD outlook_own+rowView_rising(DX), Y2, Y1
	VPSLLD outlook_own+rowView_falling(DX), Y2, Y2
	VPOR   Y7, Y1, Y1
	VPOR   Y14, Y2, Y2
	VPSRLD outlook_slide(DX), Y1, Y1
	VPSLLD outlook_slide(DX), Y2, Y2

	// The later rows see falling in Y3. The first plain one starts stranded and least.
	VPSLLD outlook_lift(DX), Y2, Y3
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
	VMOVDQA Y0, Y8
	VMOVDQU MINUS_ONE, Y9

others:
	CMPQ R14, R15
	JNE  notPlain

next:
	// Y3 = the free squares of the next row.
	ATTACKED(outlook_next, Y2)
	VPBROADCASTD outlook_next+rowView_free(DX), Y3
	VPAND        Y0, Y3, Y3
	VPANDN       Y3, Y5, Y3

	// A row of packingOrders takes some 15 cycles to arrive. Pushing the
	// parents only now, and the children a round late, spares the wait. R8 is
	// never above 0, so this overwrites only parents that have been read.
	PUSH(BX, R8, Y4, Y7, Y14, Y15)
	PUSH(R13, R9, Y10, Y11, Y12, Y13)

	// If least is a single square, its column is spoken for.
	VPADDD   MINUS_ONE, Y9, Y5
	VPAND    Y9, Y5, Y5
	VPCMPEQD ZERO, Y5, Y5
	VPAND    Y9, Y5, Y5
	VPANDN   Y3, Y5, Y3

	// If a column is stranded, only the lowest such can be tried.
	VPADDD   MINUS_ONE, Y8, Y5
	VPCMPEQD ZERO, Y8, Y6
	VPANDN   Y8, Y5, Y5
	VPOR     Y6, Y5, Y5
	VPAND    Y5, Y3, Y13

	// A child is dead if untried or least is 0.
	VPMINUD   Y13, Y9, Y9
	VPCMPEQD  ZERO, Y9, Y5
	VMOVMSKPS Y5, R13
	VMOVDQA   Y0, Y10
	VMOVDQA   Y1, Y11
	VMOVDQA   Y2, Y12

	ADDQ $32, AX
	CMPQ AX, CX
	JCS  round

	PUSH(R13, R9, Y10, Y11, Y12, Y13)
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
	JMP          next
