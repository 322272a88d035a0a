package boardview

import (
	"math"
	"time"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

const (
	quarterTurnTime = 480 * time.Millisecond
	visitTime       = 3 * time.Second
)

// A spin is a board turning or flipping into its place.
type spin struct {
	control.Tween
	symmetry engine.Symmetry
	// visiting takes the board to its image and back, where otherwise it arrives.
	visiting bool
}

// Spin shows the present scene arriving by some quarter turns, or by engine.Reflection.
func (m *Motion) Spin(symmetry engine.Symmetry) {
	m.moving.Stop()
	m.spin.symmetry, m.spin.visiting = symmetry, false
	m.spin.Start(quarterTurnTime*time.Duration(max(1, symmetry%engine.Reflection)), m.Repaint)
}

// Visit shows the board turning or flipping into its image under any symmetry,
// resting there, and coming back.
func (m *Motion) Visit(symmetry engine.Symmetry) {
	m.moving.Stop()
	m.spin.symmetry, m.spin.visiting = symmetry, true
	m.spin.Start(visitTime, m.Repaint)
}

// away returns how far the board is from its place, from 0 to 1, and the quarter
// turns that the whole way takes.
func (s *spin) away() (share, quarters float64) {
	if !s.visiting {
		return 1 - control.EaseInOut(s.Done()), -float64(s.symmetry)
	}
	const wait, way = 0.1, 0.28 // the last queen is seen in her place before the board leaves
	share = control.EaseInOut(min(max(min(s.Done()-wait, 1-s.Done())/way, 0), 1))
	return share, math.Remainder(float64(s.symmetry), 4)
}

// pose maps the board's final place to where it is now, around a centre.
func (s *spin) pose(center paint.Point) paint.Pose {
	share, quarters := s.away()
	sin, cos := math.Sincos(share * quarters * math.Pi / 2)
	shrink := math.Abs(sin) + math.Abs(cos) // keeps the corners inside
	xx, xy, yx, yy := cos/shrink, -sin/shrink, sin/shrink, cos/shrink
	if s.symmetry >= engine.Reflection {
		// A flip squeezes the board across its axis. Each quarter turn after the
		// reflection turns that axis by an eighth.
		y, x := math.Sincos(float64(s.symmetry-engine.Reflection) * math.Pi / 4)
		squeeze := 1 - math.Cos(math.Pi*share)
		xx, xy, yx, yy = 1-squeeze*x*x, -squeeze*x*y, -squeeze*x*y, 1-squeeze*y*y
	}
	return func(p paint.Point) paint.Point {
		x, y := p.X-center.X, p.Y-center.Y
		return paint.Point{X: center.X + xx*x + xy*y, Y: center.Y + yx*x + yy*y}
	}
}

// draw turns the squares and their signs. The queens ride on them, upright.
func (s *spin) draw(p picture.Painter) {
	p.DrawLabels()
	posed, pose := p, s.pose(p.Bounds().Center())
	posed.Surface, posed.Colors = paint.Posed(p.Surface.(paint.Screen), pose), s.palette(p)
	posed.DrawSquares()
	posed.DrawSigns()
	for queen := range p.Board.Queens.All() {
		p.DrawQueen(queen, pose.Move(p.Box(queen)), 1)
	}
}

// palette hides that a quarter turn or a flip of an even board would swap its
// light and dark squares: they trade colours while the board moves fastest.
func (s *spin) palette(p picture.Painter) *style.Palette {
	const halfTurn = 2 * engine.QuarterTurn
	if p.Board.Size%2 == 1 || s.symmetry == halfTurn || s.visiting {
		return p.Colors
	}
	colors, final := *p.Colors, p.Colors.Board.Free
	traded := min(max((s.Done()-0.44)/0.12, 0), 1)
	colors.Board.Free.Light = paint.Mix(final.Dark, final.Light, traded)
	colors.Board.Free.Dark = paint.Mix(final.Light, final.Dark, traded)
	return &colors
}
