package control

import (
	"math"

	"fyne.io/fyne/v2"

	"queens/ui/internal/paint"
	"queens/ui/internal/picture"
	"queens/ui/internal/style"
)

// In units of design.
const (
	captionHeight  = 18
	scrollBarWidth = 10
	shortestThumb  = 28
)

// A Thumbnail is one cell of a gallery.
type Thumbnail struct {
	Scene   picture.Scene
	Caption string
	// Flagged puts the caption in the colour of errors.
	Flagged bool
}

// A Gallery is a scrolling grid of small boards. It asks only for those on
// screen and scrolls by a float64, so millions cost no more than a dozen;
// Fyne's own lists lose their precision at about 167,000 rows.
type Gallery struct {
	focusable
	columns   int
	thumbnail func(i int) (Thumbnail, bool)
	choose    func(i int)

	count, selected int
	// scrolled is the number of rows above the top edge.
	scrolled float64
	// revealedIn is the height for which the selection was last brought into view.
	revealedIn float32
	dragging   bool
	onBar      bool
}

// NewGallery returns an empty gallery. thumbnail may fail for an item that is
// not ready; call Refresh when it is.
func NewGallery(columns int, thumbnail func(i int) (Thumbnail, bool), choose func(i int)) *Gallery {
	g := &Gallery{columns: columns, thumbnail: thumbnail, choose: choose, selected: -1}
	g.extend(g, g.draw)
	return g
}

// Present sets the number of items and the selected one, which is negative for
// none. A gallery that is scrolled to its end follows the items added to it,
// unless they come too fast to be seen.
func (g *Gallery) Present(count, selected int) {
	if count == g.count && selected == g.selected {
		return
	}
	atEnd, thumb := g.scrolled >= g.lastScroll(), g.scrollThumb()
	following := atEnd && g.count > 0 && selected < 0 && count-g.count <= g.columns
	looksDifferent := atEnd || count < g.count || selected != g.selected
	if selected != g.selected {
		g.revealedIn = 0
	}
	if g.count, g.selected = count, selected; following {
		g.scrolled = g.lastScroll()
	}
	if looksDifferent || thumb != g.scrollThumb() {
		g.scrollTo(g.scrolled)
	}
}

// Restart prepares for another list altogether.
func (g *Gallery) Restart() {
	g.count, g.revealedIn = 0, 0
	g.scrollTo(0)
}

// PositionOf returns the middle of an item, relative to the widget.
func (g *Gallery) PositionOf(i int) fyne.Position {
	middle := g.cell(i).Center()
	return fyne.NewPos(float32(middle.X/g.density), float32(middle.Y/g.density))
}

func (g *Gallery) cellSize() (width, height float64) {
	width = max(1, math.Floor((g.Area().W-scrollBarWidth*g.Unit())/float64(g.columns)))
	return width, width + math.Round((captionHeight-4)*g.Unit())
}

func (g *Gallery) cell(i int) paint.Box {
	width, height := g.cellSize()
	return paint.Box{X: float64(i%g.columns) * width, Y: math.Round((float64(i/g.columns) - g.scrolled) * height), W: width, H: height}
}

func (g *Gallery) rowsOnScreen() float64 {
	_, height := g.cellSize()
	return g.Area().H / height
}

func (g *Gallery) lastScroll() float64 {
	return max(0, float64((g.count+g.columns-1)/g.columns)-g.rowsOnScreen())
}

func (g *Gallery) scrollTo(rows float64) {
	g.scrolled = min(max(rows, 0), g.lastScroll())
	g.Refresh()
}

// settle waits for the painting, when the gallery's height is known.
func (g *Gallery) settle() {
	if row := float64(g.selected / g.columns); g.selected >= 0 && g.revealedIn != g.Size().Height {
		g.scrolled, g.revealedIn = min(max(g.scrolled, row+1-g.rowsOnScreen()), row), g.Size().Height
	}
	g.scrolled = min(g.scrolled, g.lastScroll())
}

