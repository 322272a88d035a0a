package boardview

import (
	"math"
	"reflect"
	"slices"
	"time"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
)

const (
	moveTime = 190 * time.Millisecond
	winTime  = 1700 * time.Millisecond
	// dropHeight is a share of a square.
	dropHeight = 0.3
)

// A Motion holds a board's scene, and moves the queens from the scene before.
// The scene is always the present one, so nothing waits for a movement to end.
type Motion struct {
	Scene   picture.Scene
	Repaint func()

	// origins are where the queens that slide come from.
	origins         map[engine.Square]engine.Square
	dropped, lifted engine.Squares
	moving, winning control.Tween
	spin            spin
}

// Jump shows a scene at once.
func (m *Motion) Jump(scene picture.Scene) {
	if reflect.DeepEqual(&scene, &m.Scene) {
		return
	}
	if scene.Board != m.Scene.Board {
		m.moving.Stop()
		m.winning.Stop()
		m.spin.Stop()
	}
	m.Scene = scene
	m.Repaint()
}

// MoveTo shows a scene, to which the queens drop, lift and slide.
func (m *Motion) MoveTo(scene picture.Scene) {
	before := m.Scene.Board
	m.Jump(scene)
	if before.Size == scene.Board.Size && before.Queens != scene.Board.Queens {
		m.compare(&before.Queens, &scene.Board.Queens)
		m.moving.Start(moveTime, m.Repaint)
	}
}

// compare lets a queen slide if she is the only one to move, or stays in her row.
func (m *Motion) compare(before, after *engine.Squares) {
	for row := range after {
		m.dropped[row], m.lifted[row] = after[row]&^before[row], before[row]&^after[row]
	}
	arrivals, departures := slices.Collect(m.dropped.All()), slices.Collect(m.lifted.All())
	m.origins = map[engine.Square]engine.Square{}
	for _, to := range arrivals {
		for _, from := range departures {
			alone := len(arrivals) == 1 && len(departures) == 1
			if m.lifted.Has(from) && m.dropped.Has(to) && (alone || from.Row == to.Row) {
				m.origins[to] = from
				m.lifted.Set(from, false)
				m.dropped.Set(to, false)
			}
		}
	}
}

// Settle ends the queens' movement at once.
func (m *Motion) Settle() { m.moving.Stop() }

// Celebrate makes the queens jump in a wave.
func (m *Motion) Celebrate() { m.winning.Start(winTime, m.Repaint) }

// Draw paints the board as it is at this moment. under, if set, paints between
// the squares and the queens.
func (m *Motion) Draw(p picture.Painter, under func()) {
	if m.spin.Running() {
		m.spin.draw(p)
		return
	}
	p.DrawLabels()
	p.DrawSquares()
	if m.winning.Running() {
		m.drawGlow(p)
	}
	p.DrawSigns()
	if under != nil {
		under()
	}
	done := control.EaseOut(m.moving.Done())
	if m.moving.Running() {
		for queen := range m.lifted.All() {
			box := p.Box(queen)
			p.DrawQueen(queen, box.Moved(0, -done*dropHeight*box.H), 1-done)
		}
	}
	for queen := range p.Board.Queens.All() {
		box, opacity := p.Box(queen), 1.0
		if from, slides := m.origins[queen]; slides {
			start := p.Box(from)
			box = box.Moved((start.X-box.X)*(1-done), (start.Y-box.Y)*(1-done))
		} else if m.dropped.Has(queen) {
			box, opacity = box.Moved(0, (done-1)*dropHeight*box.H), min(1, 0.3+done)
		}
		box.Y -= m.wave(p, queen) * dropHeight * box.H
		p.DrawQueen(queen, box, opacity)
	}
}

// wave returns how high the wave of a win stands on a square, from 0 to 1. It
// crosses the board from the top left corner.
func (m *Motion) wave(p picture.Painter, s engine.Square) float64 {
	const width = 0.4
	distance := float64(s.Row+s.Col) / float64(2*p.Board.Size)
	phase := (m.winning.Done()*(1+width) - distance) / width
	if phase <= 0 || phase >= 1 {
		return 0
	}
	return math.Sin(math.Pi * phase)
}

// drawGlow gilds the squares under the wave, and sends sparks out from each queen.
func (m *Motion) drawGlow(p picture.Painter) {
	gold := p.Colors.Board.Gold
	for row := range p.Board.Size {
		for col := range p.Board.Size {
			s := engine.Square{Row: row, Col: col}
			if height := m.wave(p, s); height > 0 {
				p.FillSquare(s, paint.Mix(p.ColorOf(s), gold, 0.7*height))
			}
		}
	}
	const sparks = 10
	for queen := range p.Board.Queens.All() {
		box, height := p.Box(queen), m.wave(p, queen)
		for i := 0; i < sparks && height > 0; i++ {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
			at := func(distance float64) paint.Point {
				return paint.Point{X: box.Center().X + cos*distance*box.W, Y: box.Center().Y + sin*distance*box.W}
			}
			color := paint.Fade(p.Colors.Board.Queen.Outline, height)
			p.Line(at(0.45+0.15*height), at(0.45+0.4*height), p.Pen(0.05), color)
		}
	}
}
