package compare

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"queens/engine"
	"queens/engine/measure"
	"queens/engine/search"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/export"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

// newSheet returns a sheet at N=8, and a function that waits until its table is full.
func newSheet(t *testing.T) (s *runSheet, fill func()) {
	host, loop := viewtest.NewHost(t, store.Fresh())
	s = newRunSheet(host, Watch{Size: func() int { return 8 }, Solve: func(engine.Board) {}})
	return s, func() {
		loop.Await("the table", func() bool {
			s.fill()
			_, isUnfinished := s.unfinished()
			return !isUnfinished
		})
	}
}

func exported(t *testing.T, s *runSheet, format export.Format) string {
	var out strings.Builder
	if err := s.document(false).Write(t.Context(), &out, format, picture.Options{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheTableIsThatOfTheSubcommandHoweverItWasFilled(t *testing.T) {
	s, fill := newSheet(t)
	s.sizesEntered("8，4 8")
	for _, count := range []string{"1,200", "300", "1000"} {
		s.countEntered(count)
		fill()
	}
	lines := strings.Split(exported(t, s, export.CSV), "\n")
	if len(lines) != 10 || lines[5] != "hill-climbing,8,sideways=0 restarts=0,1000,125,4.14,3.06,0,228.8" {
		t.Errorf("the CSV is %q", lines)
	}
	if svg := exported(t, s, export.SVG); !strings.Contains(svg, "<svg") {
		t.Errorf("the chart is %.80s", svg)
	}
}

func TestWhatIsNoListOfSizesChangesNothing(t *testing.T) {
	s, _ := newSheet(t)
	for _, typed := range []string{",", "0", "8, 65", "eight", "8.5", "1 2 3 4 5 6 7 8 9 10 11"} {
		s.host.DropNotice()
		s.sizesEntered(typed)
		if !slices.Equal(s.plan().Sizes, []int{8, 16, 25}) || s.host.Notice().Text == "" {
			t.Errorf("%q gives %v, and says %q", typed, s.plan().Sizes, s.host.Notice().Text)
		}
	}
}

func TestARowIsAddedOnceAndCanBeWatchedAndRemoved(t *testing.T) {
	s, _ := newSheet(t)
	task := search.Algorithm("genetic").On(engine.Board{Size: 8})
	task.Setup.Set(search.Mutation, 0.5)
	row := store.RowOf(task)
	s.add(row)
	s.add(row)
	if rows := s.plan().Rows; len(rows) != 5 || rows[4].On(25).Value(search.Population) != 96 {
		t.Fatalf("the rows are %v", rows)
	}
	s.watchRow(row)
	if state := s.host.State(); state.Settings.Algorithm != "genetic" || state.Tuning.Setup("genetic") != task.Setup {
		t.Errorf("Watch gets %s with %v", state.Settings.Algorithm, state.Tuning)
	}
	s.replace(row)
	if slices.Contains(s.plan().Rows, row) {
		t.Error("the row stays")
	}
}

// BenchmarkUsualTable fills the table that the page opens with, on two cores.
func BenchmarkUsualTable(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	plan := store.Fresh().Table
	for b.Loop() {
		for _, row := range plan.Rows {
			for _, task := range tasksOf(row, plan.Sizes) {
				summary := measure.Summary{Task: task}
				if err := summary.Fill(b.Context(), plan.Runs, 2, func() {}); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
}

func TestATableThatIsFillingIsNotExported(t *testing.T) {
	s, fill := newSheet(t)
	s.sizesEntered("4")
	fill()
	if s.sizesEntered("4 5"); s.canExport() {
		t.Error("half of it can be exported")
	}
	if s.stopOrResume(); !s.canExport() {
		t.Error("it cannot be exported though it was stopped")
	}
}
