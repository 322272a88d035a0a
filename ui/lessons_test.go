package ui

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/ui/cli"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/views/watch/lesson"
	"queens/ui/internal/words/text"
)

// checkStop fails if a text is missing, lacks a value, or had to shrink or be cut to fit.
func (u *user) checkStop(where string) {
	u.t.Helper()
	zoom, bottom := style.Current().Zoom, u.panel.Size().Height
	for _, still := range shownAs[*control.Still](u) {
		width, height := float64(still.Size().Width)/zoom, float64(still.Size().Height)/zoom
		words, isText := still.Picture.(control.Text)
		switch {
		case still.Position().Y+still.Size().Height > bottom+1:
			u.t.Errorf("%s: a %T is below the window", where, still.Picture)
		case !isText:
			if name := fmt.Sprintf("%T", still.Picture); strings.HasPrefix(name, "watch.") && height < 100 {
				u.t.Errorf("%s: the %s is only %.0f high", where, name, height)
			}
		case strings.Contains(words.Words, "lessons.") || strings.Contains(words.Words, "{"):
			u.t.Errorf("%s: the window says %q", where, words.Words)
		case words.Font.Height(words.Words, width+1) > height+2:
			u.t.Errorf("%s: %q does not fit %.0f×%.0f", where, words.Words, width, height)
		}
	}
}

func (u *user) says(key text.Key, values ...any) bool {
	return slices.Contains(u.texts(), u.host.Words().Get(key, values...))
}

// attempts returns every way to answer the question on show.
func (u *user) attempts(stop *lesson.Stop) (all []func()) {
	for i := range stop.Choices {
		all = append(all, func() { u.click(stop.ChoiceLabel(u.host.Words(), i)) })
	}
	for at := 0; at < stop.Size*stop.Size && stop.Choices == nil; at++ {
		square := engine.Square{Row: at / stop.Size, Col: at % stop.Size}
		all = append(all, func() { shownAs[*boardview.Board](u)[0].SquareTapped(square) })
	}
	return all
}

func (u *user) answerEveryWay(stop *lesson.Stop, where string) {
	right, wrong, asking := 0, 0, len(u.texts())
	for _, attempt := range u.attempts(stop) {
		attempt()
		u.checkStop(where + ", answered")
		if u.says("lessons.correct") {
			right++
			u.hit(fyne.KeyPageUp, fyne.KeyPageDown)
			if u.says("lessons.answer") { // that of the stop before
				u.click(u.host.Words().Get("lessons.next"))
			}
		} else if wrong++; len(u.texts()) != asking+1 {
			u.t.Errorf("%s: a wrong answer got no reason: %q", where, u.texts())
		}
	}
	if right == 0 || wrong == 0 {
		u.t.Errorf("%s has %d right answers and %d wrong ones", where, right, wrong)
	}
	u.hit(fyne.KeyPageDown)
	if u.checkStop(where + ", shown"); !u.says("lessons.answer") {
		u.t.Errorf("%s: Page Down does not show the answer", where)
	}
}

func TestEveryStopOfEveryLesson(t *testing.T) {
	lessons, err := lesson.All()
	for i := range lessons {
		err = errors.Join(err, lessons[i].Prepare(t.Context()))
	}
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	u.native.Resize(fyne.NewSize(960, 640))
	for _, language := range text.Languages() {
		u.host.Language = language
		for i, l := range lessons {
			u.teach(i + 1)
			u.Await(l.Name, func() bool { return u.says("lessons.stop", 1, len(l.Stops)) })
			for at := range l.Stops {
				stop, where := &l.Stops[at], fmt.Sprint(language, " ", l.Name, " ", l.Stops[at].Name)
				if at > 0 {
					u.hit(fyne.KeyPageDown)
				}
				if u.checkStop(where); !u.sees(stop.Text(u.host.Words(), lesson.Body)) {
					t.Fatalf("%s is not on show: %q", where, u.texts())
				}
				if stop.Ask != "" {
					u.answerEveryWay(stop, where)
				}
			}
			for at := len(l.Stops) - 1; at > 0; at-- {
				u.hit(fyne.KeyPageUp)
				if u.checkStop(fmt.Sprint(language, " ", l.Name, " back")); !u.says("lessons.stop", at, len(l.Stops)) {
					t.Errorf("%s: Page Up does not lead to stop %d", l.Name, at)
				}
			}
			if !l.IsFinished(u.host.Settings()) {
				t.Errorf("%s has no tick", l.Name)
			}
		}
	}
}

