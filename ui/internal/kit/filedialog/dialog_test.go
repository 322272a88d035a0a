package filedialog

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/kit/style"
	"queens/ui/internal/testkit/golden"
)

func TestAFolderIsListedAsPeopleSortIt(t *testing.T) {
	u := newUser(t, "b10.txt", "B9.txt", "a.txt", "zoo/", "Work/", ".secret")
	entries, err := list(t.Context(), u.home)
	u.must(err)
	for sought, want := range map[string]string{
		"": "Work zoo a.txt B9.txt b10.txt", "B": "B9.txt b10.txt", ".s": ".secret",
	} {
		var names []string
		for _, e := range narrowed(entries, sought, false) {
			names = append(names, e.name)
		}
		if !slices.Equal(names, strings.Fields(want)) {
			t.Errorf("%q gives %v", sought, names)
		}
	}
}

func TestOpeningByTheKeyboardAlone(t *testing.T) {
	u := newUser(t, "empty/", "work/a.txt", "work/b.txt", "top.txt")
	u.open()
	u.awaitRows(3)
	u.hit(fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn)
	u.awaitText("This folder is empty.")
	u.canvas.FocusPrevious() // to the list
	u.hit(fyne.KeyBackspace)
	u.awaitRows(3)
	u.hit(fyne.KeyEnd, fyne.KeyUp, fyne.KeyReturn)
	u.awaitRows(2)
	u.hit(fyne.KeyEnd, fyne.KeyReturn)
	u.awaitAnswer("work/b.txt")

	u.open() // where the last one was
	u.awaitRows(2)
	u.typeText("A.")
	u.hit(fyne.KeyReturn)
	u.awaitAnswer("work/a.txt")
}

func TestOpeningByThePointerAlone(t *testing.T) {
	u := newUser(t, "work/week/a.txt", "work/.b.txt", "work/c.txt")
	u.open()
	u.awaitRows(1)
	clickRow(u.files(), 0)
	u.click("Open folder")
	u.awaitRows(2)
	u.click("Show hidden files")
	u.awaitRows(3)
	clickRow(u.files(), 0)
	u.click("Open folder")
	u.awaitRows(1)
	way := shown[*trail](u)[0]
	way.Tapped(at(way.crumbs(way.Canvas())[2].box.Center())) // after the arrow and Home
	u.awaitRows(3)
	u.Await("a double click", func() bool {
		if u.path == "" {
			clickRow(u.files(), 1)
		}
		return u.path != ""
	})
	u.awaitAnswer("work/.b.txt")

	u.open()
	places := shown[*control.Tiles](u)[0]
	u.Await("the places", func() bool { return places.Grid().Count > 0 })
	clickRow(places, 0)
	u.awaitRows(1)
}

func TestAPathIsTakenAsPeopleCopyIt(t *testing.T) {
	u := newUser(t, "my work/a.txt")
	whole := filepath.Join(u.home, "my work", "a.txt")
	address := "file:///" + strings.ReplaceAll(strings.TrimPrefix(filepath.ToSlash(whole), "/"), " ", "%20")
	for _, typed := range []string{whole + " ", `"` + whole + `"`, address, "~/my work/a.txt", "../my work/a.txt"} {
		u.open()
		u.enter(typed)
		u.awaitAnswer("my work/a.txt")
	}
}

func TestWhatCannotBeOpenedIsNamedAndTheDialogStays(t *testing.T) {
	u := newUser(t, "a1.txt", "a2.txt", "gone/")
	u.open()
	u.awaitRows(3)
	u.must(os.Remove(filepath.Join(u.home, "gone")))
	problems := map[string]string{"a": "a: no such file or folder", "b/": "There is no folder"}
	if runtime.GOOS != "windows" {
		problems[os.DevNull] = "is not an ordinary file"
	}
	for typed, problem := range problems {
		u.enter(typed)
		u.awaitText(problem)
	}
	u.enter("gon")
	u.awaitText("gone: no such file or folder")
	u.hit(fyne.KeyEscape)
	u.Jobs.Close()
	if u.Run(); u.path != "" || u.canvas.Overlays().Top() != nil {
		t.Errorf("the answer is %q", u.path)
	}
}

func TestCancellingDropsAnAnswerThatIsStillBeingChecked(t *testing.T) {
	u := newUser(t, "a.txt")
	u.open()
	u.enter("a.txt")
	u.hit(fyne.KeyEscape)
	u.open()
	u.awaitRows(1)
	if u.Jobs.Close(); u.path != "" {
		t.Errorf("the answer is %q", u.path)
	}
}

