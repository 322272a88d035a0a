package picture

import (
	"math"
	"strconv"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/text"
)

// A Breeding is a picture of a genetic algorithm: two parents and their child,
// over the whole population. Between generations the fittest has the child's place.
type Breeding struct {
	Frame *search.Frame
	Words text.Catalog
}

// nameHeight is in units of design.
const nameHeight = 22

// Draw implements control.Picture.
func (b Breeding) Draw(c style.Canvas) {
	area, caption := c.Area.Inset(5*c.Unit), nameHeight*c.Unit
	area.H -= b.drawPopulation(c, area) + 4*c.Unit

	// Two parents with a caption between them are as tall as the child.
	link := 40 * c.Unit
	side := min(area.H-caption, (area.W-link+caption/2)/1.5)
	small := (side - caption) / 2
	left, top := area.X+(area.W-small-link-side)/2, area.Y+(area.H-side-caption)/2
	child := b.drawChild(c, paint.Box{X: left + small + link, Y: top, W: side, H: side})
	for i := range 2 {
		b.drawParent(c, paint.Box{X: left, Y: top + float64(i)*(small+caption), W: small, H: small}, i, child)
	}
}

// tints are those of the two parents, on a board and beside it.
func tints(c style.Canvas, parent int) (onBoard, beside paint.Color) {
	if parent == 0 {
		return c.Colors.Board.Accent, c.Colors.Accent
	}
	return style.Light.Keyword, c.Colors.Keyword
}

// painter returns the painter of a board with a quiet chequer.
func (b Breeding) painter(c style.Canvas, box paint.Box, scene Scene) Painter {
	colors := *c.Colors
	colors.Board.Free = colors.Board.Small
	scene.Board.Size, scene.Board.Blocked = b.Frame.Problem.Size, b.Frame.Problem.Blocked
	return Painter{c.Surface, FitBare(box, scene.Board.Size), &scene, &colors}
}

func nameBelow(c style.Canvas, board paint.Box, words string, color paint.Color) {
	t := c.Type(12.5, color)
	t.Bold = true
	below := paint.Box{X: board.X - 5*c.Unit, Y: board.Y + board.H, W: board.W + 10*c.Unit, H: nameHeight * c.Unit}
	c.Centered(below, words, t)
}

// named puts a board's columns, with the cut among them, before its fitness, if each is one digit.
func (b Breeding) named(queens engine.Placement, key text.Key, fitness int) string {
	if len(queens) > 9 {
		return b.Words.Get(key, fitness)
	}
	var digits []byte
	for row, col := range queens {
		if row > 0 && row == b.Frame.State.Generation.Cut {
			digits = append(digits, '|')
		}
		digits = append(digits, '1'+byte(col))
	}
	return string(digits) + "  " + b.Words.Get(key, fitness)
}

func (b Breeding) drawChild(c style.Canvas, box paint.Box) Layout {
	generation, scene := b.Frame.State.Generation, OfSearch(b.Frame)
	if generation.Child == 0 {
		p := b.painter(c, box, scene)
		p.Draw()
		nameBelow(c, p.Bounds(), b.Words.Get("breed.best", generation.FrameFitness), c.Colors.Text)
		return p.Layout
	}
	if generation.Cut == 0 {
		p := b.painter(c, box, Scene{})
		p.Draw()
		nameBelow(c, p.Bounds(), b.Words.Get("breed.unborn"), c.Colors.Muted)
		return p.Layout
	}
	scene.Conflicts = nil
	p := b.painter(c, box, scene)
	p.DrawSquares()
	p.DrawSigns()
	for queen := range scene.Board.Queens.All() {
		color, _ := tints(c, b.parentOf(queen))
		if scene.Move != nil && queen == scene.Move.To {
			color = paint.Mix(c.Colors.Board.Gold, c.Colors.Board.Ink, 0.2)
		}
		p.Figure(p.Box(queen), paint.Piece{Body: color, Outline: c.Colors.Board.Queen.Outline}, 1)
	}
	b.drawCut(c, p.Layout)
	nameBelow(c, p.Bounds(), b.named(b.Frame.Queens, "breed.child", generation.FrameFitness), c.Colors.Text)
	return p.Layout
}

func (b Breeding) parentOf(queen engine.Square) int {
	if queen.Row < b.Frame.State.Generation.Cut {
		return 0
	}
	return 1
}

