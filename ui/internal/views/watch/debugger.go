package watch

import (
	"slices"

	"queens/engine/lesson"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/program"
)

// The algorithm whose call stack overflows, and the one that cures it.
const overflowing, cured search.Algorithm = "stack-calls", "stack"

// A debugger is the part of the model that knows the code on show.
type debugger struct {
	listing program.Listing
	// listed says what the listing is of, so that it is read only once.
	listed listed
	// breakpoints are acts, not lines, so they last from one program to another.
	breakpoints search.Act
	// overflow is the step at which the call stack would overflow, or 0.
	overflow int64
}

type listed struct {
	algorithm search.Algorithm
	language  program.Language
}

// shownAlgorithm is the one in the snapshot, which lags for a moment after a switch.
func (r *run) shownAlgorithm() search.Algorithm {
	if r.snapshot != nil {
		return r.snapshot.Algorithm
	}
	return r.algorithm
}

func (r *run) languages() []program.Language {
	return append([]program.Language{program.Outline}, program.LanguagesOf(r.shownAlgorithm())...)
}

// followLanguage lists the chosen language or, where there is no such program, C++.
func (r *run) followLanguage() {
	if r.shownAlgorithm() == search.Recorded { // it has no code
		return
	}
	wanted := listed{r.shownAlgorithm(), r.host.Settings().CodeLanguage}
	if wanted.language == program.Outline { // which also depends on the window's language
		if outline := r.host.Words().Outline(wanted.algorithm); !slices.Equal(outline.Lines, r.listing.Lines) {
			r.listing = outline
		}
	} else if wanted != r.listed {
		var found bool
		if r.listing, found = program.Load(wanted.algorithm, wanted.language); !found {
			r.listing, _ = program.Load(wanted.algorithm, program.Cpp)
		}
	}
	r.listed = wanted
}

func (r *run) chooseLanguage(language program.Language) {
	r.host.Adjust(func(s *store.Settings) { s.CodeLanguage = language })
}

func (r *run) nextLanguage() {
	languages := r.languages()
	r.chooseLanguage(languages[(slices.Index(languages, r.listing.Language)+1)%len(languages)])
}

// activeBreakpoints leaves out those with no line on show, which could not be seen or cleared.
func (r *run) activeBreakpoints() playback.Breakpoints {
	if r.isReplaying() {
		return playback.Breakpoints{Step: r.alarm()}
	}
	return playback.Breakpoints{Acts: r.breakpoints & r.listing.Acts(), Step: r.overflow}
}

func (r *run) toggleBreakpoint(line int) {
	if acts := r.listing.ActsNear(line); r.breakpoints&acts != 0 {
		r.breakpoints &^= acts
	} else {
		r.breakpoints |= acts
	}
	r.host.Acted()
}

// litLine returns the index of the first line that is running, or none.
func (r *run) litLine() int {
	return slices.IndexFunc(r.listing.Lines, func(line program.Line) bool { return r.snapshot != nil && line.Acts&r.snapshot.Act != 0 })
}

func (r *run) clearBreakpoints() {
	r.breakpoints = 0
	r.host.Acted()
}

// runTo goes on, or back, to the nearest beat with one of the acts.
func (r *run) runTo(acts search.Act) { r.steer(func() { r.player.RunTo(acts) }) }

func (r *run) runBackTo(acts search.Act) { r.steer(func() { r.player.RunBackTo(acts) }) }

func (r *run) stepOver() { r.steer(r.player.StepOver) }

// switchTo changes to an algorithm that takes the same steps, and stays at this one.
func (r *run) switchTo(algorithm search.Algorithm) {
	r.algorithm, r.overflow = algorithm, lesson.OverflowStep(algorithm, r.problem)
	r.opened = none
	if r.awaitsAnswer() {
		r.pause()
	}
	r.player.Switch(algorithm)
}

// cure shows the same step with one loop in place of the endless calls.
func (r *run) cure() {
	depth := r.snapshot.State.Depth
	r.host.Remember(func(state *store.State) { state.Settings.Algorithm = cured })
	r.host.Announce(view.Sentence{Text: r.host.Words().Get("overflow.cured", depth), Tone: view.Good})
}
