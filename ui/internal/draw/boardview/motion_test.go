package boardview

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"queens/engine"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/testkit/golden"
)

func sceneOf(queens ...engine.Column) picture.Scene {
	board := engine.Placement(queens).Board()
	return picture.Scene{Board: board, Solved: board.IsSolved()}
}

// Each movement is stopped part of the way, and painted beside the others.
func TestMovementsLookRight(t *testing.T) {
	test.NewTempApp(t)
	const side = 240
	solved := sceneOf(1, 3, 0, 2)
	movements := []func(*Motion){
		func(m *Motion) { // one queen slides, one is lifted and one drops
			m.Jump(sceneOf(0, 3, -1, -1))
			m.MoveTo(sceneOf(3, -1, -1, 1))
			m.moving.Left = 0.8
		},
		func(m *Motion) {
			m.Jump(solved)
			m.Spin(engine.QuarterTurn)
			m.spin.Left = 0.35
		},
		func(m *Motion) {
			m.Jump(solved)
			m.Spin(engine.Reflection)
			m.spin.Left = 0.35
		},
		func(m *Motion) {
			m.Jump(solved)
			m.Celebrate()
			m.winning.Left = 0.65
		},
	}
	strip := paint.NewRaster(side*len(movements), side)
	strip.Fill(strip.Area(), 0, style.Light.Background)
	for i, movement := range movements {
		m := &Motion{Repaint: func() {}}
		movement(m)
		area := paint.Box{X: float64(i * side), W: side, H: side}
		c := style.Canvas{Surface: strip, Area: area, Unit: 1, Colors: style.Light}
		m.Draw(PainterOf(c, &m.Scene), nil)
	}
	golden.Check(t, "movements", strip)
}

func TestNothingMovesWithMotionOff(t *testing.T) {
	test.NewTempApp(t)
	defer style.Use(style.Current())
	style.Use(style.Look{Colors: style.Light, Zoom: 1, Scale: 1, Still: true})
	m := &Motion{Repaint: func() {}}
	m.Jump(sceneOf(0, -1))
	m.MoveTo(sceneOf(1, -1))
	m.Spin(engine.Reflection)
	m.Celebrate()
	if m.moving != (control.Tween{}) || m.spin.Tween != (control.Tween{}) || m.winning != (control.Tween{}) {
		t.Error("an animation was started")
	}
}
