#include "go_asm.h"
#include "textflag.h"

// stepAVX512 is stepModel for 16 states at a time; read that first. Operands
// go from left to right, so "VPANDND a, b, c" means c = a &^ b.
//
//	SI  parents     AX  next parent to read     R8  where a kept parent goes
//	DI  children    CX  end of the parents      R9  where a child goes
//	DX  ahead       R11 a later row             R14, R15  end of the plain ones, and of all
//	R12 the number of plain rows                R13 nonzero if the window moves
//	Z0  cols        Z1  rising     Z2  falling     Z3  untried     Z4  queen
//	Z8  stranded    Z9  least      Z7  falling, lifted         Z5, Z6, Z13  scratch

// As VPTERNLOGD's truth table, this makes "a, b, c" mean c = a &^ (b | c).
#define UNLESS_EITHER $0x02

// PUSH stores the lanes of Z0 to Z3 that K1 marks as live. VPCOMPRESSD packs their
// numbers together, and each VPERMD follows that order, at half the cost of another
// VPCOMPRESSD. All 16 lanes are stored, but the write position advances only past
// the live ones.
#define PUSH(to, at) \
	VMOVDQA32   Z12, Z13                        \
	VPCOMPRESSD Z12, K1, Z13                    \
	VPERMD      Z0, Z13, Z5                     \
	VMOVDQU32   Z5, frontier_cols(to)(at*4)     \
	VPERMD      Z1, Z13, Z5                     \
	VMOVDQU32   Z5, frontier_rising(to)(at*4)   \
	VPERMD      Z2, Z13, Z5                     \
	VMOVDQU32   Z5, frontier_falling(to)(at*4)  \
	VPERMD      Z3, Z13, Z5                     \
	VMOVDQU32   Z5, frontier_untried(to)(at*4)  \
	KMOVW       K1, BX                          \
	POPCNTL     BX, BX                          \
	ADDQ        BX, at

// So many plain rows keep their shifts in Z14 to Z31. Any more count as other rows.
#define MOST_PLAIN 9

#define LOAD_PLAIN(i, up, down) \
	VPBROADCASTD outlook_later+i*rowView__size+rowView_rising(DX), up \
	VPBROADCASTD outlook_later+i*rowView__size+rowView_falling(DX), down

#define PLAIN(i, up, down) \
	CMPQ       R12, $i                   \
	JEQ        others                    \
	VPSRLVD    up, Z1, Z5                \
	VPSRLVD    down, Z7, Z6              \
	VPTERNLOGD UNLESS_EITHER, Z0, Z6, Z5 \
	VPANDND    Z8, Z5, Z8                \
	VPMINUD    Z5, Z9, Z9

DATA laneNumbers<>+0(SB)/8, $0x0706050403020100
DATA laneNumbers<>+8(SB)/8, $0x0f0e0d0c0b0a0908
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $16

// func stepAVX512(parents, children *frontier, ahead *outlook, first int)
TEXT ·stepAVX512(SB), NOSPLIT, $0-32
	MOVQ parents+0(FP), SI
	MOVQ children+8(FP), DI
	MOVQ ahead+16(FP), DX
	MOVQ first+24(FP), AX
	MOVQ frontier_len(SI), CX
	MOVQ AX, R8
	MOVQ frontier_len(DI), R9

	MOVQ    outlook_slide(DX), R13
	ORQ     outlook_lift(DX), R13
	MOVQ    $MOST_PLAIN, R12
	CMPQ    outlook_plain(DX), R12
	CMOVQLT outlook_plain(DX), R12

	IMUL3Q $rowView__size, R12, R14
	IMUL3Q $rowView__size, outlook_len(DX), R15
	LEAQ   outlook_later(DX)(R14*1), R14
	LEAQ   outlook_later(DX)(R15*1), R15

	// The same in every lane: the next row's free, -1, and the plain rows' shifts. Z12 numbers the lanes.
	VPBROADCASTD outlook_next+rowView_free(DX), Z10
	MOVL         $-1, BX
	VPBROADCASTD BX, Z11
	VPMOVZXBD    laneNumbers<>(SB), Z12
	LOAD_PLAIN(0, Z14, Z15)
	LOAD_PLAIN(1, Z16, Z17)
	LOAD_PLAIN(2, Z18, Z19)
	LOAD_PLAIN(3, Z20, Z21)
	LOAD_PLAIN(4, Z22, Z23)
	LOAD_PLAIN(5, Z24, Z25)
	LOAD_PLAIN(6, Z26, Z27)
	LOAD_PLAIN(7, Z28, Z29)
	LOAD_PLAIN(8, Z30, Z31)

	PCALIGN $32

