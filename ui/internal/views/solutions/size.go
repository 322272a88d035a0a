package solutions

import "queens/engine"

// keptWork is what a change of size must not lose.
type keptWork struct {
	filter engine.Board
	// source is nil if it can be made again. Otherwise choice is one of its items.
	source source
	choice choice
}

// size is that of the board on show. Opened boards need not all have the same.
func (m *model) size() int {
	if m.chosen.kind == absent {
		return m.filter.Size
	}
	return m.chosen.board.Size
}

// resize puts the chosen squares, any opened boards and any count aside, and
// takes up those of another size.
func (m *model) resize(size int) {
	if size == m.size() {
		return
	}
	m.putAside()
	resumed, wasKept := m.kept[size]
	delete(m.kept, size)
	if !wasKept {
		resumed.filter.Size = size
	}
	m.filter = resumed.filter
	m.replaceSource(resumed.source)
	if m.source != nil {
		m.adopt(m.source.list())
	}
	if resumed.choice.chosen.kind != absent {
		m.choice = resumed.choice
	}
}

// putAside lets a count go on.
func (m *model) putAside() {
	left := keptWork{filter: m.filter}
	if m.source != nil && m.source.holdsWork() {
		left.source, left.choice = m.source, m.choice
		m.source = nil
	}
	if replaced := m.kept[m.size()].source; replaced != nil {
		replaced.stop()
	}
	m.kept[m.size()] = left
}
