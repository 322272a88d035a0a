package search

import (
	"reflect"
	"testing"

	"queens/engine"
)

func TestAReplayShowsWhatTheSearchShowed(t *testing.T) {
	for _, algorithm := range []Algorithm{"recursive", "mirror", "fewest-choices"} {
		original, _ := Start(algorithm, engine.Board{Size: 7})
		recording, frames := Recording{Size: 7}, []Frame{original.Frame()}
		for original.Advance(Until{Steps: int64(len(frames))}) != OpEnd {
			step := original.Step()
			move := Move{step.Op, uint8(step.Square.Row), uint8(step.Square.Col), step.Outcome == Reflected}
			recording.Moves = append(recording.Moves, move)
			frames = append(frames, original.Frame())
		}
		original.Close()

		replayed := Replay(recording)
		var middle Checkpoint
		playToEnd := func() {
			for replayed.Advance(Until{Steps: replayed.Counters().Steps + 1}) != OpEnd {
				got := replayed.Frame()
				want := frames[got.Counters.Steps]
				want.Step.Line, want.Counters.Work = 0, 0
				looksAlike := reflect.DeepEqual(got.Queens, want.Queens) && reflect.DeepEqual(got.Tree, want.Tree)
				if got.Step != want.Step || got.Counters != want.Counters || !looksAlike {
					t.Fatalf("%s, step %d: got %+v, want %+v", algorithm, got.Counters.Steps, got.Step, want.Step)
				}
				if checkpoint, ok := replayed.Checkpoint(); ok && int(got.Counters.Steps) < len(frames)/2 {
					middle = checkpoint
				}
			}
			if got := replayed.Counters().Steps; int(got) != len(frames) {
				t.Errorf("%s ends at step %d, want %d", algorithm, got, len(frames))
			}
		}
		playToEnd()
		replayed.Restore(middle)
		playToEnd()
		replayed.Close()
	}
}
