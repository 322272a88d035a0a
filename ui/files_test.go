package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"queens/ui/cli"
	"queens/ui/internal/session"
)

func TestPastingOneBoard(t *testing.T) {
	u := newUser(t)
	u.pasteText("[1, 3, 0, 2]")
	u.awaitBoard(2, 4, 1, 3)
	u.awaitStatus("counted from 0")
	u.pasteText(".Q..\n...Q\nQ..\n..Q.")
	u.awaitStatus("line 3")
	u.awaitBoard(2, 4, 1, 3)
	u.choose("Edit", "Copy as", "FEN")
	if got := strings.TrimSpace(u.app.Clipboard().Content()); got != "1Q2/3Q/Q3/2Q1" {
		t.Errorf("copied %q", got)
	}
	u.pasteText("1 5 0 0 0 0 0 0")
	u.answer("An empty row")
	u.awaitBoard(1, 5, 0, 0, 0, 0, 0, 0)
}

func TestCheckingHomework(t *testing.T) {
	u := newUser(t)
	u.tapSquare(1, 1)
	u.pasteText("2 4 1 3\n2 4 3 1\n2 4 1 3\n")
	u.awaitHeading("Board 1 of 3")
	test.Tap(u.solutions.filtered)
	u.tapThumbnail(1)
	u.awaitStatus("Line 2. Not a solution: the queens at row 2, column 4 and row 3, column 3")
	u.press(fyne.KeyRight)
	u.awaitStatus("a repeat of board 1")
	u.press(fyne.KeyRight)
	u.awaitHeading("Missing solution 1 of 1")
	u.awaitBoard(3, 1, 4, 2)
	u.press(fyne.KeyY)
	u.awaitBoard(1, 0, 0, 0, 0, 0, 0, 0)
}

func (u *user) saveAs(path string) {
	u.typeText(path)
	u.press(fyne.KeyReturn)
}

func contentOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestExportsNeverDamageAFile(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "out.csv")
	u.setSize("4")
	u.showAll("2")
	u.choose("File", "Export the list as", "CSV")
	u.saveAs(path)
	u.awaitStatus("Saved out.csv")
	const want = "row1,row2,row3,row4\n2,4,1,3\n3,1,4,2\n"

	u.tapSquare(1, 1)
	u.tapSquare(1, 2)
	u.choose("File", "Save board as", "CSV")
	u.saveAs(path)
	u.answer("Replace")
	u.awaitStatus("cannot hold two queens in a row")

	u.setSize("40")
	u.choose("File", "Export the search as a GIF…")
	u.saveAs(path)
	u.answer("Replace")
	u.await("the progress bar", u.status.task.Visible)
	test.Tap(u.status.cancel)
	u.session.Close()
	if left, _ := os.ReadDir(filepath.Dir(path)); contentOf(t, path) != want || len(left) != 1 {
		t.Errorf("the folder has %d files, and the file is %q", len(left), contentOf(t, path))
	}

	again := newUser(t)
	again.apply(cli.Launch{}, session.FromFile(path))
	again.awaitHeading("Board 1 of 2")
}

func TestTroubleWithTheSavedStateGivesANotice(t *testing.T) {
	for content, notice := range map[string]string{`{"version":1,"hist`: "was damaged", `{"version":99}`: "newer version"} {
		path := filepath.Join(t.TempDir(), "state.json")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		u := newUserAt(t, path)
		u.awaitStatus(notice)
		u.tapSquare(1, 1)
		u.session.Close()
		if kept, _ := filepath.Glob(path + "*"); contentOf(t, kept[len(kept)-1]) != content {
			t.Errorf("%s was lost", content)
		}
	}

	folder := filepath.Join(t.TempDir(), "queens")
	u := newUserAt(t, filepath.Join(folder, "state.json"))
	if err := os.RemoveAll(folder); err != nil || os.WriteFile(folder, nil, 0o600) != nil {
		t.Fatal("cannot put a file in the folder's place")
	}
	u.tapSquare(1, 1)
	u.awaitStatus("cannot be remembered")
	u.tapSquare(2, 5)
	u.awaitStatus("1 way to finish")
}

func TestChineseNeedsAFont(t *testing.T) {
	original, installed := hasChineseFont, false
	hasChineseFont = func() bool { return installed }
	t.Cleanup(func() { hasChineseFont = original })

	u := newUser(t)
	u.apply(cli.Launch{Language: "zh"}, nil)
	u.awaitStatus("fonts-wqy-microhei")
	installed = true
	u.choose("View", "Language", "Simplified Chinese")
	u.press(fyne.KeyN)
	u.awaitHeading("搜索：递归法")
	u.awaitStatus("第 1 个解")
	u.session.Close()
	newUserAt(t, u.statePath).awaitHeading("你的棋盘")
}
