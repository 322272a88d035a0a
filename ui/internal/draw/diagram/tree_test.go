package diagram

import (
	"math"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
)

func TestDigitsNeverRunTogetherAndANodeLeadsToItsStep(t *testing.T) {
	s, _ := search.Start(search.Default.On(engine.Board{Size: 8}))
	defer s.Close()
	for s.Advance(search.Until{Ops: search.OpPlace}) != search.OpEnd && s.Counters().Placed < 300 {
		frame := s.Frame()
		tree := LayOutTree(&frame, paint.Box{W: 200, H: 240}, 0.9)
		for i, node := range frame.Tree.Nodes {
			if step, ok := tree.StepAt(tree.centers[i]); !ok || step != node.Step {
				t.Fatalf("a click on the node of step %d goes to %d", node.Step, step)
			}
			for j, other := range frame.Tree.Nodes[:i] {
				first, second := tree.diameter(node.OnPath), tree.diameter(other.OnPath)
				apart := math.Hypot(tree.centers[i].X-tree.centers[j].X, tree.centers[i].Y-tree.centers[j].Y)
				if min(first, second) >= smallestLabelled*0.9 && apart < (first+second)/2*0.85 {
					t.Fatalf("step %d: two labelled nodes are %.1f apart", frame.Counters.Steps, apart)
				}
			}
		}
	}
}
