package watch

import (
	"queens/engine/search"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A foundCard lists the solutions as they arrive.
type foundCard struct {
	view  *View
	tiles *control.Tiles
	// latest is the index that was last scrolled to.
	latest int
}

func newFoundCard(v *View) *foundCard {
	f := &foundCard{view: v, latest: none}
	f.tiles = control.NewTiles(control.TileActions{Choose: f.choose, Scrolled: v.host.Redraw})
	return f
}

func (f *foundCard) choose(i, _ int) {
	if i < f.view.run.found.length() {
		f.tiles.Reveal(i)
		f.view.run.open(i)
	}
}

// update keeps the search's latest solution in sight. While a search is too fast
// to follow, that is the latest that needs no fetching.
func (f *foundCard) update() {
	run := f.view.run
	latest, isBlur := min(run.lastFound(), run.found.length()-1), run.fasterThan(fastestRead)
	if isBlur {
		latest = min(latest, len(run.found.finds)-1)
	}
	f.tiles.Showing(f.source(), run.opened)
	if latest != f.latest {
		f.latest = latest
		f.tiles.Reveal(max(latest, 0))
	}
	if !isBlur {
		run.found.fetchAround(f.tiles.FirstInSight())
	}
}

func (f *foundCard) source() foundTiles {
	run := f.view.run
	tiles := foundTiles{list: &run.found, length: run.found.length(), chosen: run.opened}
	tiles.heldFrom, tiles.heldTo = run.found.pages.Held()
	if run.opened == none && run.snapshot != nil && run.snapshot == run.glance && run.snapshot.Step.Op == search.OpSolution {
		tiles.chosen = run.lastFound()
	}
	return tiles
}

func (f *foundCard) describe(card control.Area) {
	words, run, commands := f.view.host.Words(), f.view.run, &f.view.commands
	card.Heading(words.Get("watch.found"), run.tally())
	var foot control.Area
	if run.opened != none || !run.problem.IsBare() || run.found.length() < run.found.reached {
		foot = card.Bottom(30)
		card.Bottom(4)
	}
	card.Top(2)
	card.W += control.ScrollBar // which lies in the card's margin
	card.Put(f.tiles)
	switch {
	case run.opened != none:
		foot.Button(words.Get("command.play-from-here"), commands.playFromHere, control.Ordinary)
	case run.found.length() < run.found.reached:
		foot.Text(words.Get("list.kept", run.found.length()), control.Note)
	case !run.problem.IsBare():
		foot.Button(words.Get("command.solve-empty"), commands.solveEmpty, control.Ordinary)
	}
}

// foundTiles is the found list as tiles. It differs whenever they would look different.
type foundTiles struct {
	list             *foundList
	length, chosen   int
	heldFrom, heldTo int
}

// Grid has empty slots for the first solutions to come.
func (t foundTiles) Grid(c style.Canvas) control.Grid {
	grid := control.Reflowed(c, t.length, 76, 10)
	slots := grid.PerLine * int(grid.Viewport.H/grid.Pitch.Y)
	if t.list.list != nil {
		slots = min(slots, t.list.list.Len())
	}
	grid.Count = max(t.length, slots)
	return grid
}

func (t foundTiles) DrawTile(c style.Canvas, room paint.Box, i int, pointed bool) {
	tile := boardview.Tile{Ink: control.Muted, Chosen: i == t.chosen, Pointed: pointed}
	if entry, ok := t.list.at(i); ok && i < t.length {
		tile.Scene = &picture.Scene{Board: t.list.board(entry.Solution), Given: t.list.problem.Queens}
		if entry.Number > 0 {
			tile.Caption = t.list.host.Words().Number(int64(entry.Number))
		}
	}
	tile.Draw(c, room)
}
