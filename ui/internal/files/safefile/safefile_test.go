package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAFailedWriteLeavesTheFileAlone(t *testing.T) {
	folder, broken := t.TempDir(), errors.New("broken")
	path := filepath.Join(folder, "board.txt")
	if err := Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	err := Write(path, writing(strings.Repeat("new", 10_000), broken))
	data, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(folder); !errors.Is(err, broken) || string(data) != "old" || len(files) != 1 {
		t.Errorf("error %v, %d files, %d bytes", err, len(files), len(data))
	}
	missing := filepath.Join(folder, "none", "board.txt")
	err = Write(missing, writing("", nil))
	if !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), missing) {
		t.Errorf("the error does not name the user's file: %v", err)
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other permissions")
	}
	folder := t.TempDir()
	path, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, link)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if err := Write(link, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the file holds %q with mode %v", data, info.Mode())
	}
}

// Only Windows minds a reader; make test-windows runs this there.
func TestAWriteOutlastsAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.json")
	if err := Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	err = Write(path, func(w io.Writer) error {
		time.AfterFunc(200*time.Millisecond, func() { _ = reader.Close() })
		return writing("new", nil)(w)
	})
	if data, _ := os.ReadFile(path); err != nil || string(data) != "new" {
		t.Errorf("the file holds %q (error %v)", data, err)
	}
}

func TestAWriteRemovesWhatAKilledOneLeftLongAgo(t *testing.T) {
	folder := t.TempDir()
	leave := func() string {
		file, err := createTemporary(folder)
		if err != nil {
			t.Fatal(err)
		}
		_ = file.Close()
		return file.Name()
	}
	old, recent, foreign := leave(), leave(), filepath.Join(folder, ".queens-notes.tmp")
	lastWeek := time.Now().AddDate(0, 0, -7)
	err := errors.Join(
		os.WriteFile(foreign, nil, 0o600),
		os.Chtimes(foreign, lastWeek, lastWeek),
		os.Chtimes(old, lastWeek, lastWeek),
		Write(filepath.Join(folder, "board.txt"), writing("new", nil)),
	)
	if err != nil {
		t.Fatal(err)
	}
	for path, stays := range map[string]bool{old: false, recent: true, foreign: true} {
		if _, err := os.Stat(path); (err == nil) != stays {
			t.Errorf("%s: %v, but it should stay: %v", path, err, stays)
		}
	}
}

func TestTheFileStaysTheOneThatItWas(t *testing.T) {
	folder := t.TempDir()
	path, twin, link := filepath.Join(folder, "file"), filepath.Join(folder, "twin"), filepath.Join(folder, "link")
	made := os.Symlink("file", link)
	if _, err := os.Readlink(link); err != nil { // Wine reports success, and makes none
		t.Skip("no symbolic links here:", made, err)
	}
	if err := Write(link, writing("first", nil)); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(path); string(data) != "first" {
		t.Errorf("the target of a dangling link holds %q", data)
	}
	if err := errors.Join(os.Link(path, twin), Write(path, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	failure := Write(path, writing("lost", errors.New("broken")))
	if data, _ := os.ReadFile(twin); string(data) != "new" || failure == nil {
		t.Errorf("its hard link holds %q", data)
	}
}

func TestAnErrorAboutAnotherFileKeepsItsName(t *testing.T) {
	folder := t.TempDir()
	missing := filepath.Join(folder, "missing.txt")
	err := Write(filepath.Join(folder, "out.txt"), func(io.Writer) error {
		_, err := os.ReadFile(missing)
		return err
	})
	if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != missing {
		t.Errorf("got %v", err)
	}
}