func TestTheNameAndThePickerChooseTheFormat(t *testing.T) {
	u := newUser(t, "v1.2/")
	for _, c := range []struct {
		picks       int
		typed, path string
		format      Format
	}{
		{0, "bare", "bare.txt", grid}, {0, "A.PNG", "A.PNG", png},
		{1, "a.txt", "a.txt", columns}, {3, "bare", "bare.png", png}, {3, "a.txt", "a.txt", grid},
	} {
		u.save()
		if c.picks > 0 {
			shown[*control.Picker](u)[0].Tapped(nil)
			u.hit(append(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, c.picks), fyne.KeyReturn)...)
		}
		u.enter(c.typed)
		if u.awaitAnswer(c.path); u.format != c.format {
			t.Errorf("%+v gives %v", c, u.format)
		}
	}
	u.save()
	u.enter("none/a.txt")
	u.awaitText("There is no folder")
	u.enter("v1.2")
	u.awaitText("This folder is empty.")
	u.hit(fyne.KeyReturn)
	u.awaitAnswer("v1.2/queens-8.txt")
}

func TestDecliningToReplaceLeadsBackToTheDialog(t *testing.T) {
	u := newUser(t, "mine.txt")
	u.save()
	u.enter("mine")
	u.awaitText("mine.txt exists already")
	u.hit(fyne.KeyEscape)
	if u.path != "" || u.field().Text() != "mine" {
		t.Fatalf("the answer is %q", u.path)
	}
	u.hit(fyne.KeyReturn)
	u.awaitText("mine.txt exists already")
	u.click("Replace")
	u.awaitAnswer("mine.txt")
}

func TestTheNameStaysOnTheWayIntoANewFolder(t *testing.T) {
	u := newUser(t, "old/a.txt", "old/b.txt")
	u.save()
	u.awaitRows(1)
	u.typeText("mine")
	u.hit(fyne.KeyDown, fyne.KeyReturn)
	u.awaitRows(2)
	u.click("New folder")
	u.enter("new")
	u.awaitText("This folder is empty.")
	u.hit(fyne.KeyReturn)
	u.awaitAnswer("old/new/mine.txt")
}

func TestSizesHaveTwoOrThreeDigits(t *testing.T) {
	for bytes, want := range map[int64]string{
		0: "0 B", 999: "999 B", 1000: "1.0 kB", 9960: "10 kB", 999_600: "1.0 MB",
	} {
		if got := sizeText(bytes); got != want {
			t.Errorf("%d bytes are %q", bytes, got)
		}
	}
}

// The lists are drawn by themselves, as a real dialog's places depend on the machine.
func TestTheListsLookRight(t *testing.T) {
	u := newUser(t)
	d := u.newDialog()
	d.folder, d.chosen = "3", 2
	for i, icon := range []icon{homeIcon, screenIcon, pageIcon, arrowIcon, pictureIcon, folderIcon, driveIcon} {
		d.places = append(d.places, place{fmt.Sprint("Place ", i), fmt.Sprint(i), icon})
	}
	for i := range 30 {
		name, changed := strings.Repeat("boards ", 1+2*i)+".txt", time.Date(2020, 3, i+1, 9, 5, 0, 0, time.UTC)
		d.shown = append(d.shown, entry{name: name, isFolder: i < 2, size: 7 << (3 * i), changed: changed})
	}
	panel := control.NewPanel(func(a control.Area) {
		a.Fill(style.Current().Colors.Raised)
		a.Box = paint.Box{X: 8, Y: 8, W: a.W - 16, H: a.H - 16}
		a.Left(placesWidth).Put(d.placeList.Showing(placeRows{d}, d.placeIndex()))
		a.Left(control.Gutter)
		a.Top(trailHeight).Put(d.trail.showing(d.places, "above"))
		a.Top(control.Gap)
		a.Put(d.fileList.Showing(fileRows{d}, d.chosen))
	})
	window := fyne.CurrentApp().NewWindow("")
	window.SetPadded(false)
	window.SetContent(panel)
	window.Resize(fyne.NewSize(700, 270))
	golden.Check(t, "lists", window.Canvas().Capture())
}

// make test-windows runs this there.
func TestWindowsPathsWithoutADrive(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("only Windows has drives")
	}
	for typed, want := range map[string]string{`\Users\x`: `D:\Users\x`, "file://server/share/a": `\\server\share\a`} {
		if got := pathOf(typed, `D:\work`, `C:\home`); got != want {
			t.Errorf("%s is taken for %s", typed, got)
		}
	}
}
