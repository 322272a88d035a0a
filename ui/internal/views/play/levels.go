package play

import (
	"context"
	"math"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"queens/engine/puzzle"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// levelRules gives each level's rule in a line.
var levelRules = map[puzzle.Level]text.Key{
	puzzle.Easy:   "puzzle.rule.easy",
	puzzle.Medium: "puzzle.rule.medium",
	puzzle.Hard:   "puzzle.rule.hard",
}

// ruleScenes shows each level's rule as the first hint of a small puzzle that opens with it.
var ruleScenes = sync.OnceValue(func() map[puzzle.Level]*picture.Scene {
	scenes := map[puzzle.Level]*picture.Scene{}
	for level, seed := range map[puzzle.Level]puzzle.Seed{puzzle.Easy: 2, puzzle.Medium: 0, puzzle.Hard: 1} {
		spec := puzzle.Spec{Size: puzzle.MinSize, Level: level, Seed: seed}
		clues, _ := puzzle.New(context.Background(), spec) // the spec is valid
		hint := puzzle.WorkOut(clues)[0]
		story := storyOf(hint, text.Catalog{Language: text.English}, spec.Size)
		fullest := story[len(story)-1]
		if hint.DeadEnd != nil { // its conclusion is only a ring
			fullest = story[len(story)-2]
		}
		scenes[level] = &picture.Scene{Board: clues}
		fullest.draw(scenes[level], hint)
	}
	return scenes
})

// A levelPicker shows the levels side by side, each with its rule.
type levelPicker struct {
	control.Interactive
	words  text.Catalog
	chosen int
}

func newLevelPicker(words text.Catalog, level puzzle.Level) *levelPicker {
	p := &levelPicker{words: words, chosen: max(0, slices.Index(puzzle.Levels(), level))}
	p.Extend(p, p.draw)
	return p
}

func (p *levelPicker) draw(c style.Canvas) {
	levels, gap, radius := puzzle.Levels(), control.Gap*c.Unit, 10*c.Unit
	width := (c.Area.W+gap)/float64(len(levels)) - gap
	for i, level := range levels {
		card := paint.Box{X: math.Round(float64(i) * (width + gap)), W: math.Floor(width), H: c.Area.H}
		title := control.Title.At(paint.Middle)
		if i == p.chosen {
			c.Fill(card, radius, paint.Mix(c.Colors.Raised, c.Colors.Accent, 0.08))
			c.Outline(card, radius, 3*c.Unit, c.Colors.Accent)
			p.DrawFocus(c, card, radius)
			title.Ink = control.Accent
		} else {
			c.Outline(card, radius, c.Unit, c.Colors.Rule)
		}
		inside := card.Inset(10 * c.Unit)
		part := func(top, height float64) style.Canvas {
			c.Area = paint.Box{X: inside.X, Y: inside.Y + top*c.Unit, W: inside.W, H: height * c.Unit}
			return c
		}
		whole := c.Area
		control.Text{Words: narrate.Level(p.words, level), Font: title}.Draw(part(0, 24))
		boardview.Diagram{Scene: ruleScenes()[level]}.Draw(part(28, 150))
		rule := control.Text{Words: p.words.Get(levelRules[level]), Font: control.Note.At(paint.Middle), FromTop: true}
		rule.Draw(part(186, 54))
		c.Area = whole
	}
}

func (p *levelPicker) choose(i int) {
	p.chosen = min(max(i, 0), len(puzzle.Levels())-1)
	p.Refresh()
}

// Tapped implements fyne.Tappable.
func (p *levelPicker) Tapped(e *fyne.PointEvent) {
	p.FocusByPointer()
	p.choose(int(e.Position.X / p.Size().Width * float32(len(puzzle.Levels()))))
}

// TypedKey implements fyne.Focusable.
func (p *levelPicker) TypedKey(key *fyne.KeyEvent) {
	if right, _, _ := control.Arrow(key.Name); right != 0 {
		p.FocusByKey()
		p.choose(p.chosen + right)
		return
	}
	p.Interactive.TypedKey(key)
}

// askPuzzle offers the levels, a size and a number.
func (v *View) askPuzzle() {
	const pickerHeight, gap = 258, 16
	words := v.host.Words()
	levels := newLevelPicker(words, v.model.position().Puzzle.Level)
	nearest := min(max(v.model.size(), puzzle.MinSize), puzzle.MaxSize)
	size := ask.NewNumberField(words, int64(nearest), puzzle.MinSize, puzzle.MaxSize)
	seed := ask.NewNumberField(words, int64(v.model.puzzle.freshSeed()), 0, math.MaxUint32)

	v.host.Dialogs.Show(ask.Question{
		Title: words.Get("dialog.puzzle"), Width: 620, Height: pickerHeight + gap + ask.RowHeight,
		Fields: []*ask.Field{size.Field, seed.Field},
		Body: func(body control.Area) {
			body.Top(pickerHeight).Put(levels)
			body.Top(gap)
			left := body.Left(260)
			body.Left(gap)
			sizes := words.Get("dialog.range", puzzle.MinSize, puzzle.MaxSize)
			size.Row(&left, words.Get("header.size"), sizes).Put(size.Field)
			seed.Row(&body, words.Get("dialog.number"), words.Get("puzzle.sharing")).Put(seed.Field)
		},
		Answers: []ask.Answer{{Label: words.Get("dialog.play"), Act: func() {
			level := puzzle.Levels()[levels.chosen]
			v.model.puzzle.open(puzzle.Spec{Size: int(size.Value()), Level: level, Seed: puzzle.Seed(seed.Value())})
		}}},
	})
}
