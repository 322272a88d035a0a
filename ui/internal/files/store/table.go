package store

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"queens/engine"
	"queens/engine/measure"
	"queens/engine/search"
)

// The limits of a Table, which keep it readable.
const (
	MostRows  = 12
	MostSizes = 10
	MostRuns  = 1_000_000
)

// A Table says which local searches are compared: each row at each size, in so
// many runs. Its slices are never changed in place.
type Table struct {
	// Sizes are in ascending order.
	Sizes []int `json:"sizes"`
	Runs  int64 `json:"runs"`
	Rows  []Row `json:"rows"`
}

// A Row is a local search with its settings, such as "sideways=100 restarts=0".
// One that is left out has its usual value at each size.
type Row struct {
	Algorithm search.Algorithm `json:"algorithm"`
	Settings  string           `json:"settings"`
}

// RowOf returns the row of a task. Tasks that run alike at every size have equal rows.
func RowOf(task search.Task) Row {
	var settings []string
	for _, setting := range task.Algorithm.Settings() {
		if _, isChosen := task.Setup.Chosen(setting); isChosen || !setting.FollowsSize() {
			settings = append(settings, fmt.Sprintf("%s=%g", setting, task.Value(setting)))
		}
	}
	return Row{task.Algorithm, strings.Join(settings, " ")}
}

// On returns the row's first run on an empty board. It passes over a senseless setting.
func (r Row) On(size int) search.Task {
	task := r.Algorithm.On(engine.Board{Size: size})
	task.Setup.Seed = measure.FirstSeed
	for field := range strings.FieldsSeq(r.Settings) {
		name, digits, _ := strings.Cut(field, "=")
		setting := search.Setting(name)
		value, err := strconv.ParseFloat(digits, 64)
		if err == nil && slices.Contains(r.Algorithm.Settings(), setting) && setting.Check(value) == nil {
			task.Setup.Set(setting, value)
		}
	}
	return task
}

// usualTable is the textbook's exercise: hill climbing with and without sideways moves and restarts.
func usualTable() Table {
	climbing := search.First(func(t search.Traits) bool { return t.Shows.Has(search.ShowsCosts) })
	return Table{Sizes: []int{8, 16, 25}, Runs: 1000, Rows: []Row{
		{climbing, "sideways=0 restarts=0"}, {climbing, "sideways=100 restarts=0"},
		{climbing, "sideways=0 restarts=1000"}, {climbing, "sideways=100 restarts=1000"},
	}}
}

// IsZero keeps the usual table out of the file, as it is no choice of the user's.
func (t Table) IsZero() bool { return reflect.DeepEqual(t, usualTable()) }

// AreSizes reports whether a table can have these sizes.
func AreSizes(sizes []int) bool {
	isOutOfRange := func(size int) bool { return size < 1 || size > engine.MaxSize }
	return len(sizes) > 0 && len(sizes) <= MostSizes && !slices.ContainsFunc(sizes, isOutOfRange)
}

// With returns the table with a row at its end, unless it has that row or is full.
func (t Table) With(row Row) Table {
	if !slices.Contains(t.Rows, row) && len(t.Rows) < MostRows {
		t.Rows = append(slices.Clip(t.Rows), row)
	}
	return t
}

// repaired returns what makes sense of a table that was read, and the usual for the rest.
func (t Table) repaired() Table {
	table := usualTable()
	if AreSizes(t.Sizes) {
		table.Sizes = slices.Compact(slices.Sorted(slices.Values(t.Sizes)))
	}
	if t.Runs >= 1 && t.Runs <= MostRuns {
		table.Runs = t.Runs
	}
	if t.Rows != nil {
		table.Rows = []Row{}
	}
	for _, row := range t.Rows {
		if !row.Algorithm.Exhaustive() { // as a name that is not known is taken to be
			table = table.With(row)
		}
	}
	return table
}

// mergeTable keeps the rows that either window added, and drops those that either removed.
func mergeTable(stored, base, mine Table) Table {
	merged := Table{Sizes: mine.Sizes, Runs: mine.Runs, Rows: []Row{}}
	if slices.Equal(mine.Sizes, base.Sizes) {
		merged.Sizes = stored.Sizes
	}
	if mine.Runs == base.Runs {
		merged.Runs = stored.Runs
	}
	for _, row := range slices.Concat(mine.Rows, stored.Rows) {
		isInBoth := slices.Contains(mine.Rows, row) && slices.Contains(stored.Rows, row)
		if isInBoth || !slices.Contains(base.Rows, row) {
			merged = merged.With(row)
		}
	}
	return merged
}
