package session

import (
	"context"
	"math/rand/v2"
	"slices"

	"queens/engine"
	"queens/engine/playback"
)

// shown is the item of the list that the board shows in the Listed view.
type shown struct {
	// record is an imported board. Otherwise the rest is set.
	record   record
	solution engine.Placement
	// class is the solution's symmetry class, in ascending order.
	class     []member
	numbering job
}

type member struct {
	solution engine.Placement
	position int // among all solutions listed, or none
}

func (v *shown) memberIndex() int {
	return slices.IndexFunc(v.class, func(m member) bool { return slices.Equal(m.solution, v.solution) })
}

// ShowsSolution reports whether the board shows a solution from the list.
func (s *Session) ShowsSolution() bool { return s.view == Listed && s.shelf.imported == nil }

// Selected returns the index of the item on the board, or a negative number.
func (s *Session) Selected() int {
	switch {
	case s.shelf.awaited != none:
		return s.shelf.awaited
	case s.view != Listed:
		return none
	case s.shelf.imported != nil:
		return slices.IndexFunc(s.shelf.records(), func(r record) bool { return r.number == s.shown.record.number })
	case !s.shelf.filtered:
		return s.shown.class[s.shown.memberIndex()].position
	}
	for _, m := range s.shown.class {
		if class, leads := slices.BinarySearch(s.shelf.leaderPositions(), m.position); leads {
			return class
		}
	}
	return none
}

// Select shows item i on the board, or the nearest item that exists.
func (s *Session) Select(i int) {
	if s.ListLen() == 0 {
		return
	}
	i = min(max(i, 0), s.ListLen()-1)
	if s.shelf.imported != nil {
		s.shown.record = s.shelf.records()[i]
		s.setView(Listed)
	} else if solution, position := s.shelf.solutionAt(i); solution != nil {
		s.show(solution, position)
	} else {
		s.shelf.awaited = i
		s.fetchAround(i)
	}
	s.changed()
}

// CanGoTo reports whether there is, or could be, a list to pick from.
func (s *Session) CanGoTo() bool { return s.ListLen() > 0 || s.CanShowAll() }

// GoTo selects the item with the given number, from 1.
func (s *Session) GoTo(number int) {
	s.withFullList(func() {
		if s.ListsImport() && s.Filtered() {
			s.SetFiltered(false) // the captions there are the numbers of the whole list
		}
		switch {
		case s.ListLen() == 0:
			s.Complain(s.ListPlaceholder())
		case number < 1 || number > s.ListLen():
			s.Complain(s.Words().Get("list.range", s.ListLen()))
		default:
			s.Select(number - 1)
		}
	})
}

// GoToRandom selects any item.
func (s *Session) GoToRandom() { s.withFullList(func() { s.Select(rand.IntN(max(s.ListLen(), 1))) }) }

func (s *Session) withFullList(then func()) {
	if s.CanShowAll() || s.shelf.indexing.running() {
		s.showAllThen(then)
	} else {
		then()
	}
}

// show puts a solution on the board, and looks up the numbers of its class.
func (s *Session) show(solution engine.Placement, position int) {
	v := &s.shown
	v.solution, v.class = solution, nil
	for _, image := range s.shelf.problem.Class(solution) {
		v.class = append(v.class, member{image, none})
	}
	v.class[v.memberIndex()].position = position
	s.setView(Listed)
	s.numberClass()
}

func (s *Session) numberClass() {
	class, all, found := slices.Clone(s.shown.class), s.shelf.all, s.shelf.found
	s.start(&s.shown.numbering, func(ctx context.Context, deliver deliver) {
		for i := 0; i < len(class) && ctx.Err() == nil; i++ {
			if m := &class[i]; all != nil {
				m.position, _ = all.index.Rank(m.solution)
			} else {
				m.position = slices.IndexFunc(found.Finds, func(f playback.Find) bool { return slices.Equal(f.Solution, m.solution) })
			}
		}
		deliver(func() { s.shown.class = class })
	})
}

// Members returns the symmetry class of the solution on show, and which member
// that is. A member that is not in the list has the number 0.
func (s *Session) Members() (members []Item, current int) {
	if !s.ShowsSolution() {
		return nil, none
	}
	for _, m := range s.shown.class {
		members = append(members, Item{Board: s.shelf.boardOf(m.solution), Given: s.shelf.problem.Queens, Number: m.position + 1})
	}
	return members, s.shown.memberIndex()
}

// ShowMember shows another member of the class.
func (s *Session) ShowMember(i int) {
	if !s.ShowsSolution() || i < 0 || i >= len(s.shown.class) {
		return
	}
	s.shown.solution = s.shown.class[i].solution
	if s.shown.class[i].position == none {
		s.numberClass() // the search may have found it by now
	}
	s.announce(Notice{})
}

// CanTransform reports whether the image of the solution on show is one too.
func (s *Session) CanTransform(sym engine.Symmetry) bool {
	return s.ShowsSolution() && s.shelf.problem.Admits(s.shown.solution.Transformed(sym))
}

// Transform rotates or mirrors the solution on show. The selection follows.
func (s *Session) Transform(sym engine.Symmetry) {
	if s.CanTransform(sym) {
		image := s.shown.solution.Transformed(sym)
		s.ShowMember(slices.IndexFunc(s.shown.class, func(m member) bool { return slices.Equal(m.solution, image) }))
	}
}

// CanShowHow reports whether the chosen algorithm would find the solution on show.
func (s *Session) CanShowHow() bool {
	if !s.ShowsSolution() {
		return false
	}
	snapshot := s.run.snapshot
	return s.settings.Algorithm.Exhaustive() ||
		snapshot != nil && len(snapshot.Finds) > 0 && slices.Equal(snapshot.Finds[0].Solution, s.shown.solution)
}

// ShowHow takes the search to just before it finds the solution on show.
func (s *Session) ShowHow() {
	if s.CanShowHow() && (s.run.loaded || s.loadKeepingList(s.shelf.problem)) {
		s.steer(func() { s.player.SeekBefore(s.shown.solution) })
	}
}
