package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// In units of design.
const (
	rowHeight   = 23
	stripHeight = 22
	indexHeight = 16
	nameWidth   = 44
	// narrowestCell holds two digits. A longer array shows the part around its cursor.
	narrowestCell = 17
	mostRows      = 9
	fewestRows    = 3
)

// Variables is a picture of the variables, in one line.
type Variables []search.Variable

// Draw paints them.
func (variables Variables) Draw(c style.Canvas) {
	t := paint.Type{Size: 12 * c.Unit, Color: c.Colors.Text, Mono: true}
	x := c.Area.X
	for _, v := range variables {
		if v.Value == search.Blank {
			continue
		}
		label := fmt.Sprintf("%s = %d", v.Name, v.Value)
		chip := paint.Box{X: x, Y: c.Area.Y, W: t.Width(v.Name+" = 00") + 16*c.Unit, H: c.Area.H}
		chip.W = max(chip.W, t.Width(label)+16*c.Unit)
		c.Fill(chip, 6*c.Unit, c.Colors.Control)
		c.Text(paint.Point{X: chip.Center().X - t.Width(label)/2, Y: chip.Center().Y}, label, t)
		x += chip.W + 6*c.Unit
	}
}

// StateHeight returns the height that a State needs, in units of design. It
// is the same throughout a search. A stack gives up its oldest rows to fit the room.
func StateHeight(frame *search.Frame, room float64) float64 {
	if strips := len(frame.State.Strips); strips > 0 {
		headers := 1
		if !frame.State.Strips[0].IsMask && frame.Problem.Size > 12 {
			headers = strips // long arrays scroll, each on its own
		}
		return float64(strips*stripHeight + headers*indexHeight)
	}
	return float64(min(frame.Problem.Size+1, mostRows, max(fewestRows, int(room/rowHeight))) * rowHeight)
}

// A State is a picture of the algorithm's own data.
type State struct{ Frame *search.Frame }

// Draw paints them.
func (s State) Draw(c style.Canvas) {
	switch state := &s.Frame.State; {
	case len(state.Strips) > 0:
		drawStrips(c, state.Strips)
	case state.Stack != nil:
		drawStack(c, s.Frame)
	default:
		drawCalls(c, state.Calls)
	}
}

// rowsOnShow returns the first of count rows that fits, and the box of each.
// The newest always fit. Rows run down, or up from the floor.
func rowsOnShow(c style.Canvas, count int, upwards bool) (first int, box func(i int) paint.Box) {
	height := rowHeight * c.Unit
	fit := int(c.Area.H/height + 0.01)
	first = max(0, count-fit)
	return first, func(i int) paint.Box {
		slot := i - first
		if upwards {
			slot = fit - 1 - slot
		}
		return paint.Box{X: c.Area.X, Y: c.Area.Y + float64(slot)*height, W: c.Area.W, H: height - 3*c.Unit}
	}
}

func drawRow(c style.Canvas, box paint.Box, newest bool) paint.Type {
	fill, t := c.Colors.Control, paint.Type{Size: 12 * c.Unit, Color: c.Colors.Text, Mono: true}
	if newest {
		fill, t.Color = c.Colors.Accent, c.Colors.OnAccent
	}
	c.Fill(box, 5*c.Unit, fill)
	return t
}

// drawCalls indents each call under the one that made it.
func drawCalls(c style.Canvas, calls []search.Call) {
	first, rowBox := rowsOnShow(c, len(calls), false)
	for i := first; i < len(calls); i++ {
		box, indent := rowBox(i), float64(i-first)*9*c.Unit
		box.X, box.W = box.X+indent, box.W-indent
		t := drawRow(c, box, i == len(calls)-1)
		label := fmt.Sprintf("place(%d)", calls[i].Row)
		if i == first && first > 0 {
			label = "… " + label
		}
		c.Text(paint.Point{X: box.X + 8*c.Unit, Y: box.Center().Y}, label, t)
		if calls[i].Col != search.Blank {
			c.Text(paint.Point{X: box.X + box.W - 68*c.Unit, Y: box.Center().Y}, fmt.Sprintf("col = %d", calls[i].Col), t)
		}
	}
}

