package search

import (
	"math/bits"

	"queens/engine"
)

// lookAhead is backtracking as a constraint solver does it. Each open row has a
// domain, its free squares, and each queen narrows the domains at once. If that
// empties one she is lifted, however far off its row is. The three algorithms
// differ only in how they choose a row and how much they infer.
type lookAhead struct {
	*tracer
	strategy
	levels []domains // one for each number of queens placed
	// removed is what the latest inference took out, and against the row that it was compared with.
	removed []uint64
	against int
	queue   []arc
}

type strategy struct {
	chooseRow func(*domains) (row, looked int)
	// infer, if set, narrows the domains further.
	infer func(*lookAhead, *domains)
}

// domains are the free squares of the open rows, a bit for each.
// fewestChoices keeps them for the columns too.
type domains struct {
	open uint64 // a bit for each row without a queen
	free []uint64
}

func lookingAhead(topic string, order Order, how strategy) definition {
	build := func(t *tracer) machine { return newLookAhead(t, how) }
	return definition{build: build, Traits: Traits{
		Topic: topic, Family: LookingAhead, Shows: ShowsCode | ShowsTree | ShowsDomains,
		Keeps: ByCalls, Call: "fill(%d, …)", Order: order, Prunes: PrunesAhead,
	}}
}

func newLookAhead(t *tracer, how strategy) *lookAhead {
	s := &lookAhead{tracer: t, strategy: how, levels: make([]domains, len(t.tree.PerLevel)+1)}
	s.removed = make([]uint64, t.n)
	for i := range s.levels {
		s.levels[i].free = make([]uint64, t.n)
	}
	for row := t.top(); row < t.n; row = t.below(row) {
		s.levels[0].open |= 1 << row
		s.levels[0].free[row] = t.allowed[row]
	}
	return s
}

func (s *lookAhead) run() { s.fill(0) }

func (s *lookAhead) fill(depth int) {
	here := &s.levels[depth]
	if here.open == 0 {
		s.solution(Found)
		return
	}
	row, looked := s.chooseRow(here)
	s.work(looked)
	for rest := here.free[row]; rest != 0; rest &= rest - 1 {
		if col := bits.TrailingZeros64(rest); s.try(row, col, true) {
			s.placed(row, col)
			left := &s.levels[depth+1]
			s.checkForward(left, here, engine.Square{Row: row, Col: col})
			if s.infer != nil {
				s.infer(s, left)
			}
			if left.emptyRow() == Blank {
				s.fill(depth + 1)
			}
			s.lifted(row, col)
		}
	}
}

// emptyRow returns the topmost open row with no free square, or Blank.
func (d *domains) emptyRow() int {
	for open := d.open; open != 0; open &= open - 1 {
		if row := bits.TrailingZeros64(open); d.free[row] == 0 {
			return row
		}
	}
	return Blank
}

// sizes shows how many free squares each open row has.
func (d *domains) sizes(name string) Strip {
	strip := Strip{Name: name, Cells: blanks(len(d.free)), Cursor: Blank}
	for row, free := range d.free {
		if d.open>>row&1 != 0 {
			strip.Cells[row] = bits.OnesCount64(free)
		}
	}
	return strip
}
