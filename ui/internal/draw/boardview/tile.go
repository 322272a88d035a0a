package boardview

import (
	"math"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
)

// A Tile is a small board with a caption below it.
type Tile struct {
	// Scene is nil for an empty slot, which has its caption inside.
	Scene           *picture.Scene
	Caption         string
	Ink             control.Ink
	Chosen, Pointed bool
	// Found marks a solution that the player has found.
	Found bool
	// IsDetailed draws all of the scene, and not only its queens.
	IsDetailed bool
}

// TileBoard returns where the board of a tile lies in its room.
func TileBoard(c style.Canvas, room paint.Box) paint.Box {
	margin := math.Round(max(3.5*c.Unit, room.W*0.05))
	side := math.Floor(min(room.W-2*margin, room.H-margin-14*c.Unit))
	return paint.Box{X: room.X + math.Floor((room.W-side)/2), Y: room.Y + margin, W: side, H: side}
}

// Draw paints the tile in its room.
func (tile Tile) Draw(c style.Canvas, room paint.Box) {
	board := TileBoard(c, room)
	width := board.W / c.Unit
	font := control.Font{Size: max(min(12.5, max(10.5, width/7)), min(16, width/16)), Ink: tile.Ink}
	if tile.Scene == nil {
		c.Outline(board, 4*c.Unit, 1, paint.Mix(c.Colors.Rule, c.Colors.Muted, 0.1))
		c.Centered(board.Inset(3*c.Unit), tile.Caption, font.In(control.Muted).On(c))
		return
	}
	ring := board.Inset(-math.Round(3 * c.Unit))
	switch {
	case tile.Chosen:
		c.Outline(ring, 6*c.Unit, 4*c.Unit, c.Colors.Accent)
		font.Bold = true
	case tile.Pointed:
		c.Outline(ring, 6*c.Unit, 4*c.Unit, paint.Fade(c.Colors.Accent, 0.4))
	}
	if tile.Found {
		c.Fill(board.Inset(-math.Round(2*c.Unit)), 4*c.Unit, c.Colors.Gold)
	}
	if tile.IsDetailed {
		whole := c
		whole.Area = board
		Diagram{tile.Scene}.Draw(whole)
	} else {
		picture.Thumbnail(c, board, tile.Scene)
	}
	gap := math.Round(max(3, font.Size*0.9-7) * c.Unit)
	caption := paint.Box{X: room.X, Y: board.Y + board.H + gap, W: room.W, H: font.Size * c.Unit}
	c.Centered(caption, tile.Caption, font.On(c))
	if tile.Found {
		// Beside the caption, where it covers no queen.
		DrawTick(c, paint.Point{X: board.X + board.W - 3*c.Unit, Y: board.Y + board.H + 6*c.Unit})
	}
}

// DrawTick paints the badge of what the player has found.
func DrawTick(c style.Canvas, middle paint.Point) {
	c.Fill(paint.Around(middle, 6.5*c.Unit), 6.5*c.Unit, c.Colors.Gold)
	paint.Icon{{-3, 0, -1, 2.5, 3, -2.5}}.Draw(c, middle, c.Unit, 1.6*c.Unit, c.Colors.Board.Ink)
}
