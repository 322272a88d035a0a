package judge

import "math/bits"

// markSpacing is the most entries that a look-up passes over.
const markSpacing = 256

// A lineIndex is a list of line numbers that never fall. Entry i sets the bit
// at i plus its line, so it costs a bit for each entry and a bit for each line.
type lineIndex struct {
	bits   []uint64
	marks  []int // the bit of every markSpacing-th entry
	length int
}

func (x *lineIndex) add(line int) {
	bit := x.length + line
	for bit/64 >= len(x.bits) {
		x.bits = append(x.bits, 0)
	}
	x.bits[bit/64] |= 1 << (bit % 64)
	if x.length%markSpacing == 0 {
		x.marks = append(x.marks, bit)
	}
	x.length++
}

func (x *lineIndex) at(i int) int {
	fromMark := lineCursor{lineIndex: x, passed: i - i%markSpacing, bit: x.marks[i/markSpacing]}
	return fromMark.at(i)
}

// A lineCursor reads a lineIndex in order, in constant time for each entry.
type lineCursor struct {
	*lineIndex
	passed, bit int // how many entries it has read, and where the next one's search begins
}

// at returns entry i, which must not be before the last one asked for.
func (c *lineCursor) at(i int) int {
	for ; c.passed <= i; c.passed++ {
		for c.bits[c.bit/64]>>(c.bit%64) == 0 {
			c.bit += 64 - c.bit%64
		}
		c.bit += bits.TrailingZeros64(c.bits[c.bit/64]>>(c.bit%64)) + 1
	}
	return c.bit - 1 - i
}
