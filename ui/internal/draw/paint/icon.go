package paint

// An Icon is strokes of a pen. A stroke lists its corners, x and y in turn.
type Icon [][]float64

// Cross reaches one unit from its origin each way.
var Cross = Icon{{-1, -1, 1, 1}, {-1, 1, 1, -1}}

// Draw paints the icon with its origin at a point. unit is the pixels in one of its units.
func (icon Icon) Draw(s Surface, origin Point, unit, pen float64, c Color) {
	for _, stroke := range icon {
		corner := func(i int) Point { return Point{origin.X + stroke[i]*unit, origin.Y + stroke[i+1]*unit} }
		for i := 2; i < len(stroke); i += 2 {
			s.Line(corner(i-2), corner(i), pen, c)
		}
	}
}
