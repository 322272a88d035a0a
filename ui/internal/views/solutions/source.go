package solutions

import (
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

// A source is where the boards come from: listed, unlisted or opened. It makes
// the list, in the background, and may have two arrangements of it.
type source interface {
	// list returns nil until there is one.
	list() list
	// describe fills the end of the card: its prominent button, and what lies below.
	describe(v *View, button, foot control.Area)
	// holdsWork reports whether dropping the source would lose something.
	holdsWork() bool
	stop()
	// arrangements names the two, if there are two, and says which is on show.
	arrangements() (names []text.Key, shown int)
	arrange(int)
	// lastNumber is the highest number that a board can be asked for by, or 0.
	lastNumber() int
}

// selection returns the solutions on show, or nil unless they are listed.
func (m *model) selection() *selection {
	if s, isListed := m.source.(*listed); isListed {
		return s.selection
	}
	return nil
}

// input returns the boards that were opened, or nil.
func (m *model) input() *intake.Input {
	if s, isOpened := m.source.(*opened); isOpened {
		return s.input
	}
	return nil
}
