package play

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

const daysInAWeek = 7

// A dayTile is one day of the week on show.
type dayTile struct {
	Day progress.Day
	// Name is the weekday, and Note the time, how far the puzzle has come, or its level.
	Name, Note               string
	IsSolved, IsLate, IsOpen bool
}

// week returns the seven days up to today, or earlier ones. One who has
// travelled west may have played tomorrow already.
func (p *puzzleGame) week() (days [daysInAWeek]dayTile) {
	words, state, last := p.app.Words(), p.app.State(), p.today()
	if _, isPlayed := state.Puzzles.Of((last + 1).Puzzle()); isPlayed {
		last++
	}
	for i := range days {
		day := last + progress.Day(i+1-daysInAWeek*(p.weeksBack+1))
		record := state.Records.Of(day.Puzzle())
		tile := dayTile{Day: day, Name: words.Weekday(day.Time()), IsOpen: day.Puzzle() == p.spec()}
		if day == p.today() {
			tile.Name = words.Get("week.today")
		}
		switch board, _ := state.Puzzles.Of(day.Puzzle()); {
		case record.Outcome == progress.Solved:
			tile.IsSolved, tile.IsLate = true, record.IsLate
			if state.Settings.Timer {
				tile.Note = text.Clock(record.Seconds)
			}
		case record.Outcome == progress.GaveUp:
			tile.Note = words.Get("week.gave-up")
		case board.Puzzle() == day.Puzzle() && board.IsUnderWay():
			tile.Note = words.Get("week.begun")
		default:
			tile.Note = narrate.Level(words, day.Puzzle().Level)
		}
		days[i] = tile
	}
	return days
}

func (p *puzzleGame) showsEarlierWeek() bool { return p.weeksBack > 0 }

func (p *puzzleGame) turnWeek(back int) {
	p.weeksBack += back
	p.app.Acted()
}

// A weekStrip shows seven days, and opens the puzzle of one that is clicked.
type weekStrip struct {
	control.Interactive
	days   [daysInAWeek]dayTile
	open   func(progress.Day)
	cursor int
}

func newWeekStrip(open func(progress.Day)) *weekStrip {
	w := &weekStrip{open: open, cursor: daysInAWeek - 1}
	w.Extend(w, w.draw)
	return w
}

func (w *weekStrip) dayAt(at paint.Point) int {
	return min(max(int(at.X/w.Canvas().Area.W*daysInAWeek), 0), daysInAWeek-1)
}

// draw gives a day solved in time a tick as well as its gold.
func (w *weekStrip) draw(c style.Canvas) {
	pitch, label, radius := c.Area.W/daysInAWeek, 20*c.Unit, 6*c.Unit
	pointer, isPointed := w.Pointer()
	for i, day := range w.days {
		name := paint.Box{X: math.Round(float64(i)*pitch + 2*c.Unit), W: math.Floor(pitch - 4*c.Unit), H: label}
		c.Centered(name, day.Name, c.Type(11.5, c.Colors.Muted))
		box, fill := name.Moved(0, label), paint.Mix(c.Colors.Raised, c.Colors.Control, 0.6)
		box.H = min(c.Area.H-label, 54*c.Unit) - 6*c.Unit
		if day.IsSolved {
			fill = paint.Mix(c.Colors.Raised, c.Colors.Gold, 0.3)
		}
		if isPointed && w.dayAt(pointer) == i {
			fill = paint.Mix(fill, c.Colors.Text, 0.09)
		}
		c.Fill(box, radius, fill)
		if day.IsOpen {
			c.Outline(box, radius, 2*c.Unit, c.Colors.Accent)
		}
		half := paint.Box{X: box.X + 3*c.Unit, Y: box.Y + 3*c.Unit, W: box.W - 6*c.Unit, H: box.H/2 - 3*c.Unit}
		c.Centered(half, strconv.Itoa(day.Day.Time().Day()), control.Font{Size: 14, Bold: true}.On(c))
		c.Centered(half.Moved(0, half.H), day.Note, c.Type(11, c.Colors.Muted))
		if day.IsSolved && !day.IsLate {
			boardview.DrawTick(c, paint.Point{X: box.X + box.W - 4.5*c.Unit, Y: box.Y + 3*c.Unit})
		}
		if i == w.cursor {
			w.DrawFocus(c, box, radius)
		}
	}
}

// MouseMoved implements desktop.Hoverable.
func (w *weekStrip) MouseMoved(e *desktop.MouseEvent) {
	if before, _ := w.Pointer(); w.dayAt(before) != w.dayAt(control.Pixel(e.Position)) {
		w.MouseIn(e)
	}
}

// Tapped implements fyne.Tappable.
func (w *weekStrip) Tapped(e *fyne.PointEvent) {
	w.open(w.days[w.dayAt(control.Pixel(e.Position))].Day)
}

// TypedKey implements fyne.Focusable.
func (w *weekStrip) TypedKey(key *fyne.KeyEvent) {
	switch right, _, _ := control.Arrow(key.Name); {
	case right != 0:
		w.cursor = min(max(w.cursor+right, 0), daysInAWeek-1)
		w.Refresh()
	case control.IsPress(key):
		w.open(w.days[w.cursor].Day)
	default:
		w.Interactive.TypedKey(key)
	}
}
