package ui

import (
	"os/exec"
	"strings"
	"testing"
)

func TestLayers(t *testing.T) {
	for _, layer := range []struct{ packages, never, reason string }{
		{"queens/engine/...", "fyne.io/", "the engine has no window"},
		{"./internal/kit/...", "queens/engine", "controls know nothing of queens"},
		{"./internal/words/text", "queens/engine", "looking a text up needs no engine"},
		{"./internal/views/watch/model", "fyne.io/fyne/v2/widget", "a model has no widgets"},
		{"./internal/views/core", "fyne.io/fyne/v2/widget", "it is all that a model sees of the app"},
	} {
		listed, err := exec.Command("go", "list", "-deps", layer.packages).Output()
		if err != nil {
			t.Fatal(layer.packages, err)
		}
		for dependency := range strings.FieldsSeq(string(listed)) {
			if strings.HasPrefix(dependency, layer.never) {
				t.Errorf("%s depends on %s, but %s", layer.packages, dependency, layer.reason)
			}
		}
	}
}
