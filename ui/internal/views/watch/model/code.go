package model

import (
	"cmp"
	"slices"

	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/program"
)

// Code is the program on show, with its breakpoints.
type Code struct {
	Listing program.Listing
	// Breakpoints are acts, not lines, so they last from one program to another.
	Breakpoints search.Act
	// Spotlight asks the code card to scroll to the function with these acts, until the next command.
	Spotlight search.Act

	app      *core.App
	playback *Playback
	// listed says what the listing is of, so that it is read only once.
	listed listingOf
}

type listingOf struct {
	task     search.Task
	language program.Language
}

// Languages lists those in which the program can be shown.
func (c *Code) Languages() []program.Language {
	return append([]program.Language{program.Outline}, program.LanguagesOf(c.playback.Snapshot.Algorithm)...)
}

// followLanguage lists the chosen language or, where there is no such program, C++. A replay has no listing.
func (c *Code) followLanguage() {
	wanted := listingOf{c.playback.Snapshot.Task, cmp.Or(c.app.Settings().CodeLanguage, program.Outline)}
	a := wanted.task.Algorithm
	switch {
	case !a.Shows(search.ShowsCode):
		c.Listing = program.Listing{}
	case wanted.language == program.Outline: // which also depends on the window's language
		if outline := narrate.Outline(c.app.Words(), a); !slices.Equal(outline.Lines, c.Listing.Lines) {
			c.Listing = outline
		}
	case wanted != c.listed:
		listing, found := program.Load(a, wanted.language)
		if !found {
			listing, _ = program.Load(a, program.Cpp)
		}
		c.Listing = listing.Tuned(a, &wanted.task.Setup)
	}
	c.listed = wanted
}

// ChooseLanguage shows the code in another language.
func (c *Code) ChooseLanguage(language program.Language) {
	c.app.Adjust(func(s *store.Settings) { s.CodeLanguage = language })
}

// activeBreakpoints leaves out those with no line on show, which could not be seen or cleared.
func (c *Code) activeBreakpoints() search.Act {
	if !c.IsShown() {
		return 0
	}
	return c.Breakpoints & c.Listing.Acts()
}

// IsShown reports whether there is a program, and the user has asked to see it.
func (c *Code) IsShown() bool { return c.app.Settings().ShowsCode && len(c.Listing.Lines) > 0 }

// ToggleBreakpoint sets or clears the breakpoint on a line.
func (c *Code) ToggleBreakpoint(line int) {
	if acts := c.Listing.ActsNear(line); c.Breakpoints&acts != 0 {
		c.Breakpoints &^= acts
	} else {
		c.Breakpoints |= acts
	}
	c.app.Acted()
}

// ClearBreakpoints clears them all.
func (c *Code) ClearBreakpoints() {
	c.Breakpoints = 0
	c.app.Acted()
}

// LitLine returns the index of the first line that is running, or None.
func (c *Code) LitLine() int { return c.firstLineWith(c.playback.Snapshot.Act) }

// lineStoppedAt returns the index of the line whose breakpoint has just paused the search, or None.
func (c *Code) lineStoppedAt() int {
	if !c.playback.Snapshot.AtBreakpoint {
		return None
	}
	return c.firstLineWith(c.playback.Snapshot.Act & c.Breakpoints)
}

func (c *Code) firstLineWith(acts search.Act) int {
	return slices.IndexFunc(c.Listing.Lines, func(line program.CodeLine) bool { return line.Acts&acts != 0 })
}
