package control

import (
	"math"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// turn returns the event for turning the wheel down.
func turn(notches float64) *fyne.ScrollEvent {
	return &fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, float32(-notches*notchOn(runtime.GOOS)))}
}

func drag(from, to fyne.Position) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)}
}

func TestFractionsOfANotchAddUp(t *testing.T) {
	for _, parts := range []int{1, 3, 10, 20, 120} {
		for _, want := range []int{-2, 1, 5} {
			var wheel Wheel
			got := 0
			for range parts {
				got += wheel.Notches(turn(float64(want) / float64(parts)))
			}
			if got != want {
				t.Errorf("%d notches in %d parts make %d", want, parts, got)
			}
		}
	}
}

func TestAWholeNotchBackIsNotSwallowedByAFractionForward(t *testing.T) {
	var wheel Wheel
	if forward, back := wheel.Notches(turn(0.9)), wheel.Notches(turn(-1)); forward != 0 || back != -1 {
		t.Errorf("got %d and %d", forward, back)
	}
}

// rows is a list whose rows are 20 pixels high.
type rows int

func (r rows) Grid(c style.Canvas) Grid {
	viewport := paint.Box{W: c.Area.W - ScrollBar, H: c.Area.H}
	return Grid{Count: int(r), PerLine: 1, Viewport: viewport, Pitch: paint.Point{X: viewport.W, Y: 20}}
}

func (rows) DrawTile(style.Canvas, paint.Box, int, bool) {}

// A list shows ten rows, and notes what it is asked for.
type list struct {
	*Tiles
	choices []int
	opened  int
}

func newList(count int) *list {
	l := &list{}
	l.Tiles = NewTiles(TileActions{
		Choose: func(i, _ int) {
			l.choices = append(l.choices, i)
			l.Showing(rows(count), i)
		},
		Scrolled: func() {},
		Open:     func() { l.opened++ },
	})
	l.Showing(rows(count), -1).Resize(fyne.NewSize(100, 200))
	return l
}

func TestTheThumbFollowsThePointerFromWhereverItIsGripped(t *testing.T) {
	test.NewTempApp(t)
	rapid.Check(t, func(t *rapid.T) {
		// Ten rows of forty: the thumb is 50 pixels long, and moves 5 for a row.
		l, start := newList(40), rapid.IntRange(0, 30).Draw(t, "start")
		l.scrollTo(float64(start), false)
		at := fyne.NewPos(95, float32(5*start+rapid.IntRange(0, 49).Draw(t, "grip")))
		l.Tapped(&fyne.PointEvent{Position: at})
		want := float64(start)
		for _, by := range rapid.SliceOfN(rapid.IntRange(-90, 90), 1, 5).Draw(t, "moves") {
			to := at.AddXY(-30, float32(by)) // the pointer may stray from the bar
			l.Dragged(drag(at, to))
			at, want = to, want+float64(by)/5
			if got := l.Grid().offset; math.Abs(got-min(max(want, 0), 30)) > 1e-6 || l.choices != nil {
				t.Fatalf("the list is at %v, not %v, and %v are chosen", got, want, l.choices)
			}
		}
	})
}

func TestTheBarReachesTheEndOfAHugeList(t *testing.T) {
	test.NewTempApp(t)
	l := newList(14_772_512)
	test.TapAt(l, fyne.NewPos(95, 199))
	if _, end := l.Grid().InSight(); end != 14_772_512 {
		t.Errorf("the rows end at %d", end)
	}
}

func TestSmallTurnsScrollTilesByTheirSum(t *testing.T) {
	test.NewTempApp(t)
	l := newList(40)
	for range 20 {
		l.Scrolled(turn(0.125))
	}
	if got := l.FirstInSight(); got != 2 {
		t.Errorf("two and a half notches lead to row %d", got)
	}
}

func TestADragOverTilesIsOneClickAndTwoClicksOpen(t *testing.T) {
	test.NewTempApp(t)
	l := newList(40)
	l.Dragged(drag(fyne.NewPos(40, 39), fyne.NewPos(40, 42)))
	l.Dragged(drag(fyne.NewPos(40, 42), fyne.NewPos(95, 150)))
	l.DragEnd()
	l.clicks.when = time.Now().Add(time.Hour) // however slow this test is
	test.TapAt(l, fyne.NewPos(41, 38))
	if len(l.choices) != 1 || l.choices[0] != 1 || l.opened != 1 || l.FirstInSight() != 0 {
		t.Errorf("%v are chosen, %d opened, and row %d is first", l.choices, l.opened, l.FirstInSight())
	}
}

func TestOnlyQuickClicksInOnePlaceCountTogether(t *testing.T) {
	var counter clicks
	for i, click := range []struct {
		x          float32
		when, want int
	}{{10, 0, 1}, {12, 200, 2}, {12, 400, 3}, {12, 1400, 1}, {40, 1500, 1}} {
		if got := counter.add(fyne.NewPos(click.x, 0), time.UnixMilli(int64(click.when))); got != click.want {
			t.Errorf("click %d counts as %d", i, got)
		}
	}
}

func TestASlidersHandleDoesNotJumpWhenGripped(t *testing.T) {
	test.NewTempApp(t)
	var s *Slider
	s = NewSlider(func(to int64) { s.Showing(to, 1000) })
	s.Showing(500, 1000).Resize(fyne.NewSize(124, 30)) // ten to a pixel, with the handle at 62
	for _, step := range []struct {
		gesture func()
		want    int64
	}{
		{func() { test.TapAt(s, fyne.NewPos(68, 15)) }, 500},
		{func() { s.Dragged(drag(fyne.NewPos(68, 15), fyne.NewPos(71, 15))) }, 530},
		{s.DragEnd, 530},
		{func() { test.TapAt(s, fyne.NewPos(22, 15)) }, 100},
		{func() { s.Scrolled(turn(2)) }, 102},
		{func() { s.Scrolled(turn(-500)) }, 0},
	} {
		if step.gesture(); s.value != step.want {
			t.Errorf("the value is %d, not %d", s.value, step.want)
		}
	}
}

func TestATileRevealedBeforeTheLayoutIsInSightAfterIt(t *testing.T) {
	test.NewTempApp(t)
	for tile, first := range map[int]int{5: 0, 50: 41} {
		tiles := NewTiles(TileActions{}).Showing(rows(100), tile)
		tiles.Reveal(tile)
		tiles.Resize(fyne.NewSize(100, 200))
		if got := tiles.FirstInSight(); got != first {
			t.Errorf("tile %d: the list starts at %d, want %d", tile, got, first)
		}
	}
}
