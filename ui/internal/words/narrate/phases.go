package narrate

import (
	"time"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/words/program"
	"queens/ui/internal/words/text"
)

// Phase returns the sentence that stands throughout a phase or, where there is time to read, that of the beat.
func Phase(words text.Catalog, phase playback.Phase, frame *search.Frame) string {
	switch traits := frame.Algorithm.Traits(); {
	case phase == playback.Reading:
		return Beat(words, frame, program.Outline)
	case phase == playback.Backtracking:
		return words.Get("phase.backtracking", rowName(words, frame.Step.Square.Row, frame.Problem.Size))
	case phase == playback.Continuing:
		return words.Get("phase.continuing")
	case traits.Shows.Has(search.ShowsPopulation):
		return words.Get("phase.breeding")
	case traits.Family == search.LocalSearch:
		return words.Get("phase.repairing")
	case traits.Prunes == search.PrunesNothing:
		return words.Get("phase.boards")
	case phase != playback.Opening:
		return words.Get("phase.searching")
	case traits.Family == search.LookingAhead:
		return words.Get("phase.opening.ahead")
	}
	return words.Get("phase.opening")
}

// Wait says how far off the end of a search is.
func Wait(words text.Catalog, wait playback.Wait) string {
	const lifetime = 100 * 365 * 24 * time.Hour
	if wait.Seconds > lifetime.Seconds() {
		return words.Get("phase.far.ages")
	}
	rough := words.Roughly(time.Duration(wait.Seconds * float64(time.Second)))
	switch {
	case wait.Seconds < 1 || wait.IsLeast && wait.Seconds < time.Minute.Seconds():
		return words.Get("phase.far")
	case wait.IsLeast:
		return words.Get("phase.far.least", rough)
	}
	return words.Get("phase.far.about", rough)
}
