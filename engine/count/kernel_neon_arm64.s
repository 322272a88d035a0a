#include "go_asm.h"
#include "textflag.h"

// stepNEON is stepModel for 4 states at a time; read that first. Operands go
// from left to right, so "VSUB a, b, c" means c = b - a.
//
//	R0  parents     R3  next parents to read    R5  where a kept parent goes
//	R1  children    R4  end of the parents      R6  where a child goes
//	R2  ahead       R7  packingOrders           R8, R9  start and end of the later rows
//	V0  cols        V1  rising     V2  falling     V3  untried     V4  queen
//	V8  stranded    V9  least      V5, V6, V7  scratch
//
// The same in every lane:
//
//	V16, V17       the shifts of own     V18, V19  the slide, to the right and to the left
//	V20, V21, V22  the view of next      V26       the lift
//	V23            -1                    V24       0

// Go's assembler lacks these two, so they take the numbers of their registers.
// SHIFT is USHL, which goes to the left, or by a negative count to the right.
// ANDNOT is BIC: to = from &^ mask.
#define SHIFT(count, from, to) WORD $(0x6ea04400 | count<<16 | from<<5 | to)
#define ANDNOT(mask, from, to) WORD $(0x4e601c00 | mask<<16 | from<<5 | to)

// VIEW spreads the rowView at R10 over three vectors: the counts for SHIFT of
// rising and falling, and free.
#define VIEW(r, f, free) \
	MOVD  rowView_rising(R10), R11  \
	NEG   R11, R11                  \
	VDUP  R11, r                    \
	MOVD  rowView_beyond(R10), R11  \
	MOVD  rowView_falling(R10), R12 \
	SUB   R12, R11                  \
	VDUP  R11, f                    \
	MOVWU rowView_free(R10), R11    \
	VDUP  R11, free

// PUSH stores the lanes of V0 to V3 in which alive is not 0. NEON can neither
// pack lanes together nor gather a bit from each. So every live lane adds its
// weight from V25 to a sum, whose low byte selects a row of packingOrders for
// VTBL, and whose next byte is the distance to advance.
#define PUSH(alive, at) \
	VCMTST alive, alive, V5.S4          \
	VAND   V25.B16, V5.B16, V5.B16      \
	VADDV  V5.S4, V5                    \
	VMOV   V5.S[0], R10                 \
	AND    $0xff, R10, R11              \
	ADD    R7, R11                      \
	FMOVQ  (R11), F5                    \
	VTBL   V5.B16, [V0.B16], V6.B16     \
	FMOVQ  F6, frontier_cols(at)        \
	VTBL   V5.B16, [V1.B16], V6.B16     \
	FMOVQ  F6, frontier_rising(at)      \
	VTBL   V5.B16, [V2.B16], V6.B16     \
	FMOVQ  F6, frontier_falling(at)     \
	VTBL   V5.B16, [V3.B16], V6.B16     \
	FMOVQ  F6, frontier_untried(at)     \
	ADD    R10>>8, at

// The frame holds a VIEW of each later row: 48 bytes for each of 32.
//
// func stepNEON(parents, children *frontier, ahead *outlook, first int)
TEXT ·stepNEON(SB), 0, $1536-32
	MOVD parents+0(FP), R0
	MOVD children+8(FP), R1
	MOVD ahead+16(FP), R2
	MOVD first+24(FP), R3
	MOVD frontier_len(R0), R4
	MOVD frontier_len(R1), R6
	ADD  R3<<2, R0, R3
	ADD  R4<<2, R0, R4
	MOVD R3, R5
	ADD  R6<<2, R1, R6
	MOVD $·packingOrders(SB), R7

	MOVD  outlook_own+rowView_rising(R2), R11
	VDUP  R11, V16.S4
	MOVD  outlook_own+rowView_falling(R2), R11
	VDUP  R11, V17.S4
	MOVD  outlook_slide(R2), R11
	VDUP  R11, V19.S4
	NEG   R11, R11
	VDUP  R11, V18.S4
	MOVD  outlook_lift(R2), R11
	VDUP  R11, V26.S4
	ADD   $outlook_next, R2, R10
	VIEW(V20.S4, V21.S4, V22.S4)
	VMOVI $0xff, V23.B16
	VMOVI $0, V24.B16
	VMOVQ $0x0000042000000410, $0x0000048000000440, V25

	MOVD $views-1536(SP), R8
	MOVD R8, R9
	ADD  $outlook_later, R2, R10
	MOVD outlook_len(R2), R13
	CBZ  R13, round

view:
	VIEW(V5.S4, V6.S4, V7.S4)
	VST1.P [V5.S4, V6.S4, V7.S4], 48(R9)
	ADD    $rowView__size, R10
	SUB    $1, R13
	CBNZ   R13, view

round:
	FMOVQ frontier_cols(R3), F0
	FMOVQ frontier_rising(R3), F1
	FMOVQ frontier_falling(R3), F2
	FMOVQ frontier_untried(R3), F3

	// The queen leaves untried. Keep the parents that have more to try. R5
	// never passes R3, so this overwrites only states that have been read.
	VADD V23.S4, V3.S4, V5.S4
	ANDNOT(5, 3, 4)
	VAND V5.B16, V3.B16, V3.B16
	PUSH(V3.S4, R5)

	// Add her to the masks, and slide the window.
	VEOR V4.B16, V0.B16, V0.B16
	SHIFT(16, 4, 5)
	SHIFT(17, 4, 6)
	VORR V5.B16, V1.B16, V1.B16
	VORR V6.B16, V2.B16, V2.B16
	SHIFT(18, 1, 1)
	SHIFT(19, 2, 2)

	// V3 = the free squares of the next row.
	SHIFT(20, 1, 5)
	SHIFT(21, 2, 6)
	VORR V6.B16, V5.B16, V5.B16
	VAND V22.B16, V0.B16, V3.B16
	ANDNOT(5, 3, 3)

	// The later rows, plain or not, see falling in V4.
	SHIFT(26, 2, 4)
	VMOV V0.B16, V8.B16
	VMOV V23.B16, V9.B16
	MOVD R8, R10
	CMP  R9, R10
	BEQ  narrow

row:
	VLD1.P 48(R10), [V5.S4, V6.S4, V7.S4]
	SHIFT(5, 1, 5)
	SHIFT(6, 4, 6)
	VORR   V6.B16, V5.B16, V5.B16
	VAND   V0.B16, V7.B16, V7.B16
	ANDNOT(5, 7, 7)
	ANDNOT(7, 8, 8)
	VUMIN  V7.S4, V9.S4, V9.S4
	CMP    R9, R10
	BNE    row

narrow:
	// If least is a single square, its column is spoken for.
	VADD   V23.S4, V9.S4, V5.S4
	VCMTST V9.S4, V5.S4, V5.S4
	ANDNOT(5, 9, 5)
	ANDNOT(5, 3, 3)

	// If a column is stranded, only the lowest such can be tried.
	VADD  V23.S4, V8.S4, V5.S4
	VCMEQ V24.S4, V8.S4, V6.S4
	ANDNOT(5, 8, 5)
	VORR  V6.B16, V5.B16, V5.B16
	VAND  V5.B16, V3.B16, V3.B16

	// A child is alive if neither untried nor least is 0.
	VUMIN V3.S4, V9.S4, V9.S4
	PUSH(V9.S4, R6)

	ADD $16, R3
	CMP R4, R3
	BLO round

	SUB  R0, R5
	SUB  R1, R6
	LSR  $2, R5
	LSR  $2, R6
	MOVD R5, frontier_len(R0)
	MOVD R6, frontier_len(R1)
	RET
