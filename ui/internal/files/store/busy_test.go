package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Only Windows minds a reader; make test-windows runs this there.
func TestASaveOutlastsALongReader(t *testing.T) {
	path, state := filepath.Join(t.TempDir(), "state.json"), Fresh()
	if err := (&File{Path: path}).save(state, state); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	// It reads until a save has given up.
	saver := NewSaver(&File{Path: path}, Fresh(), func(Failure) { _ = reader.Close() })
	defer saver.Close()
	state.Settings.Theme = Dark
	saver.Save(state)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if saved, _ := load(path); saved.Settings.Theme == Dark {
			return
		}
	}
	t.Error("the change was never saved")
}
