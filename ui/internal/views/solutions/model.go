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
	work
	// kept has what was on show at other sizes.
	kept map[int]work

	// list is nil while the source has none.
	list  list
	pages jobs.Pager[item]

	// picked says that the user chose the item, rather than the list.
	picked bool
	// wanted is the solution to choose once there is a list.
	wanted engine.Placement
}

func newModel(host *view.Host, size int) *model {
	return &model{host: host, work: work{filter: engine.Board{Size: size}, cursor: none}, kept: map[int]work{}}
}

// update follows the source's list.
func (m *model) update() {
	if m.source == nil {
		m.source = m.sourceFor(m.filter)
	}
	if latest := m.source.list(); latest != m.list {
		m.adopt(latest)
	}
	if m.wanted != nil && m.length() > 0 {
		m.chooseSolution(m.wanted)
		m.wanted, m.picked = nil, true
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
	s.refilter(filter)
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
	m.source, m.wanted = next, nil
	m.adopt(nil)
}

func (m *model) length() int {
	if m.list == nil {
		return 0
	}
	return m.list.length()
}

// isEmpty reports whether nothing fits, and no solution was asked for by its number.
func (m *model) isEmpty() bool { return m.list != nil && m.chosen.kind == absent }

func (m *model) itemAt(i int) item {
	if it, ok := m.pages.At(i); ok {
		return it
	}
	return m.list.page(i, 1)[0] // about a millisecond
}

// moveTo chooses item i or, if that cannot be chosen, the next one by the stride.
func (m *model) moveTo(i, stride int) {
	for ; i >= 0 && i < m.length(); i += stride {
		if it := m.itemAt(i); it.canBeChosen() {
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
	if it := m.itemAt(i); it.kind == sameForm && stride == 0 {
		queens, _ := it.solution()
		i, _ = m.list.indexOf(queens)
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

// skipsByNumber is true among all the solutions, where Next leads from 1 to 2 however they are arranged.
func (m *model) skipsByNumber() bool { return m.showsAll() && m.source.lastNumber() > 0 }

func (m *model) canSkip(direction int) bool {
	if m.skipsByNumber() {
		return m.chosen.number+direction >= 1 && m.chosen.number+direction <= m.source.lastNumber()
	}
	return m.cursor+direction >= 0 && m.cursor+direction < m.length()
}

func (m *model) skip(direction int) {
	if m.skipsByNumber() {
		m.goTo(m.chosen.number + direction)
		return
	}
	m.moveTo(m.cursor+direction, direction)
	m.pick()
}

// chooseRandom takes any solution that fits, even one of a pattern that is not listed.
func (m *model) chooseRandom() {
	if m.length() == 0 {
		return
	}
	if s := m.selection(); s != nil {
		m.chooseSolution(s.fitting.Page(rand.IntN(s.fitting.Len()), 1)[0].Solution)
	} else {
		m.moveTo(rand.IntN(m.length()), 0)
	}
	m.pick()
}

// goTo chooses the solution, or the imported board, with a number.
func (m *model) goTo(number int) {
	if last := m.source.lastNumber(); number > last { // a file was dropped while the question was open
		m.host.Complain(m.host.Words().Get("dialog.range", 1, last))
		return
	}
	if s := m.selection(); s != nil {
		m.chooseSolution(s.all.Page(number-1, 1)[0].Solution)
	} else {
		m.source.arrange(0) // all the boards
		m.update()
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
	return m.chosen.isListed() || m.filter.Admits(queens.Transformed(sym))
}

// transform chooses the chosen solution turned or mirrored.
func (m *model) transform(sym engine.Symmetry) {
	queens, _ := m.chosen.solution()
	m.chooseSolution(queens.Transformed(sym))
	m.pick()
}

// chooseSolution takes even one that the list leaves out.
func (m *model) chooseSolution(queens engine.Placement) {
	if i, ok := m.list.indexOf(queens); ok {
		m.moveTo(i, 0)
	} else {
		m.chosen, m.cursor = m.selection().numbered(queens), none
	}
}

// show lists all the solutions, with one of them chosen. Where they are too many, it lists its pattern.
func (m *model) show(queens engine.Placement) {
	bare := engine.Board{Size: len(queens)}
	m.resize(bare.Size)
	m.filter = bare
	if bare.Size > count.MaxIndexSize {
		m.replaceSource(&unlisted{host: m.host, filter: bare, sample: &sample{bare, bare.Class(queens)}})
	} else {
		m.replaceSource(m.sourceFor(bare))
	}
	m.wanted = queens
	m.host.Acted()
}

func (m *model) arrange(i int) {
	m.source.arrange(i)
	m.host.Acted()
}

// browse lists the solutions that fit a board.
func (m *model) browse(filter engine.Board) {
	m.resize(filter.Size)
	m.filter = filter
	if s, isListed := m.source.(*listed); isListed {
		s.refilter(filter)
	} else {
		m.replaceSource(m.sourceFor(filter))
	}
	m.host.Acted()
}

// toggleSquare adds a square to the filter, or takes it out. Chosen squares
// that rule the new one out give way to it.
func (m *model) toggleSquare(s engine.Square) {
	filter := m.filter
	if filter.Blocked.Has(s) {
		filter.Blocked.Set(s, false)
	} else {
		for queen := range m.filter.Queens.All() {
			filter.Queens.Set(queen, !queen.Attacks(s))
		}
		filter.Queens.Set(s, !m.filter.Queens.Has(s))
	}
	m.browse(filter)
}

// showAll drops the filter, and any boards that were opened.
func (m *model) showAll() { m.browse(engine.Board{Size: m.size()}) }

func (m *model) showsAll() bool { return m.filter.IsBare() && m.input() == nil }

func (m *model) open(input *intake.Input) {
	size := input.Boards[0].Entry.Size()
	m.resize(size)
	m.filter = engine.Board{Size: size}
	m.replaceSource(newOpened(input))
	if cause := m.cause(); cause != nil && cause.HasClash {
		m.showEvidence()
	} else if input.Summary.IsWalk {
		m.goTo(len(input.Boards))
	}
	m.host.Acted()
}