func (g *Gallery) draw(c style.Canvas) {
	g.settle()
	for i := int(g.scrolled) * g.columns; i < g.count && g.cell(i).Y < c.Area.H; i++ {
		cell := g.cell(i)
		if i == g.selected {
			c.Fill(cell, 6*c.Unit, paint.Fade(c.Colors.Accent, 0.16))
			c.Outline(cell, 6*c.Unit, 2*c.Unit, c.Colors.Accent)
		}
		square := paint.Box{X: cell.X, Y: cell.Y, W: cell.W, H: cell.W}.Inset(6 * c.Unit)
		item, ready := g.thumbnail(i)
		if !ready {
			c.Fill(square, 0, c.Colors.Control)
			continue
		}
		picture.Painter{Surface: c.Surface, Layout: picture.FitBare(square, item.Scene.Board.Size), Scene: &item.Scene, Colors: c.Colors}.Draw()
		t := paint.Type{Size: 11.5 * c.Unit, Color: c.Colors.Muted, Bold: i == g.selected || item.Flagged, Anchor: paint.Middle}
		if item.Flagged {
			t.Color = c.Colors.Danger
		} else if i == g.selected {
			t.Color = c.Colors.Text
		}
		c.Text(paint.Point{X: cell.Center().X, Y: cell.Y + cell.H - (captionHeight/2+2)*c.Unit}, item.Caption, t.Fitted(item.Caption, cell.W-6*c.Unit))
	}
	if g.lastScroll() > 0 {
		c.Fill(g.scrollThumb(), 2.5*c.Unit, paint.Fade(c.Colors.Muted, 0.55))
	}
	if g.showsFocus() {
		c.Outline(c.Area, 6*c.Unit, 2*c.Unit, c.Colors.Gold)
	}
}

func (g *Gallery) scrollThumb() paint.Box {
	area, unit := g.Area(), g.Unit()
	height := max(shortestThumb*unit, area.H*g.rowsOnScreen()/(g.lastScroll()+g.rowsOnScreen()))
	return paint.Box{X: area.W - 7*unit, Y: math.Round((area.H - height) * g.scrolled / max(g.lastScroll(), 1e-9)), W: 5 * unit, H: math.Round(height)}
}

func (g *Gallery) overBar(at fyne.Position) bool {
	width, _ := g.cellSize()
	return g.Pixel(at).X >= width*float64(g.columns)
}

// Tapped implements fyne.Tappable.
func (g *Gallery) Tapped(e *fyne.PointEvent) {
	at := g.Pixel(e.Position)
	width, height := g.cellSize()
	if g.overBar(e.Position) {
		g.scrollTo(g.lastScroll() * at.Y / g.Area().H)
	} else if i := int(at.Y/height+g.scrolled)*g.columns + int(at.X/width); i >= 0 && i < g.count {
		g.focusByPointer(g)
		g.choose(i)
	}
}

// Dragged implements fyne.Draggable: it moves the scroll bar, or takes a
// click that slipped for the click that was meant.
func (g *Gallery) Dragged(e *fyne.DragEvent) {
	if start := e.Position.Subtract(e.Dragged); !g.dragging {
		if g.dragging, g.onBar = true, g.overBar(start); !g.onBar {
			g.Tapped(&fyne.PointEvent{Position: start})
		}
	}
	if g.onBar && g.lastScroll() > 0 {
		thumb := g.scrollThumb().H
		g.scrollTo(g.lastScroll() * (g.Pixel(e.Position).Y - thumb/2) / max(1, g.Area().H-thumb))
	}
}

// DragEnd implements fyne.Draggable.
func (g *Gallery) DragEnd() { g.dragging = false }

// Scrolled implements fyne.Scrollable.
func (g *Gallery) Scrolled(e *fyne.ScrollEvent) {
	_, height := g.cellSize()
	g.scrollTo(g.scrolled - 2*float64(e.Scrolled.DY)*g.density/height)
}

// TypedKey implements fyne.Focusable.
func (g *Gallery) TypedKey(key *fyne.KeyEvent) {
	page := max(1, int(g.rowsOnScreen())) * g.columns
	move, ok := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -g.columns, fyne.KeyDown: g.columns,
		fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -g.count, fyne.KeyEnd: g.count,
		fyne.KeySpace: 0, fyne.KeyReturn: 0,
	}[key.Name]
	if !ok || g.count == 0 {
		passOn(g, key)
		return
	}
	if g.selected < 0 && key.Name != fyne.KeyEnd {
		move = 0
	}
	g.choose(min(max(g.selected+move, 0), g.count-1))
}
