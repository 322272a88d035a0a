package judge

import (
	"testing"

	"pgregory.net/rapid"
)

func TestALineIndexGivesBackItsLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gaps := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 1, 2, 63, 64, 300}), 300, 600).Draw(t, "gaps")
		index, line := &lineIndex{}, 1
		var want []int
		for _, gap := range gaps {
			line += gap
			index.add(line)
			want = append(want, line)
		}
		cursor := lineCursor{lineIndex: index}
		for i, line := range want {
			if index.at(i) != line || cursor.at(i) != line || cursor.at(i) != line {
				t.Fatalf("entry %d is %d, want %d", i, index.at(i), line)
			}
		}
	})
}

// linesOf returns the line of each recorded move.
func linesOf(t *Trace) (lines []int) {
	for i := range t.Recording.Moves {
		lines = append(lines, t.LineOf(i))
	}
	return lines
}
