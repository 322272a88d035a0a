package judge

import (
	"slices"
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

func TestACompactRecordingHasTheSameMovesAndLines(t *testing.T) {
	text := program{size: 6, removes: never}.text()
	full, compact := judged(t, text, TraceOptions{Record: true}), judged(t, text, TraceOptions{Record: true, Compact: true})
	isWhole := slices.Equal(full.Recording.Moves, compact.Recording.Moves) && !compact.IsRecordedInPart
	if !isWhole || compact.Lines != nil {
		t.Fatalf("%d moves, want %d", len(compact.Recording.Moves), len(full.Recording.Moves))
	}
	for i, line := range full.Lines {
		if compact.LineOf(i) != int(line) {
			t.Fatalf("move %d is on line %d, want %d", i, compact.LineOf(i), line)
		}
	}
}