// drawParent pales the queens that the child does not inherit.
func (b Breeding) drawParent(c style.Canvas, box paint.Box, parent int, child Layout) {
	generation := b.Frame.State.Generation
	if generation.Child == 0 {
		slot := FitBare(box, b.Frame.Problem.Size).Bounds()
		c.Outline(slot, 4*c.Unit, 1, paint.Mix(c.Colors.Rule, c.Colors.Muted, 0.2))
		c.Centered(slot, b.Words.Get("breed.parent"), c.Type(12.5, c.Colors.Muted))
		return
	}
	index, p := generation.Parents[parent], b.painter(c, box, Scene{})
	onBoard, beside := tints(c, parent)
	p.DrawSquares()
	for row, col := range generation.Boards[index] {
		queen, opacity := engine.Square{Row: row, Col: int(col)}, 1.0
		if generation.Cut > 0 && b.parentOf(queen) != parent {
			opacity = 0.22
		}
		p.Figure(p.Box(queen), paint.Piece{Body: onBoard, Outline: c.Colors.Board.Queen.Outline}, opacity)
	}
	nameBelow(c, p.Bounds(), b.named(generation.Boards[index], "breed.fitness", generation.Fitness[index]), beside)
	if generation.Cut > 0 {
		b.drawCut(c, p.Layout)
		given, taken := b.partOf(p.Layout, parent), b.partOf(child, parent)
		from := paint.Point{X: given.X + given.W + 7*c.Unit, Y: given.Center().Y}
		to := paint.Point{X: taken.X - 7*c.Unit, Y: taken.Center().Y}
		c.Line(from, to, 2*c.Unit, beside)
		c.Fill(paint.Around(to, 3*c.Unit), 3*c.Unit, beside)
	}
}

// partOf returns the rows of a board that a parent hands down.
func (b Breeding) partOf(board Layout, parent int) paint.Box {
	part := board.Bounds()
	cut := board.Box(engine.Square{Row: b.Frame.State.Generation.Cut}).Y
	if parent == 0 {
		part.H = cut - part.Y
	} else {
		part.Y, part.H = cut, part.Y+part.H-cut
	}
	return part
}

func (b Breeding) drawCut(c style.Canvas, board Layout) {
	rest, dash := b.partOf(board, 1), 5*c.Unit
	for x := rest.X; x+dash <= rest.X+rest.W; x += 2 * dash {
		c.Fill(paint.Box{X: x, Y: rest.Y - c.Unit, W: dash, H: 2 * c.Unit}, 0, c.Colors.Board.Ink)
	}
}

// drawPopulation fills the foot of the area, and returns the height that it took.
func (b Breeding) drawPopulation(c style.Canvas, area paint.Box) float64 {
	generation := b.Frame.State.Generation
	count := float64(len(generation.Boards))
	across := max(12, math.Ceil(count/math.Ceil(math.Sqrt(count/6))))
	lines, label := math.Ceil(count/across), 15*c.Unit
	pitch := math.Floor(min(area.W/across, area.H*0.3/lines-label))
	height := nameHeight*c.Unit + lines*(pitch+label)
	left, top := area.X+(area.W-across*pitch)/2, area.Y+area.H-height

	title := paint.Type{Size: 13 * c.Unit, Color: c.Colors.Text, Bold: true}
	heading := b.Words.Get("breed.population", b.Frame.State.Walk.Moves)
	c.Text(paint.Point{X: left + 3*c.Unit, Y: top + 9*c.Unit}, heading, title)
	for i, queens := range generation.Boards {
		room := paint.Box{X: left, Y: top + nameHeight*c.Unit, W: pitch, H: pitch}
		room = room.Moved(float64(i%int(across))*pitch, float64(i/int(across))*(pitch+label))
		figure := c.Type(11, c.Colors.Muted)
		for parent, index := range generation.Parents {
			if generation.Child > 0 && index == i {
				_, figure.Color = tints(c, parent)
				figure.Bold = true
				c.Fill(room, 5*c.Unit, figure.Color)
			}
		}
		Thumbnail(c, room.Inset(math.Round(pitch*0.09)), &Scene{Board: queens.Board()})
		below := paint.Box{X: room.X, Y: room.Y + pitch, W: pitch, H: label}
		c.Centered(below, strconv.Itoa(generation.Fitness[i]), figure)
	}
	return height
}
