package engine

import "slices"

// A Symmetry is one of the eight ways to lay a square board onto itself: an
// optional left-right reflection, followed by up to three clockwise quarter turns.
type Symmetry uint8

// The other symmetries are the values between these; all are below SymmetryCount.
const (
	Identity    Symmetry = 0
	QuarterTurn Symmetry = 1
	Reflection  Symmetry = 4

	SymmetryCount Symmetry = 8
)

// Apply returns where the symmetry takes s on a board of the given size.
func (sym Symmetry) Apply(s Square, size int) Square {
	if sym >= Reflection {
		s.Col = size - 1 - s.Col
	}
	for range sym % Reflection {
		s = Square{Row: s.Col, Col: size - 1 - s.Row}
	}
	return s
}

// Transformed returns the image of the board under sym.
func (b *Board) Transformed(sym Symmetry) Board {
	image := Board{Size: b.Size}
	for s := range b.Queens.All() {
		image.Queens.Set(sym.Apply(s, b.Size), true)
	}
	for s := range b.Blocked.All() {
		image.Blocked.Set(sym.Apply(s, b.Size), true)
	}
	return image
}

// Transformed returns the image of the solution p under sym.
func (p Placement) Transformed(sym Symmetry) Placement {
	image := make(Placement, len(p))
	p.transformInto(image, sym)
	return image
}

func (p Placement) transformInto(image Placement, sym Symmetry) {
	for row, col := range p {
		s := sym.Apply(Square{row, int(col)}, len(p))
		image[s.Row] = Column(s.Col)
	}
}

// Class returns the different images of the completion p that the board
// admits, p included, in ascending order.
func (b *Board) Class(p Placement) []Placement {
	var class []Placement
	for sym := range SymmetryCount {
		if image := p.Transformed(sym); b.Admits(image) {
			class = append(class, image)
		}
	}
	slices.SortFunc(class, slices.Compare)
	return slices.CompactFunc(class, slices.Equal)
}

// LeadsClass reports whether the completion p is the smallest of its images
// that the board admits. Exactly one completion of each symmetry class does.
func (b *Board) LeadsClass(p Placement) bool {
	var buffer [MaxSize]Column
	image := Placement(buffer[:len(p)])
	for sym := QuarterTurn; sym < SymmetryCount; sym++ {
		p.transformInto(image, sym)
		if slices.Compare(image, p) < 0 && b.Admits(image) {
			return false
		}
	}
	return true
}
