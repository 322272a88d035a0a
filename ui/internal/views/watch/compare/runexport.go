package compare

import (
	"context"
	"iter"
	"slices"
	"strings"

	"queens/engine/search"
	"queens/ui/internal/draw/diagram"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/core"
	"queens/ui/internal/words/narrate"
	"queens/ui/internal/words/text"
)

// This file turns an experiment into a chart, a file and text for the clipboard.

func tasksOf(row store.Row, sizes []int) (tasks []search.Task) {
	for _, size := range sizes {
		tasks = append(tasks, row.On(size))
	}
	return tasks
}

func chartTitle(words text.Catalog, ofMoves bool) string {
	if ofMoves {
		return words.Get("runs.moves-by-size")
	}
	return words.Get("runs.share-by-size")
}

// chart has a point for each finished cell.
func (e *experiment) chart(ofMoves bool) diagram.Trends {
	plan := e.plan()
	chart := diagram.Trends{Sizes: plan.Sizes, IsLogarithmic: ofMoves}
	for _, row := range plan.Rows {
		var values []float64
		for _, size := range plan.Sizes {
			switch summary := e.summary(cell{row, size}); {
			case !e.isFinished(cell{row, size}), ofMoves && summary.Solved.Runs == 0:
				values = append(values, diagram.NoCost)
			case ofMoves:
				values = append(values, summary.Solved.Mean())
			default:
				values = append(values, float64(summary.Solved.Runs)/float64(summary.Runs()))
			}
		}
		chart.Lines = append(chart.Lines, values)
	}
	return chart
}

// records are those of 'queens runs --format summary', for the runs made so far.
func (e *experiment) records() [][]string {
	records := [][]string{export.SummaryHeader()}
	for _, c := range e.cells() {
		if summary := e.summary(c); summary.Runs() > 0 {
			records = append(records, export.SummaryRecord(summary))
		}
	}
	return records
}

// copyTable puts tabs between the fields, which a spreadsheet takes for columns.
func (e *experiment) copyTable() {
	var lines strings.Builder
	for _, record := range e.records() {
		lines.WriteString(strings.Join(record, "\t") + "\n")
	}
	e.host.CopyText(lines.String())
	e.host.Announce(e.host.Sentence(core.Neutral, "runs.copied"))
}

// document is the chart as a picture, with a key in the table's place, or the table as CSV.
func (e *experiment) document(ofMoves bool) export.Document {
	words, plan, chart, records := e.host.Words(), e.plan(), e.chart(ofMoves), e.records()
	for _, row := range plan.Rows {
		chart.Key = append(chart.Key, narrate.Variant(words, tasksOf(row, plan.Sizes)...))
	}
	title := words.Get("runs.handout", chartTitle(words, ofMoves), words.Plural("runs.title", plan.Runs))
	height := 460 + diagram.KeyLine*float64(len(chart.Key))
	handout := picture.Handout{Title: title, Width: 800, Height: height, Draw: chart.Draw}
	figures := func(context.Context) iter.Seq[[]string] { return slices.Values(records) }
	document := export.WithFigures(export.OfDrawing("queens-runs", handout), figures)
	document.Note = words.Get("runs.holds")
	if _, ok := e.unfinished(); ok {
		document.Note = words.Sentences(document.Note, words.Get("runs.unfinished"))
	}
	return document
}
