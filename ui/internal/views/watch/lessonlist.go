package watch

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/files/store"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/lesson"
	"queens/ui/internal/words/text"
)

// A lessonList is the page with a picture of each lesson.
type lessonList struct {
	view  *View
	tiles *control.Tiles
	leave *command.Command

	// lessons has a nil for each that is still being prepared.
	lessons   []*lesson.Lesson
	preparing jobs.Job
	// chosen is the index that the keys are at. If isAwaited, that lesson opens once it is ready.
	chosen    int
	isAwaited bool
	// latest is the page that was last open. It goes on where it was left, unless that was its end.
	latest *lessonPage
	// back returns to where the user came from.
	back func()
}

func newLessonList(v *View) *lessonList {
	l := &lessonList{view: v}
	l.leave = &command.Command{Run: func() { l.back() }}
	l.tiles = control.NewTiles(control.TileActions{Choose: l.choose, Scrolled: v.host.Redraw})
	return l
}

// open shows the lesson with a number from 1, or for 0 the list. The lessons are prepared the first time.
func (l *lessonList) open(number int) {
	if l.isAwaited = number > 0; l.isAwaited {
		l.chosen = number - 1
	}
	if l.lessons == nil {
		l.prepare()
	}
	l.view.turnTo(l)
	l.begin()
}

func (l *lessonList) prepare() {
	all, _ := lesson.All() // they are embedded, and tested
	l.lessons = make([]*lesson.Lesson, len(all))
	first := l.chosen
	l.view.host.Jobs.Start(&l.preparing, func(ctx context.Context, deliver jobs.Deliver) {
		ready := make([]*lesson.Lesson, len(all))
		for turn := range all {
			next := (first + turn) % len(all)
			if all[next].Prepare(ctx) != nil {
				return
			}
			ready[next] = &all[next]
			soFar := slices.Clone(ready)
			deliver(func() {
				l.lessons = soFar
				l.begin()
			})
		}
	})
}

func (l *lessonList) begin() {
	chosen := l.lessons[l.chosen]
	if !l.isAwaited || chosen == nil {
		return
	}
	if l.latest == nil || l.latest.visit.Lesson != chosen || l.latest.visit.IsAtEnd() {
		l.latest = newLessonPage(l, lesson.Begin(l.view.host.App, chosen))
	}
	l.view.turnTo(l.latest)
}

// choose opens a lesson that is clicked, but not one that the arrows pass.
func (l *lessonList) choose(index, direction int) {
	l.chosen, l.isAwaited = index, direction == 0
	l.view.host.Acted()
	l.begin()
}

func (l *lessonList) Update() {
	host := l.view.host
	l.tiles.Showing(lessonTiles{l, host.Words(), host.Settings(), l.chosen, &l.lessons[0]}, l.chosen)
}

func (l *lessonList) Describe(tools, body control.Area) {
	words := l.view.host.Words()
	label := words.Get("lessons.close")
	tools.Right(control.ButtonWidth(label)).Button(label, l.leave, control.Ordinary)
	body = body.Padded(view.Margin, control.Gap)
	l.view.host.Say(&body, core.Sentence{Text: words.Get("lessons.choose")}, commentary)
	body.Put(l.tiles)
}

func (l *lessonList) UseKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyEscape:
		l.back()
	case control.IsPress(key):
		l.Step()
	case key.Name != fyne.KeyPageDown && l.tiles.Uses(key.Name):
		l.tiles.TypedKey(key)
	default:
		return false
	}
	return true
}

func (l *lessonList) Leave()        { l.isAwaited = false }
func (l *lessonList) PlayOrPause()  {}
func (l *lessonList) CanStep() bool { return true }
func (l *lessonList) Step()         { l.choose(l.chosen, 0) }

// lessonTiles is the list as tiles. It differs whenever they would look different.
type lessonTiles struct {
	list     *lessonList
	words    text.Catalog
	settings store.Settings
	chosen   int
	first    **lesson.Lesson // which moves whenever another is ready
}

func (t lessonTiles) Grid(c style.Canvas) control.Grid {
	return control.Filling(c, len(t.list.lessons), 24)
}

func (t lessonTiles) DrawTile(c style.Canvas, room paint.Box, i int, pointed bool) {
	tile := boardview.Tile{Chosen: i == t.chosen, Pointed: pointed}
	if l := t.list.lessons[i]; l != nil {
		tile.Scene, tile.IsDetailed = new(l.CoverStop().Board(l.CoverStop().Frame(), true)), true
		tile.Caption, tile.Found = t.words.Get("lessons.numbered", i+1, l.Title(t.words)), l.IsFinished(t.settings)
	}
	tile.Draw(c, room.Inset(8*c.Unit))
}
