package core

import (
	"time"

	"queens/ui/internal/words/text"
)

// A Sentence says what is happening, or what to do next.
type Sentence struct {
	Text string
	Tone Tone
}

// A Tone says whether a sentence is good news or bad, which decides its colour.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// Sentence returns the text of a key as a sentence.
func (a *App) Sentence(tone Tone, key text.Key, values ...any) Sentence {
	return Sentence{a.Words().Get(key, values...), tone}
}

// A Notice is a sentence that replaces the view's own until the next action.
type Notice struct {
	Sentence
	// Link, if set, stands beside it and runs Follow.
	Link   string
	Follow func()
	Since  time.Time
}

// Notice returns the notice, whose text is empty if there is none.
func (a *App) Notice() Notice { return a.notice }

// Notify shows a notice.
func (a *App) Notify(notice Notice) {
	notice.Since = time.Now()
	a.notice = notice
	a.Redraw()
}

// Announce shows a notice that has no link.
func (a *App) Announce(sentence Sentence) { a.Notify(Notice{Sentence: sentence}) }

// Complain announces what went wrong.
func (a *App) Complain(message string) { a.Announce(Sentence{message, Bad}) }

// DropNotice gives the view its own sentence back at the next redraw.
func (a *App) DropNotice() { a.notice = Notice{} }
