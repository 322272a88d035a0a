package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"queens/engine"
)

// firstSize is the size of the empty board that every history starts from.
const firstSize = 8

// A History is a position with unlimited undo and redo. A copy is unaffected
// by what the original does next, so it can be saved in the background.
type History struct {
	now     Position
	changes []change
	done    int // changes[done:] have been undone
}

// A change is the difference between two positions. Everything in it toggles,
// so applying it a second time undoes it. Its JSON form is part of the saved state.
type change struct {
	Size    [2]int    `json:"size,omitzero"`
	Puzzle  [2]Puzzle `json:"puzzle,omitzero"`
	Queens  []cell    `json:"queens,omitempty"`
	Blocked []cell    `json:"blocked,omitempty"`
	Locked  []cell    `json:"locked,omitempty"`
	Marks   []cell    `json:"marks,omitempty"`
}

// A cell is a row and a column, from 1.
type cell [2]uint8

// NewHistory starts from an empty chessboard.
func NewHistory() History { return History{now: Empty(firstSize)} }

// Position returns the current position.
func (h *History) Position() Position { return h.now }

// Push makes next the current position, as one move. It forgets what was undone.
func (h *History) Push(next Position) {
	if next == h.now {
		return
	}
	if h.CanRedo() {
		h.changes = slices.Clip(h.changes[:h.done]) // so that append leaves copies alone
	}
	h.changes = append(h.changes, between(&h.now, &next))
	h.now = next
	h.done++
}

// CanUndo reports whether there is a move to take back.
func (h *History) CanUndo() bool { return h.done > 0 }

// CanRedo reports whether there is a move to make again.
func (h *History) CanRedo() bool { return h.done < len(h.changes) }

// Undo takes back the last move, if any.
func (h *History) Undo() {
	if h.CanUndo() {
		h.done--
		h.changes[h.done].apply(&h.now, 0)
	}
}

// Redo makes the last undone move again, if any.
func (h *History) Redo() {
	if h.CanRedo() {
		h.changes[h.done].apply(&h.now, 1)
		h.done++
	}
}

// Rewind undoes moves until the board has the given size, and so finds it as it
// was last left. If it never had that size, all are undone and it reports false.
func (h *History) Rewind(size int) bool {
	for h.now.Size != size && h.CanUndo() {
		h.Undo()
	}
	return h.now.Size == size
}

func between(from, to *Position) change {
	c := change{
		Queens: toggled(from.Queens, to.Queens), Blocked: toggled(from.Blocked, to.Blocked),
		Locked: toggled(from.Locked, to.Locked), Marks: toggled(from.Marks, to.Marks),
	}
	if from.Size != to.Size {
		c.Size = [2]int{from.Size, to.Size}
	}
	if from.Puzzle != to.Puzzle {
		c.Puzzle = [2]Puzzle{from.Puzzle, to.Puzzle}
	}
	return c
}

func toggled(from, to engine.Squares) []cell {
	for row := range from {
		from[row] ^= to[row]
	}
	var cells []cell
	for s := range from.All() {
		cells = append(cells, cell{uint8(s.Row + 1), uint8(s.Col + 1)})
	}
	return cells
}

// apply takes p to the given side of the change: 0 before it, 1 after.
func (c *change) apply(p *Position, side int) {
	if c.Size != [2]int{} {
		p.Size = c.Size[side]
	}
	if c.Puzzle != [2]Puzzle{} {
		p.Puzzle = c.Puzzle[side]
	}
	toggle(&p.Queens, c.Queens)
	toggle(&p.Blocked, c.Blocked)
	toggle(&p.Locked, c.Locked)
	toggle(&p.Marks, c.Marks)
}

func toggle(set *engine.Squares, cells []cell) {
	for _, at := range cells {
		set[at[0]-1] ^= 1 << (at[1] - 1)
	}
}

// fits reports whether a change read from a file can be applied to p and undone.
func (c *change) fits(p *Position) bool {
	offBoard := func(at cell) bool { return min(at[0], at[1]) < 1 || max(at[0], at[1]) > engine.MaxSize }
	return (c.Size == [2]int{} || c.Size[0] == p.Size) && (c.Puzzle == [2]Puzzle{} || c.Puzzle[0] == p.Puzzle) &&
		!slices.ContainsFunc(slices.Concat(c.Queens, c.Blocked, c.Locked, c.Marks), offBoard)
}

type savedHistory struct {
	Moves []change `json:"moves"`
	Done  int      `json:"done"`
}

// MarshalJSON writes the moves, and how many of them are not undone.
func (h History) MarshalJSON() ([]byte, error) { return json.Marshal(savedHistory{h.changes, h.done}) }

// UnmarshalJSON replays the moves. It fails if any is damaged, and then keeps those before it.
func (h *History) UnmarshalJSON(data []byte) error {
	var saved struct {
		Moves []json.RawMessage
		Done  int
	}
	damage := json.Unmarshal(data, &saved)
	*h = NewHistory()
	for i, text := range saved.Moves {
		if !h.replay(text) {
			damage = fmt.Errorf("move %d is damaged", i+1)
			break
		}
	}
	if damage == nil && (saved.Done < 0 || saved.Done > h.done) {
		damage = fmt.Errorf("%d of %d moves are done", saved.Done, h.done)
	}
	for damage == nil && h.done > saved.Done {
		h.Undo()
	}
	return damage
}

// replay makes a move that was read from a file, if it leads to a possible position.
func (h *History) replay(text json.RawMessage) bool {
	var move change
	if json.Unmarshal(text, &move) != nil || !move.fits(&h.now) {
		return false
	}
	next := h.now
	move.apply(&next, 1)
	if !next.valid() {
		return false
	}
	h.now, h.changes, h.done = next, append(h.changes, move), h.done+1
	return true
}
