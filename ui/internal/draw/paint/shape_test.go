package paint

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"
	"pgregory.net/rapid"
)

func glyphsOf(t *testing.T, text string) (ids []font.GID) {
	if !CanSet(text) {
		t.Skipf("no font here has %s", text)
	}
	for _, placed := range (Type{}).set(text).glyphs {
		ids = append(ids, placed.id)
	}
	return ids
}

func TestLettersAreKernedButCodeKeepsItsColumns(t *testing.T) {
	prose, code := Type{Size: 100}, Type{Size: 100, Mono: true}
	if apart := prose.Width("A") + prose.Width("V"); prose.Width("AV") > apart-1 {
		t.Errorf("AV is %v wide, and its letters %v", prose.Width("AV"), apart)
	}
	if code.Width("find AV  ") != code.Width("123456789") {
		t.Error("a line of code has lost a column")
	}
	if indent := code.Width("    八") - code.Width("八"); math.Abs(indent-code.Width("1234")) > 0.1 {
		t.Errorf("four spaces before Chinese are %v wide", indent)
	}
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	alone, joined := glyphsOf(t, "ع"), glyphsOf(t, "ععع")
	if slices.Contains(joined, alone[0]) {
		t.Errorf("the joined letters %v include the isolated form", joined)
	}
	// The number is read last, so it stands on the left, with its digits in their usual order.
	if line := glyphsOf(t, "ع 92"); line[len(line)-1] != alone[0] || !slices.Equal(line[:2], glyphsOf(t, "92")) {
		t.Errorf("the order is %v", line)
	}
}

func TestAHindiVowelStandsBeforeItsConsonant(t *testing.T) {
	if syllable := glyphsOf(t, "कि"); len(syllable) != 2 || syllable[1] != glyphsOf(t, "क")[0] {
		t.Errorf("the order is %v", syllable)
	}
}

// The fonts are indexed once in a process, so this test runs itself in another.
func TestFontsAreFoundWithoutACacheFolder(t *testing.T) {
	const child = "QUEENS_NO_CACHE"
	if os.Getenv(child) != "" {
		if !CanSet("八") {
			t.Error("no font has Chinese")
		}
		return
	}
	glyphsOf(t, "八")
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	again := exec.Command(os.Args[0], "-test.run", t.Name())
	again.Env = append(os.Environ(), child+"=1", "XDG_CACHE_HOME="+file)
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// File names and pasted lines may hold anything.
func TestAnyTextIsSetAndWrappedWhole(t *testing.T) {
	letters := []rune("aW1 ,-(\t\r\n\x00\x1c\u0085\u2028\u2029\u200d\u200f\u202e\u2067\u0301\ufffd八，عאकि्👑")
	visible := func(text string) string { return strings.Join(strings.FieldsFunc(text, isInvisible), "") }
	rapid.Check(t, func(t *rapid.T) {
		text, style := rapid.StringOf(rapid.SampledFrom(letters)).Draw(t, "text"), Type{Size: 14}
		NewRaster(50, 20).Text(Point{X: -3, Y: 10}, text, style)
		if style.Width(text+"WW") < style.Width("WW") {
			t.Error("the end is not measured")
		}
		lines := style.Wrap(text, rapid.Float64Range(-10, 200).Draw(t, "width"))
		if visible(strings.Join(lines, "")) != visible(text) {
			t.Errorf("the lines are %q", lines)
		}
	})
}

func isInvisible(letter rune) bool { return unicode.IsSpace(letter) || unicode.IsControl(letter) }

func BenchmarkShapingACounter(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		(Type{Size: 14}).Width(strconv.Itoa(1e8 + i))
	}
}
