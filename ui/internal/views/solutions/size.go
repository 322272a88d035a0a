package solutions

import "queens/engine"

// work is what a change of size must not lose.
type work struct {
	// filter has the size on show, and the chosen squares as its queens and blocked squares.
	filter engine.Board
	// source is nil until the view is opened at this size.
	source source
	// cursor is where the chosen item stands in the list, or none.
	chosen item
	cursor int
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
	if resumed.chosen.kind != absent {
		m.work = resumed
	}
}

// putAside keeps the source only if it cannot be made again. A count goes on.
func (m *model) putAside() {
	left := work{filter: m.filter}
	if m.source != nil && m.source.holdsWork() {
		left = m.work
		m.source = nil
	}
	if replaced := m.kept[m.size()].source; replaced != nil {
		replaced.stop()
	}
	m.kept[m.size()] = left
}
