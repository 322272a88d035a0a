package solutions

import (
	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/files/export"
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

	// arrangements names the two, or is nil.
	arrangements() []text.Key
	arrangement() int
	arrange(int)
	// refilter takes other chosen squares, unless they need a new source.
	refilter(engine.Board) bool
	// lastNumber is the highest that locate takes, or 0.
	lastNumber() int
	// locate returns the item with a number. It may rearrange the list to show it.
	locate(number int) choice
	// patterns is one solution of each pattern for export, if they are all known.
	patterns(text.Catalog) (export.Boards, bool)
	canCount() bool
	count()
	findings() findings
}

// findings are what a source knows beside its boards. Any part may be zero.
type findings struct {
	// usage counts the solutions on each square.
	usage []uint64
	// totals are the result of a count.
	totals *count.Totals
	// input is what the boards were read from.
	input *intake.Input
}

// basicSource is embedded in a source, and answers for the abilities that it lacks.
type basicSource struct{}

func (basicSource) arrangements() []text.Key                    { return nil }
func (basicSource) arrangement() int                            { return 0 }
func (basicSource) arrange(int)                                 {}
func (basicSource) refilter(engine.Board) bool                  { return false }
func (basicSource) lastNumber() int                             { return 0 }
func (basicSource) locate(int) choice                           { return choice{cursor: none} }
func (basicSource) patterns(text.Catalog) (export.Boards, bool) { return export.Boards{}, false }
func (basicSource) canCount() bool                              { return false }
func (basicSource) count()                                      {}