// drawStack piles the points up, with a point just popped still hovering above.
func drawStack(c style.Canvas, frame *search.Frame) {
	points, op := frame.State.Stack, frame.Step.Op
	first, rowBox := rowsOnShow(c, len(points)+1, true)
	point := func(i, row, col int, note string) {
		box := rowBox(i)
		box.X, box.W = box.X+box.W*0.25, box.W*0.4
		t := paint.Type{Size: 12 * c.Unit, Color: c.Colors.Muted}
		if note != "" {
			c.Text(paint.Point{X: box.X + box.W + 14*c.Unit, Y: box.Center().Y}, note, t)
		}
		if i < len(points) {
			t = drawRow(c, box, i == len(points)-1)
		} else {
			c.Outline(box, 4*c.Unit, c.Unit, c.Colors.Gold)
		}
		t.Anchor = paint.Middle
		c.Text(box.Center(), fmt.Sprintf("(%d, %d)", row+1, col+1), t)
	}
	for _, side := range [2]float64{c.Area.W*0.25 - 4*c.Unit, c.Area.W*0.65 + 3*c.Unit} {
		c.Fill(paint.Box{X: c.Area.X + side, Y: c.Area.Y, W: c.Unit, H: c.Area.H}, 0, c.Colors.Rule)
	}
	for i := first; i < len(points); i++ {
		note := ""
		if i == len(points)-1 && op == search.OpPlace {
			note = "push"
		} else if i == first && first > 0 {
			note = fmt.Sprintf("… +%d", first)
		}
		point(i, points[i].Row, points[i].Col, note)
	}
	if op == search.OpRemove {
		point(len(points), frame.Step.Square.Row, frame.Step.Square.Col, "pop")
	}
}

// drawStrips lines arrays and masks up under their indexes.
func drawStrips(c style.Canvas, strips []search.Strip) {
	size, width := len(strips[0].Cells), c.Area.W-nameWidth*c.Unit
	shown := size
	if !strips[0].IsMask {
		shown = min(size, int(width/(narrowestCell*c.Unit)))
	}
	cell := min(width/float64(shown), 32*c.Unit)
	y, indexed := c.Area.Y, -1
	for _, strip := range strips {
		focus := strip.Cursor
		if focus == search.Blank {
			focus = slices.IndexFunc(strip.Cells, func(cell int) bool { return cell != search.Blank }) + shown/2
		}
		first := min(max(focus-shown/2, 0), size-shown)
		box := func(i int) paint.Box {
			return paint.Box{X: c.Area.X + nameWidth*c.Unit + float64(i-first)*cell, Y: y, W: cell - min(2*c.Unit, cell/4), H: (stripHeight - 2) * c.Unit}
		}
		if first != indexed {
			index := paint.Type{Size: 10 * c.Unit, Color: c.Colors.Muted, Anchor: paint.Middle}
			for i := first; i < first+shown; i++ {
				if cell >= 12*c.Unit || i%8 == 7 {
					c.Text(paint.Point{X: box(i).Center().X, Y: y + 7*c.Unit}, strconv.Itoa(i+1), index)
				}
			}
			y, indexed = y+indexHeight*c.Unit, first
		}
		c.Text(paint.Point{X: c.Area.X, Y: box(first).Center().Y}, strip.Name, paint.Type{Size: 12 * c.Unit, Color: c.Colors.Text})
		for i := first; i < first+shown; i++ {
			drawCell(c, box(i), strip, i)
		}
		y += stripHeight * c.Unit
	}
}

func drawCell(c style.Canvas, box paint.Box, strip search.Strip, i int) {
	fill, t := c.Colors.Control, paint.Type{Size: 12 * c.Unit, Color: c.Colors.Text, Anchor: paint.Middle}
	switch {
	case i == strip.Cursor:
		fill, t.Color = c.Colors.Accent, c.Colors.OnAccent
	case strip.IsMask && strip.Cells[i] == 1:
		fill, t.Color = c.Colors.Muted, c.Colors.Background
	case strip.IsMask:
		t.Color = c.Colors.Muted
	}
	c.Fill(box, min(3*c.Unit, box.W/4), fill)
	if strip.Cells[i] != search.Blank && box.W >= 8*c.Unit {
		c.Text(box.Center(), strconv.Itoa(strip.Cells[i]), t)
	}
}
