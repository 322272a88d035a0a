// Package golden compares drawings with the pictures kept in testdata.
package golden

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// Processors round differently, so a few pixels may be a little off.
const (
	tolerance  = 24 << 8
	mostStrays = 8
)

// Check fails the test if the picture differs from testdata/NAME.png. With
// QUEENS_GOLDEN=update it writes that file instead.
func Check(t *testing.T, name string, got image.Image) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if os.Getenv("QUEENS_GOLDEN") == "update" {
		write(t, path, got)
		return
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if want.Bounds() != got.Bounds() || strays(want, got) > mostStrays {
		t.Errorf("%s has changed: run `make golden`, and look at the difference", path)
	}
}

func write(t *testing.T, path string, picture image.Image) {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func strays(want, got image.Image) (count int) {
	apart := func(a, b uint32) bool { return max(a, b)-min(a, b) > tolerance }
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			wantR, wantG, wantB, _ := want.At(x, y).RGBA()
			gotR, gotG, gotB, _ := got.At(x, y).RGBA()
			if apart(wantR, gotR) || apart(wantG, gotG) || apart(wantB, gotB) {
				count++
			}
		}
	}
	return count
}
