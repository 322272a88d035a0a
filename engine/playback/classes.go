package playback

import (
	"slices"
	"sort"

	"queens/engine"
)

// OmitClasses spares the player the work of filling in Snapshot.Classes.
func (p *Player) OmitClasses() { p.send(func(w *worker) { w.omitsClasses = true }) }

// classes finds the first member of each symmetry class among a search's finds.
type classes struct {
	firsts []int
	sorted int // how many finds have been looked at
	seen   map[[engine.MaxSize]engine.Column]bool
}

func (c *classes) among(finds []Find, problem *engine.Board) []int {
	if c.seen == nil {
		c.seen = map[[engine.MaxSize]engine.Column]bool{}
	}
	for ; c.sorted < len(finds); c.sorted++ {
		var smallest [engine.MaxSize]engine.Column
		copy(smallest[:], problem.Class(finds[c.sorted].Solution)[0])
		if !c.seen[smallest] {
			c.seen[smallest] = true
			c.firsts = append(c.firsts, c.sorted)
		}
	}
	return slices.Clip(c.firsts[:sort.SearchInts(c.firsts, len(finds))])
}
