package watch

import (
	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/model"
	"queens/ui/internal/words/text"
)

// A foundCard lists the solutions as they arrive.
type foundCard struct {
	host     *view.Host
	model    *model.Model
	commands *commands

	tiles *control.Tiles
	// latest is the index that was last scrolled to.
	latest int
}

func newFoundCard(host *view.Host, m *model.Model, commands *commands) *foundCard {
	f := &foundCard{host: host, model: m, commands: commands, latest: model.None}
	f.tiles = control.NewTiles(control.TileActions{Choose: f.choose, Scrolled: host.Redraw})
	return f
}

func (f *foundCard) choose(i, _ int) {
	if i < f.model.Found.Len() {
		f.tiles.Reveal(i)
		f.model.Open(i)
	}
}

// update keeps the search's latest solution in sight. While a search is too fast
// to follow, that is the latest that needs no fetching.
func (f *foundCard) update() {
	m := f.model
	latest, isFast := min(m.Playback.LastFound(), m.Found.Len()-1), m.Playback.IsTooFastToFollow()
	if isFast {
		latest = min(latest, m.Found.Kept()-1)
	}
	f.tiles.Showing(f.source(), m.OpenedIndex())
	if m.Ending() == model.FoundAll {
		latest = 0 // the wall starts at its top
	}
	if latest != f.latest {
		f.latest = latest
		f.tiles.Reveal(max(latest, 0))
	}
	if !isFast {
		m.Found.FetchAround(f.tiles.FirstInSight())
	}
}

func (f *foundCard) source() foundTiles {
	m := f.model
	tiles := foundTiles{model: m, words: f.host.Words(), length: m.Found.Len(), chosen: m.OpenedIndex()}
	tiles.isWall = m.Ending() == model.FoundAll
	tiles.problem = m.Problem
	tiles.total, tiles.hasTotal = m.Found.Total()
	tiles.heldFrom, tiles.heldTo = m.Found.FetchedRange()
	now := m.Playback.Snapshot
	if m.Mode() != model.Opened && now == m.Playback.Readable && now.Step.Op == search.OpSolution {
		tiles.chosen = m.Playback.LastFound()
	}
	return tiles
}

func (f *foundCard) describe(card control.Area) {
	words, m, commands := f.host.Words(), f.model, f.commands
	tally := words.Number(int64(m.Found.Reached))
	if total, known := m.Found.Total(); known {
		tally = words.Get("watch.tally", m.Found.Reached, total)
	}
	card.Heading(words.Get("watch.found"), tally)
	var foot control.Area
	if m.Mode() == model.Opened || !m.Problem.IsBare() || m.Found.Len() < m.Found.Reached {
		foot = card.Bottom(30)
		card.Bottom(4)
	}
	card.Top(2)
	card.W += control.ScrollBar // which lies in the card's margin
	card.Put(f.tiles)
	switch {
	case m.Mode() == model.Opened:
		foot.Button(words.Get("command.play-from-here"), commands.playFromHere, control.Ordinary)
	case m.Found.Len() < m.Found.Reached:
		foot.Text(words.Get("list.kept", m.Found.Len()), control.Note)
	case !m.Problem.IsBare():
		foot.Button(words.Get("ending.empty"), commands.solveEmpty, control.Ordinary)
	}
}

// describeWall fills the stage with all that was found.
func (f *foundCard) describeWall(stage control.Area) {
	if found := &f.model.Found; found.Len() < found.Reached {
		stage.Bottom(22).Text(f.host.Words().Get("list.kept", found.Len()), control.Note.At(paint.Middle))
	}
	stage.Put(f.tiles)
}

// foundTiles is the found list as tiles. It differs whenever they would look different.
type foundTiles struct {
	model            *model.Model
	words            text.Catalog
	length, chosen   int
	heldFrom, heldTo int
	problem          engine.Board
	total            int
	hasTotal         bool
	isWall           bool
}

// Grid has empty slots for the first solutions to come.
func (t foundTiles) Grid(c style.Canvas) control.Grid {
	if t.isWall {
		return t.wall(c)
	}
	grid := control.Reflowed(c, t.length, 76, 10)
	slots := grid.PerLine * int(grid.Viewport.H/grid.Pitch.Y)
	if t.hasTotal {
		slots = min(slots, t.total)
	}
	grid.Count = max(t.length, slots)
	return grid
}

// wall makes the tiles as large as lets them all show, and otherwise scrolls.
func (t foundTiles) wall(c style.Canvas) control.Grid {
	const caption = 12
	smallest := max(44, 4*float64(t.problem.Size))
	if grid := control.Filling(c, t.length, caption); grid.Pitch.X >= smallest*c.Unit || t.length == 1 {
		return grid
	}
	return control.Reflowed(c, t.length, 1.4*smallest, caption)
}

func (t foundTiles) DrawTile(c style.Canvas, room paint.Box, i int, pointed bool) {
	tile := boardview.Tile{Ink: control.Muted, Chosen: i == t.chosen, Pointed: pointed}
	if entry, ok := t.model.Found.At(i); ok && i < t.length {
		tile.Scene = &picture.Scene{Board: t.model.Found.Board(entry.Solution), Given: t.problem.Queens}
		if entry.Number > 0 {
			tile.Caption = t.words.Number(int64(entry.Number))
		}
		if entry.Number > 0 && room.W > 120*c.Unit {
			tile.Caption = t.words.Get("solution.numbered", entry.Number)
		}
	}
	tile.Draw(c, room)
}