round:
	VMOVDQU32 frontier_cols(SI)(AX*4), Z0
	VMOVDQU32 frontier_rising(SI)(AX*4), Z1
	VMOVDQU32 frontier_falling(SI)(AX*4), Z2
	VMOVDQU32 frontier_untried(SI)(AX*4), Z3

	// The queen leaves untried. Keep the parents that have more to try. R8
	// never passes AX, so this overwrites only states that have been read.
	VPADDD   Z11, Z3, Z5
	VPANDND  Z3, Z5, Z4
	VPANDD   Z5, Z3, Z3
	VPTESTMD Z3, Z3, K1
	PUSH(SI, R8)

	// Add her to the masks.
	VPXORD Z4, Z0, Z0
	VPSLLD outlook_own+rowView_rising(DX), Z4, Z5
	VPSLLD outlook_own+rowView_falling(DX), Z4, Z6
	VPORD  Z5, Z1, Z1
	VPORD  Z6, Z2, Z2

	VMOVDQA32 Z2, Z7
	TESTQ     R13, R13
	JNE       moveWindow

next:
	// Z3 = the free squares of the next row.
	VPSRLD     outlook_next+rowView_rising(DX), Z1, Z3
	VPSRLD     outlook_next+rowView_falling(DX), Z2, Z6
	VPANDD     Z10, Z0, Z5
	VPTERNLOGD UNLESS_EITHER, Z5, Z6, Z3

	// The later rows: first the plain ones, then the others.
	VMOVDQA32 Z0, Z8
	VMOVDQA32 Z11, Z9
	PLAIN(0, Z14, Z15)
	PLAIN(1, Z16, Z17)
	PLAIN(2, Z18, Z19)
	PLAIN(3, Z20, Z21)
	PLAIN(4, Z22, Z23)
	PLAIN(5, Z24, Z25)
	PLAIN(6, Z26, Z27)
	PLAIN(7, Z28, Z29)
	PLAIN(8, Z30, Z31)

others:
	MOVQ R14, R11
	CMPQ R11, R15
	JEQ  narrow

other:
	VPSRLD      rowView_rising(R11), Z1, Z5
	VPSRLD      rowView_falling(R11), Z7, Z6
	VPSLLD      rowView_beyond(R11), Z6, Z6
	VPANDD.BCST rowView_free(R11), Z0, Z4
	VPTERNLOGD  UNLESS_EITHER, Z4, Z6, Z5
	VPANDND     Z8, Z5, Z8
	VPMINUD     Z5, Z9, Z9
	ADDQ        $rowView__size, R11
	CMPQ        R11, R15
	JNE         other

narrow:
	// If least is a single square, its column is spoken for.
	VPADDD    Z11, Z9, Z5
	VPTESTNMD Z5, Z9, K2
	VPANDND   Z3, Z9, K2, Z3

	// If a column is stranded, only the lowest such can be tried.
	VPADDD   Z11, Z8, Z5
	VPANDND  Z8, Z5, Z5
	VPTESTMD Z8, Z8, K2
	VPANDD   Z5, Z3, K2, Z3

	// A child is alive if neither untried nor least is 0.
	VPMINUD  Z3, Z9, Z9
	VPTESTMD Z9, Z9, K1
	PUSH(DI, R9)

	ADDQ $16, AX
	CMPQ AX, CX
	JLT  round

	MOVQ R8, frontier_len(SI)
	MOVQ R9, frontier_len(DI)
	VZEROUPPER
	RET

moveWindow:
	VPSRLD outlook_slide(DX), Z1, Z1
	VPSLLD outlook_slide(DX), Z2, Z2
	VPSLLD outlook_lift(DX), Z2, Z7
	JMP    next
