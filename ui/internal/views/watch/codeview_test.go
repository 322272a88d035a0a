package watch

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/engine/search"
	"queens/ui/internal/words/program"
)

// pointOn returns a point at some distance from the left of a line that is in sight.
func (v *codeView) pointOn(line int, x float32) fyne.PointEvent {
	_, pitch, rows := v.measure(v.Canvas())
	return fyne.PointEvent{Position: fyne.NewPos(x, float32((float64(line-v.first(rows))+0.5)*pitch))}
}

// drag sends what Fyne does for a press, a move and a release.
func (v *codeView) drag(from, to fyne.PointEvent) {
	v.MouseDown(&desktop.MouseEvent{PointEvent: from, Button: desktop.MouseButtonPrimary})
	if from != to {
		moved := to.Position.Subtract(from.Position)
		v.Dragged(&fyne.DragEvent{PointEvent: to, Dragged: fyne.NewDelta(moved.X, moved.Y)})
		v.DragEnd()
	} else {
		v.Tapped(&to)
	}
}

func TestOnlyTheGutterSetsABreakpoint(t *testing.T) {
	s := newScreen(t, search.Default)
	code := s.search.code.code
	top, bar := code.top, code.Size().Width-8
	code.drag(code.pointOn(top+3, 120), code.pointOn(top+3, 120))
	code.drag(code.pointOn(top+6, bar), code.pointOn(top+2, bar))
	if s.model.Code.Breakpoints != 0 || code.top >= top {
		t.Fatalf("the breakpoints are %q, and the bar went from line %d to %d", s.model.Code.Breakpoints, top, code.top)
	}
	code.drag(code.pointOn(code.top+8, 12), code.pointOn(code.top+8, 13)) // a click that slips
	if s.model.Code.Breakpoints == 0 {
		t.Error("the gutter set none")
	}
}

func TestSelectedLinesAreCopied(t *testing.T) {
	s := newScreen(t, search.Default)
	var copied string
	s.host.CopyText = func(text string) { copied = text }
	code := s.search.code.code
	code.drag(code.pointOn(code.top+1, 200), code.pointOn(code.top, 100))
	code.Edit(&fyne.ShortcutCopy{})
	if copied != "bool safe(int row, int col) {\n  for (int r = 1; r < row; r++) {\n" {
		t.Errorf("it copied %q", copied)
	}
}

func TestFractionsOfANotchAddUp(t *testing.T) {
	s := newScreen(t, search.Default)
	code := s.search.code.code
	top := code.top
	for range 20 {
		code.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 1)})
		s.search.board.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -1.25)})
	}
	if moved := top - code.top; moved < 1 || moved > 6 {
		t.Errorf("the code moved by %d lines", moved)
	}
	s.Await("a beat", s.model.Playback.HasPast)
}

func TestUsingALoopShowsTheLoop(t *testing.T) {
	s := newScreen(t, "stack")
	s.model.ShowTwin()
	s.Await("the twin", func() bool { return s.model.Playback.Snapshot.Algorithm == "stack-calls" })
	s.runTo(search.ActClash)
	s.model.ShowTwin()
	playback := &s.model.Playback
	s.Await("the loop", func() bool { return playback.Snapshot.Algorithm == "stack" && !playback.Running() })
	code := s.search.code.code
	first, rows := int(code.track().Offset), int(code.track().InSight)
	inSight := program.Listing{Lines: code.lines[first : first+rows]}.Source()
	if !strings.Contains(inSight, "while (true)") || !strings.Contains(inSight, "backtrack();") {
		t.Errorf("the code shows\n%s", inSight)
	}
}
