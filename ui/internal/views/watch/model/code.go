package model

import (
	"slices"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/program"
)

// Code is the part of the model that knows the program on show.
type Code struct {
	Listing program.Listing
	// Breakpoints are acts, not lines, so they last from one program to another.
	Breakpoints search.Act
	// Overflow is the step at which the call stack would overflow, or 0.
	Overflow int64
	// Spotlight asks for the function with these acts to be shown, until the next command.
	Spotlight search.Act
	// listed says what the listing is of, so that it is read only once.
	listed listed
}

type listed struct {
	algorithm search.Algorithm
	language  program.Language
	setup     search.Setup
}

// HasCode reports whether there is a program to show.
func (m *Model) HasCode() bool { return m.Shows(search.ShowsCode) }

// ShownAlgorithm is the one in the snapshot, which lags for a moment after a switch.
func (m *Model) ShownAlgorithm() search.Algorithm {
	if m.Snapshot != nil {
		return m.Snapshot.Algorithm
	}
	return m.Algorithm
}

// Languages lists those in which it can be shown.
func (m *Model) Languages() []program.Language {
	return append([]program.Language{program.Outline}, program.LanguagesOf(m.ShownAlgorithm())...)
}

// followLanguage lists the chosen language or, where there is no such program, C++.
func (m *Model) followLanguage() {
	if !m.HasCode() {
		return
	}
	wanted := listed{m.ShownAlgorithm(), m.host.Settings().CodeLanguage, m.Setup}
	if wanted.language == "" && m.Shows(search.ShowsDomains|search.ShowsCourse) {
		wanted.language = program.Outline // their programs are too long for a first look
	}
	if wanted.language == program.Outline { // which also depends on the window's language
		if outline := m.host.Words().Outline(wanted.algorithm); !slices.Equal(outline.Lines, m.Listing.Lines) {
			m.Listing = outline
		}
	} else if wanted != m.listed {
		var found bool
		if m.Listing, found = program.Load(wanted.algorithm, wanted.language); !found {
			m.Listing, _ = program.Load(wanted.algorithm, program.Cpp)
		}
		m.Listing = m.Listing.Tuned(wanted.algorithm, &m.Setup)
	}
	m.listed = wanted
}

// ChooseLanguage shows the code in another language.
func (m *Model) ChooseLanguage(language program.Language) {
	m.host.Adjust(func(s *store.Settings) { s.CodeLanguage = language })
}

// activeBreakpoints leaves out those with no line on show, which could not be seen or cleared.
func (m *Model) activeBreakpoints() playback.Breakpoints {
	if !m.HasCode() {
		return playback.Breakpoints{Step: m.Alarm()}
	}
	return playback.Breakpoints{Acts: m.Breakpoints & m.Listing.Acts(), Step: m.Alarm()}
}

// ToggleBreakpoint sets or clears the breakpoint on a line.
func (m *Model) ToggleBreakpoint(line int) {
	if acts := m.Listing.ActsNear(line); m.Breakpoints&acts != 0 {
		m.Breakpoints &^= acts
	} else {
		m.Breakpoints |= acts
	}
	m.host.Acted()
}

// ClearBreakpoints clears them all.
func (m *Model) ClearBreakpoints() {
	m.Breakpoints = 0
	m.host.Acted()
}

// LitLine returns the index of the first line that is running, or None.
func (m *Model) LitLine() int {
	if m.Snapshot == nil || !m.HasCode() {
		return None
	}
	return slices.IndexFunc(m.Listing.Lines, func(line program.Line) bool { return line.Acts&m.Snapshot.Act != 0 })
}

// lineStoppedAt returns the index of the line whose breakpoint has just paused the search, or None.
func (m *Model) lineStoppedAt() int {
	if !m.playsOn || m.Snapshot == nil || m.Snapshot.Running || !m.HasCode() {
		return None
	}
	hit := m.Snapshot.Act & m.Breakpoints
	return slices.IndexFunc(m.Listing.Lines, func(line program.Line) bool { return line.Acts&hit != 0 })
}

func overflows(t search.Traits) bool { return t.Keeps == search.ByEndlessCalls }

func loopsOverAStack(t search.Traits) bool { return t.Keeps == search.ByStack }

// Overflows reports whether the algorithm's calls pile up without end.
func (m *Model) Overflows() bool { return overflows(m.Algorithm.Traits()) }

// HasTwin reports whether the algorithm is one of the pair that keep a stack:
// the one by endless calls, and the one in a loop.
func (m *Model) HasTwin() bool { return m.Overflows() || loopsOverAStack(m.Algorithm.Traits()) }

// ShowTwin shows the same step in the other of that pair.
func (m *Model) ShowTwin() {
	m.host.Acted()
	if !m.Overflows() {
		m.Choose(solver.First(overflows))
		if m.Overflow == 0 {
			m.host.Announce(m.say(view.Neutral, "overflow.too-small"))
		}
		m.host.Redraw()
		return
	}
	before := m.Snapshot
	m.Choose(solver.First(loopsOverAStack))
	m.Spotlight = search.ActBegin
	if before != nil && before.State.Depth > 1 {
		m.host.Announce(m.say(view.Good, "overflow.cured", before.State.Depth))
	}
	m.host.Redraw()
}
