package search

import (
	"reflect"
	"slices"
	"testing"

	"queens/engine"
)

func TestAReplayShowsWhatTheSearchShowed(t *testing.T) {
	for _, algorithm := range []Algorithm{"recursive", "mirror", "fewest-choices"} {
		original, _ := Start(algorithm.On(engine.Board{Size: 7}))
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
				want.Counters.Work = 0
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

func TestTheTreeOfAProgramThatGoesRoundInCirclesStaysSmall(t *testing.T) {
	const rounds = 10_000
	loop := []Move{{Op: OpPlace, Row: 1, Col: 2}, {Op: OpRemove, Row: 1, Col: 2}}
	replayed := Replay(Recording{Size: 4, Moves: append([]Move{{Op: OpPlace}}, slices.Repeat(loop, rounds)...)})
	defer replayed.Close()
	replayed.Advance(Until{})
	tree := replayed.Frame().Tree
	if len(tree.Nodes) > 1+engine.MaxSize || tree.PerLevel[1] != rounds || tree.Nodes[0].Descendants != rounds {
		t.Errorf("%d nodes, with %v on the levels", len(tree.Nodes), tree.PerLevel)
	}
	if last := tree.Nodes[len(tree.Nodes)-1]; last.Step != 2*rounds {
		t.Errorf("the last node is %+v", last)
	}
}

func TestTheMirrorImageOfASearchByColumnsIsUpsideDown(t *testing.T) {
	recording := Recording{Size: 5, ByColumns: true}
	for row, col := range []uint8{0, 2, 4, 1, 3} {
		recording.Moves = append(recording.Moves, Move{Op: OpPlace, Row: uint8(row), Col: col})
	}
	recording.Moves = append(recording.Moves, Move{Op: OpSolution, IsReflected: true})
	replayed := Replay(recording)
	defer replayed.Close()
	replayed.Advance(Until{Ops: OpSolution})
	if got := replayed.Solution(); !slices.Equal(got, engine.Placement{3, 1, 4, 2, 0}) {
		t.Errorf("got %v", got)
	}
}
