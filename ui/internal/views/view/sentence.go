package view

import (
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
)

// A Sentence says what is happening, or what to do next.
type Sentence struct {
	Text string
	Tone Tone
	// Link, if set, stands beside a notice and runs Follow.
	Link   string
	Follow *command.Command
}

// A Tone is the kind of news.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// sentenceHeight holds one line of a headline, or two a little smaller.
const sentenceHeight = 50

// Say cuts the room for the sentence off the top of an area, and sets there the
// notice or, if there is none, the view's own sentence.
func (h *Host) Say(area *control.Area, own Sentence, font control.Font) {
	if h.notice.Text != "" {
		own = h.notice.Sentence
	}
	ink := [...]control.Ink{Neutral: control.Plain, Good: control.Accent, Bad: control.Danger}[own.Tone]
	top := area.Top(sentenceHeight)
	if own.Link != "" {
		top.Right(control.LinkWidth(own.Link)+8).Button(own.Link, own.Follow, control.Link)
	}
	top.Draw(control.Text{Words: own.Text, Font: font.In(ink)})
}
