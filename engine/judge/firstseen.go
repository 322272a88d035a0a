package judge

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"

	"queens/engine"
)

// A firstSeen remembers which board first gave each solution, by its key.
//
// Most programs print their solutions in ascending order, where none can be a
// repeat. So keys are only listed until one is out of order, and hashed from then on.
type firstSeen struct {
	keys    []byte // one after another
	listed  []listedKey
	last    []byte
	numbers map[string]int // nil while the keys ascend
}

type listedKey struct{ keyLength, number int32 }

// reserve makes room for so many solutions of a size, as growing would take several times that.
func (r *firstSeen) reserve(solutions, size int) {
	const most = 64 << 20
	r.keys = slices.Grow(r.keys, min(solutions*size, most))
	r.listed = slices.Grow(r.listed, solutions)
}

// add returns the number of the earlier board with the key, or 0 and remembers this one.
func (r *firstSeen) add(key []byte, number int) (earlier int) {
	if r.numbers == nil && bytes.Compare(key, r.last) > 0 {
		r.keys, r.listed = append(r.keys, key...), append(r.listed, listedKey{int32(len(key)), int32(number)})
		r.last = r.keys[len(r.keys)-len(key):]
		return 0
	}
	if earlier = r.numberOf(key); earlier == 0 {
		r.numbers[string(key)] = number
	}
	return earlier
}

// numberOf returns 0 for a key that no board has given.
func (r *firstSeen) numberOf(key []byte) int {
	if r.numbers == nil {
		numbers, keys := make(map[string]int, len(r.listed)), string(r.keys)
		for _, l := range r.listed {
			numbers[keys[:l.keyLength]], keys = int(l.number), keys[l.keyLength:]
		}
		*r = firstSeen{numbers: numbers}
	}
	return r.numbers[string(key)]
}

// all yields the solutions, in no order.
func (r *firstSeen) all() iter.Seq[engine.Placement] {
	r.numberOf(nil) // hashes those that are only listed
	return func(yield func(engine.Placement) bool) {
		for key := range r.numbers {
			if !yield(solutionOf([]byte(key))) {
				return
			}
		}
	}
}

// solutionOf undoes Audit.keyOf.
func solutionOf(key []byte) (solution engine.Placement) {
	for len(key) > 0 {
		col, length := binary.Uvarint(key)
		solution = append(solution, engine.Column(col))
		key = key[length:]
	}
	return solution
}
