package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// In units of design.
const (
	rowHeight   = 23
	lowestRow   = 17
	stripHeight = 22
	indexHeight = 16
	nameWidth   = 44
	// narrowestCell holds two digits. A longer array shows the part around its cursor.
	narrowestCell = 17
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

// A State is a picture of the algorithm's own data.
type State struct {
	Frame *search.Frame
	// First is the number of the first row and column in the code on show.
	First int
}

// Draw paints them.
func (s State) Draw(c style.Canvas) {
	switch state := &s.Frame.State; {
	case state.Stack != nil:
		s.drawStack(c)
	case state.Calls != nil:
		drawCalls(c, state.Calls)
	case s.Frame.Algorithm.Shows(search.ShowsArcs):
		c.Area.H -= QueueHeight * c.Unit
		drawStrips(c, state.Strips, s.First)
		c.Area.Y, c.Area.H = c.Area.Y+c.Area.H+2*c.Unit, (QueueHeight-4)*c.Unit
		s.drawQueue(c)
	case len(state.Strips) > 0:
		drawStrips(c, state.Strips, s.First)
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

// drawCalls indents each call under the one that made it. The rows shrink a
// little to fit, and then the oldest give way.
func drawCalls(c style.Canvas, calls []search.Call) {
	height := min(max(c.Area.H/float64(len(calls)), lowestRow*c.Unit), rowHeight*c.Unit)
	first := max(0, len(calls)-int(c.Area.H/height+0.01))
	for i := first; i < len(calls); i++ {
		indent := float64(i-first) * 9 * c.Unit
		top := c.Area.Y + float64(i-first)*height
		box := paint.Box{X: c.Area.X + indent, Y: top, W: c.Area.W - indent, H: height - 2*c.Unit}
		t := drawRow(c, box, i == len(calls)-1)
		label := fmt.Sprintf("place(%d)", calls[i].Row)
		if i == first && first > 0 {
			label = "… " + label
		}
		c.Text(paint.Point{X: box.X + 8*c.Unit, Y: box.Center().Y}, label, t)
		if calls[i].Col != search.Blank {
			right := paint.Point{X: box.X + box.W - 68*c.Unit, Y: box.Center().Y}
			c.Text(right, fmt.Sprintf("col = %d", calls[i].Col), t)
		}
	}
}

// drawStack lines the points up, with the top at the right and a point just
// popped still beside it. The oldest give way.
func (s State) drawStack(c style.Canvas) {
	points, standing := s.Frame.State.Stack, len(s.Frame.State.Stack)
	if s.Frame.Act == search.ActLift {
		points = append(slices.Clip(points), s.Frame.Step.Square)
	}
	width := 36 * c.Unit
	if s.Frame.Problem.Size+s.First > 10 {
		width = 50 * c.Unit
	}
	first := max(0, len(points)-int((c.Area.W-nameWidth*c.Unit)/width))
	height := min(c.Area.H, (stripHeight-2)*c.Unit)
	box := paint.Box{X: c.Area.X + nameWidth*c.Unit, Y: c.Area.Y, W: width - 2*c.Unit, H: height}
	name := "stack"
	if first > 0 {
		name += "…"
	}
	c.Text(paint.Point{X: c.Area.X, Y: box.Center().Y}, name, c.Type(12, c.Colors.Text))
	for i := first; i < len(points); i++ {
		t := paint.Type{Size: 12 * c.Unit, Color: c.Colors.Muted, Mono: true}
		if i < standing {
			t = drawRow(c, box, i == standing-1)
		} else {
			c.Outline(box, 5*c.Unit, c.Unit, c.Colors.Gold)
		}
		c.Centered(box, fmt.Sprintf("%d,%d", points[i].Row+s.First, points[i].Col+s.First), t)
		box.X += width
	}
}

// QueueHeight is the room that a State needs for a queue of arcs, in units of design.
const QueueHeight = 24

// drawQueue lines the arcs up from the next one on, and counts those that do not fit.
func (s State) drawQueue(c style.Canvas) {
	queue, t := s.Frame.State.Domains.Queue, c.Type(12, c.Colors.Text)
	c.Text(paint.Point{X: c.Area.X, Y: c.Area.Center().Y}, "queue", t)
	box := paint.Box{X: c.Area.X + nameWidth*c.Unit, Y: c.Area.Y, W: 42 * c.Unit, H: c.Area.H}
	if s.Frame.Problem.Size+s.First > 10 {
		box.W = 56 * c.Unit
	}
	for i, arc := range queue {
		if isLastPlace := box.X+2*box.W > c.Area.X+c.Area.W; isLastPlace && i < len(queue)-1 {
			c.Centered(box, fmt.Sprintf("+%d", len(queue)-i), t)
			return
		}
		label := fmt.Sprintf("(%d,%d)", int(arc.Row)+s.First, int(arc.Other)+s.First)
		c.Centered(box, label, drawRow(c, box, i == 0 && s.Frame.Act == search.ActRevise))
		box.X += box.W + 2*c.Unit
	}
}

// drawStrips lines arrays and masks up under their indexes.
func drawStrips(c style.Canvas, strips []search.Strip, firstIndex int) {
	size, width := len(strips[0].Cells), c.Area.W-nameWidth*c.Unit
	shown := size
	if !strips[0].IsMask {
		shown = min(size, int(width/(narrowestCell*c.Unit)))
	}
	cell := min(width/float64(shown), 32*c.Unit)
	y, indexed := c.Area.Y, -1
	pitch := min(stripHeight*c.Unit, (c.Area.H-indexHeight*c.Unit)/float64(len(strips)))
	for _, strip := range strips {
		focus := strip.Cursor
		if focus == search.Blank {
			focus = slices.IndexFunc(strip.Cells, func(cell int) bool { return cell != search.Blank }) + shown/2
		}
		first := min(max(focus-shown/2, 0), size-shown)
		box := func(i int) paint.Box {
			left := c.Area.X + nameWidth*c.Unit + float64(i-first)*cell
			return paint.Box{X: left, Y: y, W: cell - min(2*c.Unit, cell/4), H: pitch - 2*c.Unit}
		}
		if first != indexed {
			index := paint.Type{Size: 10 * c.Unit, Color: c.Colors.Muted, Anchor: paint.Middle}
			for i := first; i < first+shown; i++ {
				if cell >= 12*c.Unit || i%8 == 7 {
					c.Text(paint.Point{X: box(i).Center().X, Y: y + 7*c.Unit}, strconv.Itoa(i+firstIndex), index)
				}
			}
			y, indexed = y+indexHeight*c.Unit, first
		}
		c.Text(paint.Point{X: c.Area.X, Y: box(first).Center().Y}, strip.Name, c.Type(12, c.Colors.Text))
		for i := first; i < first+shown; i++ {
			drawCell(c, box(i), strip, i)
		}
		y += pitch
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

// A Gauge is a picture of a call stack's depth against the most that fits.
type Gauge struct {
	Depth, Capacity int64
	// Limit labels the capacity.
	Limit string
}

// Draw paints a bar with a mark at the limit. What lies beyond the mark has overflowed.
func (g Gauge) Draw(c style.Canvas) {
	bar := paint.Box{X: c.Area.X, Y: c.Area.Y + 4*c.Unit, W: c.Area.W, H: 12 * c.Unit}
	scale := bar.W / max(1.25*float64(g.Capacity), float64(g.Depth))
	limit := bar.X + scale*float64(g.Capacity)
	c.Fill(bar, 3*c.Unit, c.Colors.Control)

	used := bar
	used.W = max(2*c.Unit, scale*float64(g.Depth))
	color := c.Colors.Accent
	if g.Depth > g.Capacity {
		color = c.Colors.Danger
	}
	c.Fill(used, min(3*c.Unit, used.W/2), color)

	c.Fill(paint.Box{X: limit - c.Unit, Y: c.Area.Y, W: 2 * c.Unit, H: bar.H + 8*c.Unit}, 0, c.Colors.Text)
	label := c.Type(11, c.Colors.Text)
	left := max(c.Area.X, limit-label.Width(g.Limit)/2)
	c.Text(paint.Point{X: left, Y: bar.Y + bar.H + 12*c.Unit}, g.Limit, label)
}
