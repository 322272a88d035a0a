package solutions

import (
	"math/rand/v2"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/view"
)

const (
	none = -1
	// mostAtOnce is the longest list whose tiles are made at once, so that the
	// 92 never flash up as empty slots. That takes about a millisecond.
	mostAtOnce = 96
)

// A model is the list on show and the item chosen from it. It has no widgets.
type model struct {
	host *view.Host
	// size is that of the solutions listed, or to be listed.
	size int
	// source is nil until the view is opened at this size.
	source source

	// list is nil while the source has none.
	list  list
	pages jobs.Pager[item]

	chosen item
	// cursor is where the chosen item stands in the list, or none.
	cursor int
	// picked says that the user chose it, rather than the list.
	picked bool
}

func newModel(host *view.Host, size int) *model { return &model{host: host, size: size, cursor: none} }

// update follows the source's list.
func (m *model) update() {
	if m.source == nil {
		m.source = m.sourceFor(engine.Board{Size: m.size})
	}
	if latest := m.source.list(); latest != m.list {
		m.adopt(latest)
	}
}

// fetchAround keeps the screen that starts at an item in memory.
func (m *model) fetchAround(i int) {
	if m.list != nil {
		m.pages.Follow(m.host.Jobs, i, m.list.length(), m.list.page)
	}
}

func (m *model) sourceFor(filter engine.Board) source {
	if filter.Size > count.MaxIndexSize {
		return newUnlisted(m.host, filter)
	}
	s := &listed{host: m.host}
	s.choose(filter)
	return s
}

// adopt keeps the chosen solution if the new list has it, and otherwise chooses the first item.
func (m *model) adopt(latest list) {
	before, wasSolution := m.chosen.solution()
	m.list, m.chosen, m.cursor, m.picked = latest, item{}, none, false
	m.pages.Reset(jobs.Page[item]{})
	if latest == nil {
		return
	}
	if latest.length() <= mostAtOnce {
		m.pages.Reset(jobs.PageAround(0, latest.page))
	}
	if wasSolution {
		if i, ok := latest.indexOf(before); ok {
			m.moveTo(i, 1)
			return
		}
	}
	m.moveTo(0, 1)
}

func (m *model) replaceSource(next source) {
	if m.source != nil {
		m.source.stop()
	}
	m.source = next
	m.adopt(nil)
}

func (m *model) length() int {
	if m.list == nil {
		return 0
	}
	return m.list.length()
}

// moveTo chooses item i or, if that cannot be chosen, the next one by the stride.
func (m *model) moveTo(i, stride int) {
	for ; i >= 0 && i < m.length(); i += stride {
		it, ok := m.pages.At(i)
		if !ok {
			it = m.list.page(i, 1)[0] // about a millisecond
		}
		if it.canBeChosen() {
			m.chosen, m.cursor = it, i
			return
		}
		if stride == 0 {
			return
		}
	}
}

// choose is the user picking a tile. One that only repeats a form stands for that form.
func (m *model) choose(i, stride int) {
	if l, ok := m.list.(byPattern); ok && stride == 0 {
		form, _ := l.columns[i/formsPerPattern].Form(engine.Symmetry(i % formsPerPattern))
		i, _ = l.indexOf(form)
	}
	if isJump := max(stride, -stride) > formsPerPattern; isJump {
		stride = -1 // back to the nearest tile that can be chosen
		if i == 0 {
			stride = 1
		}
	}
	m.moveTo(i, stride)
	m.pick()
}

func (m *model) pick() {
	m.picked = true
	m.host.Acted()
}

func (m *model) canSkip(direction int) bool {
	return m.cursor+direction >= 0 && m.cursor+direction < m.length()
}

func (m *model) skip(direction int) {
	m.moveTo(m.cursor+direction, direction)
	m.pick()
}

func (m *model) chooseRandom() {
	if m.length() == 0 {
		return
	}
	if selected := m.selection(); selected != nil {
		m.show(selected.fitting.Page(rand.IntN(selected.fitting.Len()), 1)[0].Solution)
	} else {
		m.moveTo(rand.IntN(m.length()), 0)
	}
	m.pick()
}

