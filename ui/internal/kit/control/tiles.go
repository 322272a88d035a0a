package control

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

const scrollTime = 160 * time.Millisecond

// A TileSource is a list to show as tiles.
type TileSource interface {
	// Grid arranges the tiles on a canvas, without painting.
	Grid(c style.Canvas) Grid
	// DrawTile paints the tile with the given index.
	DrawTile(c style.Canvas, box paint.Box, i int, pointed bool)
}

// A Framer is a TileSource that also paints around its tiles, such as headings.
type Framer interface {
	DrawFrame(c style.Canvas, grid Grid)
}

// Tiles show a list of any length, painting only what is in sight. Fyne's own
// lists scroll by a float32, which breaks past 167,000 rows.
type Tiles struct {
	Interactive
	source  TileSource
	actions TileActions

	// The list scrolls from one offset to another, in lines.
	from, to  float64
	scrolling Tween
	clicks    clicks
	scroller  Scroller
	chosen    int
	// awaited is a tile that was asked for before the list had any room.
	awaited *int
}

// TileActions are what the gestures on tiles ask for.
type TileActions struct {
	// Choose gets an index, and the way that the keyboard was going (0 for a click).
	Choose func(i, direction int)
	// Scrolled is called when other tiles come into sight.
	Scrolled func()
	// Open, if set, is called for a double click, whose first click has chosen the tile.
	Open func()
}

// NewTiles returns an empty list.
func NewTiles(actions TileActions) *Tiles {
	t := &Tiles{actions: actions}
	t.Extend(t, t.draw)
	t.PartAt = t.partAt
	return t
}

// Showing sets the list, which is compared by ==, and the index that the arrows start from.
func (t *Tiles) Showing(source TileSource, chosen int) *Tiles {
	if source != t.source || chosen != t.chosen {
		t.source, t.chosen = source, chosen
		t.Refresh()
	}
	return t
}

// Grid returns the arrangement, scrolled as it is now.
func (t *Tiles) Grid() Grid {
	return t.gridAt(t.from + (t.to-t.from)*EaseOut(t.scrolling.Done()))
}

func (t *Tiles) gridAt(offset float64) Grid {
	if t.source == nil {
		return Grid{PerLine: 1, Pitch: paint.Point{X: 1, Y: 1}}
	}
	grid := t.source.Grid(t.Canvas())
	grid.offset = min(max(offset, 0), grid.lastOffset())
	return grid
}

// FirstInSight returns the index of the first tile that shows once scrolling has ended.
func (t *Tiles) FirstInSight() int {
	first, _ := t.gridAt(t.to).InSight()
	return first
}

// Reveal scrolls just enough to bring a tile into sight.
func (t *Tiles) Reveal(i int) {
	if t.Size().IsZero() {
		t.awaited = &i
		return
	}
	grid := t.gridAt(t.to)
	line := float64(i / grid.PerLine)
	t.scrollTo(min(line, max(grid.offset, line+1-grid.linesInSight())), true)
}

// Resize implements fyne.CanvasObject.
func (t *Tiles) Resize(size fyne.Size) {
	t.Interactive.Resize(size)
	if awaited := t.awaited; awaited != nil {
		t.awaited = nil
		t.Reveal(*awaited)
	}
}

// Rewind goes back to the start at once.
func (t *Tiles) Rewind() {
	t.awaited = nil
	t.scrollTo(0, false)
}

// scrollTo glides only over a distance that the eye can follow.
func (t *Tiles) scrollTo(offset float64, gliding bool) {
	grid := t.gridAt(offset)
	if grid.offset == t.to {
		return
	}
	t.from, t.to = t.Grid().offset, grid.offset
	t.scrolling.Stop()
	if gliding && math.Abs(t.to-t.from) <= 2*grid.linesInSight() {
		t.scrolling.Start(scrollTime, t.Refresh)
	}
	t.Refresh()
}

func (t *Tiles) draw(c style.Canvas) {
	grid := t.Grid()
	if framer, ok := t.source.(Framer); ok {
		framer.DrawFrame(c, grid)
	}
	pointed := t.partAt(t.pointer)
	clipped := c
	clipped.Surface = c.Surface.(paint.Screen).Within(grid.Viewport)
	for i, end := grid.InSight(); i < end; i++ {
		t.source.DrawTile(clipped, grid.Box(i), i, t.hovered && i == pointed)
	}
	t.scroller.Draw(c, grid.track(c), t.hovered && pointed == barPart)
	t.DrawFocus(c, c.Area, controlRadius*c.Unit)
}

const barPart = -2

// partAt returns the index of a tile, barPart for the scroll bar, or -1.
func (t *Tiles) partAt(p paint.Point) int {
	if t.track().Contains(p) {
		return barPart
	}
	return t.Grid().indexAt(p)
}

func (t *Tiles) track() Track { return t.Grid().track(t.Canvas()) }

// Scrolled implements fyne.Scrollable.
func (t *Tiles) Scrolled(e *fyne.ScrollEvent) {
	grid := t.gridAt(t.to)
	t.scrollTo(grid.offset+turned(e)*float64(max(1, grid.PerNotch)), true)
	t.actions.Scrolled()
}

// Tapped implements fyne.Tappable.
func (t *Tiles) Tapped(e *fyne.PointEvent) {
	t.FocusByPointer()
	if offset, onBar := t.scroller.Tapped(t.track(), e); onBar {
		t.scrollTo(offset, false)
		t.actions.Scrolled()
	} else if i := t.Grid().indexAt(Pixel(e.Position)); i >= 0 {
		t.click(i, e.Position)
	}
}

func (t *Tiles) click(i int, at fyne.Position) {
	isDouble := t.clicks.add(at, time.Now()) == 2 && i == t.chosen
	if isDouble && t.actions.Open != nil {
		t.clicks = clicks{} // so that another may follow at once
		t.actions.Open()
	} else {
		t.actions.Choose(i, 0)
	}
}

// Dragged implements fyne.Draggable. It moves the scroll bar; over the tiles it
// is one click, which may have slipped by two pixels.
func (t *Tiles) Dragged(e *fyne.DragEvent) {
	begins := !t.scroller.dragging
	if offset, onBar := t.scroller.Dragged(t.track(), e); onBar {
		t.scrollTo(offset, false)
		t.actions.Scrolled()
	} else if begins {
		t.Tapped(&fyne.PointEvent{Position: e.Position.Subtract(e.Dragged)})
	}
}

// DragEnd implements fyne.Draggable.
func (t *Tiles) DragEnd() {
	t.scroller.DragEnd()
	t.Refresh()
}

// Uses reports whether a key moves through the list.
func (t *Tiles) Uses(key fyne.KeyName) bool {
	_, uses := t.Grid().stride(key)
	return uses
}

// TypedKey implements fyne.Focusable.
func (t *Tiles) TypedKey(key *fyne.KeyEvent) {
	grid := t.Grid()
	stride, uses := grid.stride(key.Name)
	if !uses {
		t.Interactive.TypedKey(key)
		return
	}
	target := t.chosen + stride
	if _, _, isArrow := Arrow(key.Name); isArrow && t.chosen >= 0 && (target < 0 || target >= grid.Count) {
		return
	}
	t.actions.Choose(min(max(target, 0), grid.Count-1), stride)
}
