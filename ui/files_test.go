package ui

import (
	"bytes"
	"context"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/words/text"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheExtensionChoosesTheFormat(t *testing.T) {
	u := newUser(t)
	u.paste("2 4 1 3")
	u.awaitBoard(2, 4, 1, 3)
	for name, start := range map[string]string{
		"pic.png": "\x89PNG", "PIC.SVG": "<svg",
		"a.fen": "1Q2/3Q/Q3/2Q1", "a.csv": "row1,", "a.json": "[", "a.txt": ".Q..\n", "bare": ".Q..\n",
	} {
		u.choose("File", "Save board…")
		path := u.saveAs(name)
		if name == "bare" {
			path += ".txt"
		}
		if got := readFile(t, path); !strings.HasPrefix(got, start) {
			t.Errorf("%s begins %.20q", name, got)
		}
	}
	u.choose("File", "Save board…")
	shownAs[*ask.Field](u)[0].SetText("pic.jpg")
	u.hit(fyne.KeyReturn)
	u.awaitText("Saved pic.jpg.txt")
}

func TestSavingAsksBeforeItReplaces(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(t.TempDir(), "mine.txt")
	if err := os.WriteFile(path, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.choose("File", "Save board…")
	shownAs[*ask.Field](u)[0].SetText(path)
	u.hit(fyne.KeyReturn)
	u.awaitText("mine.txt exists already")
	u.click("Cancel")
	if got := readFile(t, path); got != "precious" {
		t.Errorf("the file holds %q", got)
	}
}

func TestExportingAnOpenedListWritesEveryBoard(t *testing.T) {
	u := newUser(t)
	input := strings.Repeat("2 4 1 3\n", intake.MaxListed+1) + "1 2 3 4\n"
	u.paste(input)
	u.awaitText("Only the first 20,000 are listed.")
	u.choose("File", "Save all these boards…")
	if got := readFile(t, u.saveAs("all.txt")); got != input {
		t.Errorf("%d boards were written", strings.Count(got, "\n"))
	}
}

func TestSeveralBoardsAreListedWithTheirVerdictsAtTheirSize(t *testing.T) {
	u := newUser(t)
	u.clickSquare(1, 1)
	u.paste("2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n")
	u.awaitText("Board #1")
	if !u.isOn("Solutions") || u.header.size.Text() != "6" {
		t.Errorf("view %d shows size %s", u.open, u.header.size.Text())
	}
	u.clickTab("Problems")
	u.awaitText("Board #2")
	u.awaitText("diagonal")
	u.hit(fyne.KeyN, fyne.KeyN)
	u.awaitText("This solution is missing from the list.")
	u.awaitText("Solution 2")
	u.awaitBoard(3, 6, 2, 5, 1, 4)
	u.clickTab("Play")
	u.setSize("8")
	u.awaitBoard(1, 0, 0, 0, 0, 0, 0, 0)
}

func TestBadInputChangesNothing(t *testing.T) {
	u := newUser(t)
	u.clickSquare(1, 1)
	u.paste("good morning")
	u.awaitText("Nothing was read")
	u.awaitBoard(1, 0, 0, 0, 0, 0, 0, 0)
}

func TestAnAmbiguousZeroIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.paste("2 0 0 3")
	u.click("An empty row")
	u.awaitBoard(2, 0, 0, 3)
}

func TestALinkReadsBlockedSquaresAsQueens(t *testing.T) {
	u := newUser(t)
	u.paste(".#..\n...#\n#...\n..#.")
	u.awaitText("blocked square")
	u.click("Read # as queens")
	u.awaitBoard(2, 4, 1, 3)
}

func TestCopyingAndFilming(t *testing.T) {
	u := newUser(t)
	u.setSize("4")
	u.clickTab("Solutions")
	u.awaitBoard(2, 4, 1, 3)
	u.click("Copy")
	if got := u.app.Clipboard().Content(); got != "2 4 1 3\n" {
		t.Errorf("the clipboard holds %q", got)
	}
	u.clickTab("Watch")
	u.choose("File", "Export the search as a GIF…")
	if got := readFile(t, u.saveAs("film.gif")); !strings.HasPrefix(got, "GIF89a") {
		t.Errorf("the film begins %.10q", got)
	}
}

