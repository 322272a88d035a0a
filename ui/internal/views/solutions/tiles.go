package solutions

import (
	"math"
	"slices"

	"queens/engine"
	"queens/engine/judge"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// In units of design.
const (
	captionHeight      = 12
	headingHeight      = 24
	rowLabelWidth      = 78
	smallestTile       = 74
	largestTile        = 300
	widestShortCaption = 170  // a wider tile has room to name its form
	narrowestShare     = 0.74 // of a pattern's column, against the height of a row
)

// rows is the list as tiles that reflow. It differs whenever they would look different.
type rows struct {
	model            *model
	list             list
	words            text.Catalog
	cursor           int
	heldFrom, heldTo int
}

func (m *model) tiles() control.TileSource {
	tiles := rows{model: m, list: m.list, words: m.host.Words(), cursor: m.cursor}
	tiles.heldFrom, tiles.heldTo = m.pages.Held()
	switch l := m.list.(type) {
	case byPattern:
		return columns{tiles, l}
	case grouped:
		return groups{tiles, l}
	}
	return tiles
}

// Grid fills the room with all the tiles, unless they would be too small. Then it scrolls.
func (r rows) Grid(c style.Canvas) control.Grid {
	count, least := r.model.length(), min(max(smallestTile, 5*float64(r.model.filter.Size)), largestTile)
	grid := control.Filling(c, count, captionHeight)
	if count <= formsPerPattern || grid.Pitch.X >= least*0.78*c.Unit {
		return grid
	}
	return control.Reflowed(c, count, least*1.15, captionHeight)
}

func (r rows) DrawTile(c style.Canvas, room paint.Box, i int, pointed bool) {
	r.tile(i, pointed).Draw(c, room)
}

func (r rows) tile(i int, pointed bool) boardview.Tile {
	tile := boardview.Tile{Ink: control.Muted, Chosen: i == r.cursor, Pointed: pointed}
	it, isHeld := r.model.pages.At(i)
	if !isHeld {
		return tile
	}
	tile.Caption, tile.Ink = caption(r.words, &it)
	switch {
	case it.kind == solution:
		queens, _ := it.solution()
		tile.Scene = &picture.Scene{Board: it.board, Given: r.model.filter.Queens}
		tile.Found = r.model.host.State().Collection.Has(queens)
	case it.kind == missing, it.kind == imported && it.record.IsOnTheWay:
		tile.Scene = &picture.Scene{Board: it.board}
	case it.kind == imported:
		tile.Scene = new(picture.Plain(it.board))
	}
	return tile
}

// caption stands below an item's tile.
func caption(words text.Catalog, it *item) (string, control.Ink) {
	switch {
	case it.kind == sameForm:
		return words.Get("tile.same"), control.Muted
	case it.kind == missing:
		return words.Get("tile.missing"), control.Danger
	case it.number == 0:
		return "", control.Muted
	case it.kind != imported:
		return words.Number(int64(it.number)), control.Muted
	// An imported board's number is its place in the input, and must not pass for a solution's.
	case !it.record.IsProblem():
		return words.Get("tile.right", it.number), control.Muted
	}
	switch it.record.Verdict.Kind {
	case judge.Repeat:
		return words.Get("tile.repeat", it.number), control.Danger
	case judge.Clash:
		return words.Get("tile.clash", it.number), control.Danger
	case judge.OffBoard:
		return words.Get("tile.offBoard", it.number), control.Danger
	}
	return words.Get("tile.incomplete", it.number), control.Danger
}

// groups is rows whose captions name the pattern, with the chosen pattern's forms tinted.
type groups struct {
	rows
	grouped grouped
}

func (g groups) DrawTile(c style.Canvas, room paint.Box, i int, pointed bool) {
	tile, shown := g.tile(i, pointed), g.grouped.forms[i]
	if g.cursor != none && slices.Equal(shown.pattern, g.grouped.forms[g.cursor].pattern) {
		c.Fill(room.Inset(c.Unit), 7*c.Unit, paint.Mix(c.Colors.Background, c.Colors.Accent, 0.12))
	}
	if name := g.grouped.nameOf(shown.pattern); name != "" && tile.Caption != "" {
		if room.W >= widestShortCaption*c.Unit {
			name = g.words.Get("solutions.pattern", name, g.words.Get(formNames[shown.sym]))
		}
		tile.Caption += " · " + name
	}
	tile.Draw(c, room)
}

// columns is the list with a column for each pattern and a row for each symmetry.
type columns struct {
	rows
	table byPattern
}

// Grid narrows the columns a little if that lets them all show, and otherwise scrolls.
func (g columns) Grid(c style.Canvas) control.Grid {
	viewport := c.Area.Moved(math.Round(rowLabelWidth*c.Unit), math.Round(headingHeight*c.Unit))
	viewport.W -= viewport.X
	viewport.H -= viewport.Y
	natural := func() float64 { return viewport.H/float64(formsPerPattern) - captionHeight*c.Unit + 2*c.Unit }
	width := min(natural()*1.12, viewport.W/float64(max(1, len(g.table.patterns))))
	if len(g.table.patterns) == fewestInColumns { // the chessboard's twelve always show, in lower rows if need be
		viewport.H = min(viewport.H, (width+(captionHeight+8)*c.Unit)*float64(formsPerPattern))
	} else if width < natural()*narrowestShare {
		viewport.H -= control.ScrollBar * c.Unit
		width = natural()
	}
	pitch := paint.Point{X: max(1, math.Floor(width)), Y: max(1, math.Floor(viewport.H/float64(formsPerPattern)))}
	count := g.table.length()
	return control.Grid{Count: count, PerLine: formsPerPattern, Sideways: true, Viewport: viewport, Pitch: pitch}
}

// DrawFrame names the rows and the columns, and tints the chosen column.
func (g columns) DrawFrame(c style.Canvas, grid control.Grid) {
	first, end := grid.InSight()
	for row, key := range formNames {
		name, board := g.words.Get(key), boardview.TileBoard(c, grid.Box(first+row))
		t := control.Font{Size: 12, Ink: control.Muted, Anchor: paint.End}.On(c)
		right := grid.Viewport.X - 6*c.Unit
		c.Text(paint.Point{X: right, Y: board.Center().Y}, name, t.Fitted(name, right))
	}

	c.Surface = c.Surface.(paint.Screen).Within(paint.Box{X: grid.Viewport.X, W: grid.Viewport.W, H: c.Area.H})
	for top := first; top < end; top += formsPerPattern {
		column := top / formsPerPattern
		band := grid.Box(top)
		band.Y, band.H = 0, grid.Viewport.Y+float64(formsPerPattern)*grid.Pitch.Y
		font := control.Font{Size: 13, Bold: true, Ink: control.Muted}
		if g.cursor != none && column == g.cursor/formsPerPattern {
			c.Fill(band, 7*c.Unit, paint.Mix(c.Colors.Background, c.Colors.Accent, 0.12))
			font.Ink = control.Accent
		}
		band.H = grid.Viewport.Y + 2*c.Unit
		pattern := g.table.patterns[column]
		name := g.table.nameOf(pattern)
		c.Centered(band, name, font.On(c))
		if g.model.host.State().Collection.Judge(engine.Placement(pattern)).Novelty != progress.NewPattern {
			boardview.DrawTick(c, band.Moved((font.Width(name)/2+9)*c.Unit, 0).Center())
		}
	}
}
