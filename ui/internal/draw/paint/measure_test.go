package paint

import (
	"strings"
	"testing"
)

func TestWrappingLosesNothingAndStartsNoLineWithPunctuation(t *testing.T) {
	font := Type{Size: 14}
	for _, text := range []string{
		"棋盘有几行，就放几个皇后，使她们互不攻击。再按一次“提示”，就替你走这一步。",
		"Place 8 queens, so that no two share a row, column or diagonal.",
		"Saved " + strings.Repeat("x", 80) + ".txt",
	} {
		for width := 90.0; width < 400; width += 3 {
			lines := font.Wrap(text, width)
			got, want := strings.Fields(strings.Join(lines, "")), strings.Fields(text)
			if strings.Join(got, "") != strings.Join(want, "") {
				t.Fatalf("at %v: %q", width, lines)
			}
			for _, line := range lines {
				if strings.IndexAny(line, "，。”,") == 0 || font.Width(line) > width+font.Size/em {
					t.Fatalf("at %v: %q", width, line)
				}
			}
		}
	}
}