func TestALessonLeavesTheUsersOwnUntouched(t *testing.T) {
	u := newUser(t)
	u.setSize("6")
	u.placeQueens(2, 4)
	u.clickTab("Watch")
	u.hit(fyne.KeyPageDown, fyne.KeyPageDown)
	u.awaitText("row 1, column 1")
	u.Await("a queen", func() bool { return u.columns()[0] == 1 })
	u.clickTab("Play")
	before := u.host.State()

	u.apply(cli.Launch{Lesson: 7}, nil)
	u.awaitText("Moves at random")
	u.hit(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyRightBracket, fyne.KeySpace, fyne.KeyEscape)
	if after := u.host.State(); !reflect.DeepEqual(before, after) || !u.isOn("Play") {
		t.Errorf("the settings went from %+v to %+v", before.Settings, after.Settings)
	}
	u.awaitBoard(2, 4, 0, 0, 0, 0)
	u.clickTab("Watch")
	u.awaitBoard(1, 0, 0, 0, 0, 0)
}

func TestExploringHandsOverTheScene(t *testing.T) {
	u := newUser(t)
	u.choose("Help", "Lessons")
	u.hit(fyne.KeyRight, fyne.KeyReturn)
	u.awaitText("four programs")
	u.click("Next")
	u.click("Explore from here")
	u.awaitBoard(1, 4, 2, 0)
	if settings := u.host.Settings(); !settings.ShowsCode || settings.Size != 4 {
		t.Errorf("the settings are %+v", settings)
	}
	u.click("Back to the lesson")
	u.awaitText("Calls that wait")
	u.click("Leave the lesson")
	u.choose("Help", "Lessons")
	u.hit(fyne.KeyReturn)
	u.awaitText("Calls that wait")
	u.teach(3)
	u.awaitText("Many of them")
	u.click("Explore from here")
	if u.awaitBoard(1, 5, 8, 6, 3, 7, 2, 4); !u.isOn("Solutions") {
		t.Error("a solution did not open in Solutions")
	}
}

func TestAStopPlaysUpToItsMomentAndWaits(t *testing.T) {
	u := newUser(t)
	u.teach(5)
	u.awaitText("Domains")
	u.click("Next")
	u.click("Show me")
	u.click("Next")
	u.click("Play again")
	u.awaitBoard(1, 3, 5, 0, 0, 0)
	u.awaitBoard(1, 3, 5, 2, 0, 0)
	u.awaitText("She attacks 2 free squares")
}

func TestAHandoutHasEveryStop(t *testing.T) {
	u := newUser(t)
	lessons, _ := lesson.All()
	for i, l := range lessons {
		u.teach(i + 1)
		u.Await(l.Name, func() bool { return u.says("lessons.number", i+1, len(lessons)) })
		var svg strings.Builder
		if err := u.files.boardDocument().Write(t.Context(), &svg, export.SVG, picture.Options{}); err != nil {
			t.Fatal(err)
		}
		for at, stop := range l.Stops {
			heading := u.host.Words().Get(text.Key("lessons." + l.Name + "." + stop.Name))
			if want := fmt.Sprintf("%d. %s", at+1, heading); !strings.Contains(svg.String(), want) {
				t.Errorf("the handout of %s lacks %q", l.Name, want)
			}
		}
	}
}