// selection returns the solutions listed, or nil if the list is of another kind.
func (m *model) selection() *selection {
	if s, ok := m.source.(*listed); ok {
		return s.selection
	}
	return nil
}

// show chooses a solution, even one that the list leaves out.
func (m *model) show(solution engine.Placement) {
	if i, ok := m.list.indexOf(solution); ok {
		m.moveTo(i, 0)
	} else {
		m.chosen, m.cursor = m.selection().numbered(solution), none
	}
}

// lastNumber is the highest number that goTo takes.
func (m *model) lastNumber() int {
	switch s := m.source.(type) {
	case *opened:
		return len(s.input.Boards)
	case *listed:
		if s.selection != nil {
			return s.selection.all.Len()
		}
	}
	return 0
}

// goTo chooses the solution, or the imported board, with a number.
func (m *model) goTo(number int) {
	if number > m.lastNumber() { // a file was dropped while the question was open
		m.host.Complain(m.host.Words().Get("dialog.range", 1, m.lastNumber()))
		return
	}
	if selected := m.selection(); selected != nil {
		m.show(selected.all.Page(number-1, 1)[0].Solution)
	} else {
		m.source.arrange(0)
		m.adopt(m.source.list())
		m.moveTo(number-1, 0)
	}
	m.pick()
}

// canTransform reports whether the chosen solution's image can be shown.
func (m *model) canTransform(sym engine.Symmetry) bool {
	if m.chosen.kind != solution {
		return false
	}
	queens, _ := m.chosen.solution()
	filter := m.filter()
	return m.selection() != nil || filter.Admits(queens.Transformed(sym))
}

// transform chooses the chosen solution turned or mirrored.
func (m *model) transform(sym engine.Symmetry) {
	queens, _ := m.chosen.solution()
	m.show(queens.Transformed(sym))
	m.pick()
}

func (m *model) arrange(i int) {
	m.source.arrange(i)
	m.host.Acted()
}

// filter returns the chosen squares, as the queens and blocked squares of a board.
func (m *model) filter() engine.Board {
	switch s := m.source.(type) {
	case *listed:
		return s.filter
	case *unlisted:
		return s.filter
	}
	return engine.Board{Size: m.size}
}

// browse lists the solutions that fit a board.
func (m *model) browse(filter engine.Board) {
	if s, ok := m.source.(*listed); ok && filter.Size == m.size {
		s.choose(filter)
	} else {
		m.size = filter.Size
		m.replaceSource(m.sourceFor(filter))
	}
	m.host.Acted()
}

// toggleSquare adds a square to the filter, or takes it out. Chosen squares
// that rule the new one out give way to it.
func (m *model) toggleSquare(s engine.Square) {
	filter := m.filter()
	if filter.Blocked.Has(s) {
		filter.Blocked.Set(s, false)
		m.browse(filter)
		return
	}
	wasChosen, before := filter.Queens.Has(s), filter.Queens
	for queen := range before.All() {
		filter.Queens.Set(queen, !queen.Attacks(s))
	}
	filter.Queens.Set(s, !wasChosen)
	m.browse(filter)
}

// showAll drops the filter, and any boards that were opened.
func (m *model) showAll() { m.browse(engine.Board{Size: m.size}) }

func (m *model) isOpened() bool {
	_, ok := m.source.(*opened)
	return ok
}

func (m *model) showsAll() bool {
	filter := m.filter()
	return filter.IsBare() && !m.isOpened()
}

func (m *model) open(input *intake.Input) {
	m.size = input.Boards[0].Entry.Size()
	m.replaceSource(&opened{input: input})
	if cause := m.cause(); cause != nil && cause.HasClash {
		m.showEvidence()
	}
	m.host.Acted()
}

// offer takes another view's size, unless opened boards or a count would be lost.
func (m *model) offer(size int) {
	large, isLarge := m.source.(*unlisted)
	if size == m.size || m.isOpened() || isLarge && large.counting.Running() {
		return
	}
	m.size = size
	m.replaceSource(nil)
}
