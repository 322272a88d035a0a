package compare

import (
	"context"
	"io"
	"slices"

	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch/runs"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// A runSheet sets the local searches side by side, a thousand runs of each.
type runSheet struct {
	host     *view.Host
	taskOf   func(search.Algorithm) search.Task
	searches []search.Algorithm
	batches  []runs.Batch
	export   *command.Command
}

func newRunSheet(host *view.Host, taskOf func(search.Algorithm) search.Task) *runSheet {
	s := &runSheet{host: host, taskOf: taskOf}
	s.searches = slices.DeleteFunc(solver.Algorithms(), search.Algorithm.Exhaustive)
	s.batches = make([]runs.Batch, len(s.searches))
	s.export = &command.Command{Run: func() { host.Save(s.document()) }}
	return s
}

func (s *runSheet) follow(int, search.Op) {
	for i, a := range s.searches {
		s.batches[i].Follow(s.host.Jobs, s.taskOf(a))
	}
}

func (s *runSheet) abandon() {
	for i := range s.batches {
		s.batches[i].Stop()
	}
}

func (*runSheet) hasGoal() bool { return false }

func (s *runSheet) headline(words text.Catalog) string {
	task := &s.batches[0].Task
	key := text.Key("runs.headline")
	if task.Setup.Start.Len() > 0 || !task.Problem.IsBare() {
		key = "runs.headline-yours"
	}
	return words.Get(key, runs.Count, task.Problem.Size)
}

func (s *runSheet) describe(card, footer control.Area) {
	words := s.host.Words()
	for i, column := range card.Columns(len(s.batches)) {
		describeBatch(column.Padded(control.Gutter, 4), &s.batches[i], words)
	}
	footer.Right(150).Button(words.Get("runs.export"), s.export, control.Ordinary)
	footer.Right(control.Gutter)
	footer.Text(words.Get("runs.note", runs.Count), control.Note)
}

func describeBatch(column control.Area, batch *runs.Batch, words text.Catalog) {
	a, summary := batch.Task.Algorithm, &batch.Summary
	column.Top(28).Text(narrate.AlgorithmName(words, a), control.Font{Size: 17, Bold: true})
	settings := narrate.Settings(words, a, &batch.Task.Setup)
	column.Top(36).Draw(control.Text{Words: settings, Font: control.Note, FromTop: true})
	progress := column.Top(18)
	if !batch.IsComplete() {
		progress.Text(batch.Title(words), control.Note)
	}
	if len(batch.Runs) == 0 {
		return
	}
	column.Top(30).Text(batch.Verdict(words), control.Font{Size: 17, Bold: true, Ink: control.Accent})
	column.Top(6).Draw(control.Bar{Share: float64(summary.Solved.Runs) / float64(len(batch.Runs))})
	column.Top(24).Text(batch.Climbs(words), control.Note)
	figure := func(label text.Key, value string) {
		row := column.Top(26)
		row.Right(control.Title.Width(value)).Text(value, control.Title.At(paint.End))
		row.Text(words.Get(label), control.Label)
	}
	mean := func(moves measure.Tally) string {
		if moves.Runs == 0 {
			return "–"
		}
		return runs.Mean(words, moves.Mean())
	}
	figure("runs.when-solved", mean(summary.Solved))
	figure("runs.when-not", mean(summary.Failed))
	figure("runs.boards", runs.Mean(words, summary.MeanBoards()))
	column.Top(control.Gutter)
	column.Top(min(column.H, 1.3*column.W)).Draw(batch.Histogram(words))
}

// document holds the runs made so far.
func (s *runSheet) document() export.Document {
	made := make([][]measure.Run, len(s.batches))
	for i := range s.batches {
		made[i] = s.batches[i].Runs
	}
	write := func(_ context.Context, w io.Writer, _ export.Format, _ picture.Options) error {
		return export.WriteRunsOfEach(w, s.searches, made)
	}
	return export.Document{Name: "queens-runs", Formats: []export.Format{export.CSV}, Usual: export.CSV, Write: write}
}
