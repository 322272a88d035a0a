package ui

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"queens/engine/judge"
	"queens/engine/notation"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/ask"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
)

// A request is an input to read.
type request struct {
	source  *intake.Source
	options notation.Options
	// then, if set, is called once the boards are on show.
	then func()
}

func (f *files) paste() {
	f.read(request{source: intake.FromBytes([]byte(f.app.Clipboard().Content()))})
}

func (f *files) dropped(_ fyne.Position, uris []fyne.URI) {
	switch {
	case len(uris) == 1:
		f.read(request{source: intake.FromFile(uris[0].Path())})
	case len(uris) > 1:
		f.host.Complain(f.host.Words().Get("import.several"))
	}
}

func (f *files) askOpen() {
	f.chooser.Open(f.host.Words().Get("dialog.open"), func(path string) {
		f.read(request{source: intake.FromFile(path)})
	})
}

// read takes boards in. After an error nothing has changed.
func (f *files) read(r request) {
	words := f.host.Words()
	r.options.PreferredSize = f.view().Board().Size
	f.host.Jobs.Start(&f.reading, func(ctx context.Context, deliver jobs.Deliver) {
		input, err := intake.Read(ctx, r.source, r.options, func(done intake.Progress) {
			label := words.Plural("task.readingLines", done.Lines)
			if done.Boards > 0 {
				label = words.Get("task.reading", done.Boards)
			}
			deliver(func() { f.reading.Report(jobs.Progress{Label: label}) })
		})
		deliver(func() {
			refusal, isRefusal := errors.AsType[*notation.Error](err)
			switch {
			case isRefusal && refusal.Cause == notation.CauseWhichBase:
				f.askBase(r)
			case judge.IsNothingFound(err):
				complaint := words.Get("import.failed", narrate.Error(words, err))
				f.host.Complain(words.Sentences(complaint, words.Get("trace.instead")))
			case err != nil:
				f.host.Complain(words.Get("import.failed", narrate.Error(words, err)))
			default:
				f.accept(input, r)
				if r.then != nil && input.Trace == nil {
					r.then()
				}
			}
		})
	})
}

func (f *files) askBase(r request) {
	words := f.host.Words()
	reread := func(base notation.Base) func() {
		return func() {
			r.options.Base = base
			f.read(r)
		}
	}
	f.host.Dialogs.Confirm(words.Get("dialog.base"), words.Get("dialog.base.question"),
		ask.Answer{Label: words.Get("dialog.base.zero"), Act: reread(notation.BaseZero)},
		ask.Answer{Label: words.Get("dialog.base.one"), Act: reread(notation.BaseOne)})
}

// accept makes one board the player's, lists several, and replays steps.
func (f *files) accept(input *intake.Input, r request) {
	if input.Trace != nil {
		f.host.Watcher().Replay(input.Trace)
		return
	}
	words, first, report := f.host.Words(), &input.Boards[0], &input.Report
	message, notes := narrate.Headline(words, input.Summary, input.Last), ""
	var notice core.Notice
	for _, choice := range report.Choices {
		notes = words.Sentences(notes, narrate.Choice(words, choice))
		if choice.Kind == notation.ChoseBlocked {
			r.options.Queen = choice.Mark
			notice.Link, notice.Follow = words.Get("read.chose.instead", choice.Mark), func() { f.read(r) }
		}
	}
	if len(input.Boards) > 1 {
		notes = words.Sentences(notes, narrate.EmptyBoard(words, input.Summary))
		f.host.Browser().List(input)
	} else {
		message = narrate.Verdict(words, first.Verdict)
		notes = words.Sentences(notes, narrate.WrongTotal(words, input.Summary))
		f.host.Player().Play(first.Board())
		if report.PassedOver > 0 { // only the list has room to show them
			passed := words.Plural("passed.first", int64(report.PassedOver), report.Kinds[0].Number)
			notes = words.Sentences(notes, passed)
		}
	}
	if notes != "" {
		notice.Text = words.Sentences(message, notes)
		f.host.Notify(notice)
	}
}
