package search

import "math/bits"

// dice are the SplitMix64 generator. It is short enough to copy into the C++ and
// Python programs on show, so that with one seed they take the very same steps.
type dice uint64

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to limit-1.
func (d *dice) below(limit int) int { return int(d.roll() % uint64(limit)) }

// throw returns a number that is at least 0 and less than 1.
func (d *dice) throw() float64 { return float64(d.roll()>>11) / (1 << 53) }

// anyOf returns the position of a random bit of a set that is not empty.
func (d *dice) anyOf(set uint64) int {
	for range d.below(bits.OnesCount64(set)) {
		set &= set - 1
	}
	return bits.TrailingZeros64(set)
}