func TestAListIsExportedAsItIsAnnounced(t *testing.T) {
	for _, test := range []struct {
		size, item string
		boards     int
	}{
		{"8", "Save all these boards…", 92}, {"8", "Export one of each pattern…", 12},
		{"11", "Save all these boards…", 2680},
	} {
		u := newUser(t)
		u.setSize(test.size)
		u.clickTab("Solutions")
		u.awaitText("patterns")
		u.choose("File", test.item)
		u.awaitText("will hold " + text.Number(test.boards) + " boards")
		if u.sees("saved as text") != (test.boards > 1000) {
			t.Errorf("the dialog says %q", u.texts())
		}
		data, _ := os.ReadFile(u.saveAs("list.txt"))
		if got := bytes.Count(data, []byte("\n")); got != test.boards {
			t.Errorf("%+v: %d were written", test, got)
		}
	}
}

func TestANameWithADotGetsItsExtensionAndTheFolderOutlivesARestart(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	u.choose("File", "Save board…")
	u.native.Canvas().Focused().(interface{ SetText(string) }).SetText(filepath.Join(folder, "lesson 3.2"))
	u.click("Save")
	u.awaitText("Saved lesson 3.2.txt")
	u.choose("File", "Open…")
	u.click("Show hidden files")
	u.close()
	u = newUserAt(t, u.statePath)
	if chooser := u.files.chooser; chooser.Folder != folder || !chooser.ShowsHidden {
		t.Errorf("the dialog starts in %q", chooser.Folder)
	}
}

func TestQuittingDuringAnExportCanFinishItFirst(t *testing.T) {
	u, goOn, path := newUser(t), make(chan struct{}), filepath.Join(t.TempDir(), "slow.txt")
	slow := func(_ context.Context, w io.Writer, _ export.Format, _ picture.Options) error {
		<-goOn
		_, err := io.WriteString(w, "whole")
		return err
	}
	u.files.write(export.Document{Write: slow}, "list", path)
	u.quit()
	u.click("Finish it, then quit")
	close(goOn)
	u.Await("the end", func() bool { return u.closed })
	if data, _ := os.ReadFile(path); string(data) != "whole" {
		t.Errorf("the file holds %q", data)
	}
}

func TestAFailureToSaveShowsForAsLongAsItIsTrue(t *testing.T) {
	const warning = "is not being saved"
	obstacle := filepath.Join(t.TempDir(), "queens")
	u := newUserAt(t, filepath.Join(obstacle, "state.json"))
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u.clickSquare(1, 1)
	u.awaitText(warning)
	u.clickSquare(2, 3)
	if !u.sees(warning) {
		t.Error("a click took the warning away")
	}
	u.quit()
	u.awaitText("they will be lost")
	u.click("Cancel")
	_ = os.Remove(obstacle)
	u.Await("the warning to go", func() bool { return !u.sees(warning) })
	u.quit()
	newUserAt(t, u.statePath).awaitBoard(1, 3, 0, 0, 0, 0, 0, 0)
}

// heldPictures stands for the system's clipboard.
type heldPictures struct {
	App
	copied chan []byte
}

func (h heldPictures) CopyPicture(png []byte) error {
	h.copied <- png
	return nil
}

func TestCopyAsPictureCopiesAPNG(t *testing.T) {
	u, held := newUser(t), make(chan []byte, 1)
	u.files.app = heldPictures{u.app, held}
	u.placeQueens(1)
	u.choose("Edit", "Copy as picture")
	u.Await("the picture", func() bool { return len(held) == 1 })
	if size, err := png.DecodeConfig(bytes.NewReader(<-held)); err != nil || size.Width < 400 {
		t.Errorf("it is %d wide, with the error %v", size.Width, err)
	}
}
