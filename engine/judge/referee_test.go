package judge

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/internal/enginetest"
	"queens/engine/notation"
)

var knownSolutions = map[int][]string{}

// solutionsOf lists the solutions as a run keeps them, sorted.
func solutionsOf(size int) (boards []string) {
	if known, ok := knownSolutions[size]; ok {
		return known
	}
	for _, solution := range enginetest.Completions(engine.Board{Size: size}) {
		for row := range solution {
			solution[row]++
		}
		boards = append(boards, fmt.Sprint(solution))
	}
	knownSolutions[size] = boards
	return boards
}

func (r *run) isRight() bool {
	return slices.Equal(slices.Sorted(slices.Values(r.found)), solutionsOf(r.size))
}

func TestNoRightSearchIsBlamed(t *testing.T) {
	enginetest.SetCases(t, 200)
	rapid.Check(t, func(t *rapid.T) {
		p := anyProgram(t)
		p.origin.Col = rapid.IntRange(0, 1).Draw(t, "first column")
		if !p.run().isRight() {
			t.Fatalf("%+v is no right search", p)
		}
		got := judged(t, "Solution 1: 2 4 1 3\r\n"+p.text()+"\r\nsolutions: 2", TraceOptions{Record: true})
		if !got.IsSound() || got.Size != p.size || got.Solutions != len(solutionsOf(p.size)) || got.Origin != p.origin {
			t.Fatalf("%+v: size %d, the fault %+v", p, got.Size, got.Fault)
		}
		checkRecording(t, got)
	})
}

func TestNoSearchIsBlamedForStoppingAtItsFirstSolution(t *testing.T) {
	enginetest.SetCases(t, 200)
	rapid.Check(t, func(t *rapid.T) {
		p := anyProgram(t)
		p.stopsAtFirst = true
		got := judged(t, p.text(), TraceOptions{})
		if got.WrongStep() != nil || got.SolvedAt != slices.Index(p.lines(), "solution")+1 || got.Suspects != nil {
			t.Fatalf("%+v: %+v, the fault %+v", p, got, got.Fault)
		}
		if got.IsSound() && !p.run().isRight() {
			t.Fatalf("%+v is called complete", p)
		}
	})
}

// bugOf gives each mutation the name of the bug that describes it.
var bugOf = map[mutation]Bug{
	noColumns: IgnoresColumns, noFalling: IgnoresFalling, noRising: IgnoresRising,
	noDiagonals: IgnoresDiagonals, loopFromOne: IgnoresFirstRow, loopEndsShort: IgnoresPreviousRow,
	returnInLoop: FirstRowOnly, onlyRowAbove: PreviousRowOnly, absKey: MergesDiagonals,
	columnStays: MarkNotUndone, fallingStays: MarkNotUndone, risingStays: MarkNotUndone, queenStays: QueenNotLifted,
	startsAtOne: SkipsFirst, endsShort: SkipsLast, overrun: OffTheBoard, baseCaseEarly: LastRowEmpty,
	breaksAfterSafe: FirstSafeOnly, silent: NeverReports, printsThrice: RepeatsEach,
}

func (p program) trueBug() Bug {
	if p.bug == noColumns && p.byColumn {
		return IgnoresRows
	}
	return bugOf[p.bug]
}

// mutant gives the program a bug that changes what it reports.
func mutant(t *rapid.T, p program) *run {
	p.bug = rapid.SampledFrom(slices.Sorted(maps.Keys(bugOf))).Draw(t, "bug")
	if p.size > 6 && (p.bug == returnInLoop || p.bug == onlyRowAbove) {
		t.Skip("it prints too much")
	}
	r := p.run()
	if r.isRight() || !slices.ContainsFunc(r.printed, func(line string) bool { return line[0] == 'p' }) {
		t.Skip("it does no harm, or nothing")
	}
	return r
}

func (p program) options() TraceOptions {
	return TraceOptions{Size: p.size, Base: notation.BaseZero + notation.Base(p.origin.Row), Record: true}
}

func TestEveryMutantIsCaught(t *testing.T) {
	enginetest.SetCases(t, 200)
	rapid.Check(t, func(t *rapid.T) {
		r := mutant(t, anyProgram(t))
		for _, opts := range []TraceOptions{r.options(), {Record: true}} {
			got, err := ReadTrace(t.Context(), strings.NewReader(strings.Join(r.printed, "\n")), opts)
			// Full boards may look like a local search's, and a wrong total may by chance be the right one.
			isRightTotal := len(r.found) == len(solutionsOf(r.size))
			if errors.Is(err, ErrRepairs) && r.tests >= permutations || errors.Is(err, ErrNoTree) && isRightTotal {
				continue
			}
			if err != nil || got.IsSound() {
				t.Fatalf("%+v with %+v: %+v (error %v)", r.program, opts, got, err)
			}
			// A bug that chokes the search after its first solution leaves no wrong step.
			if got.StopsAtFirst && (len(r.found) > 2 || !slices.Contains(solutionsOf(r.size), r.found[0])) {
				t.Fatalf("%+v with %+v is let off with %v", r.program, opts, r.found)
			}
			checkRecording(t, got)
		}
	})
}

func (t *Trace) suspectsThe(bug Bug) bool {
	return slices.ContainsFunc(t.Suspects, func(s Suspect) bool { return s.Bug == bug })
}

func TestAdviceNeverPointsAwayFromTheBug(t *testing.T) {
	enginetest.SetCases(t, 200)
	rapid.Check(t, func(t *rapid.T) {
		r := mutant(t, anyProgram(t))
		places := slices.DeleteFunc(slices.Clone(r.printed), func(line string) bool { return line[0] != 'p' })
		if len(places) <= 2*r.size {
			t.Skip("so few steps are what many programs print")
		}
		got, err := ReadTrace(t.Context(), strings.NewReader(strings.Join(r.printed, "\n")), r.options())
		if err == nil && len(got.Suspects) > 0 && !got.suspectsThe(r.trueBug()) {
			t.Fatalf("%+v is suspected of %v", r.program, got.Suspects)
		}
	})
}

// The textbook's search at the usual size, without -n. Where two bugs print the same steps, both are named.
func TestEachBugOfTheUsualProgramIsNamed(t *testing.T) {
	twins := map[mutation][]Bug{
		endsShort: {NeverReports}, baseCaseEarly: {OffTheBoard}, overrun: {LastRowEmpty},
		silent: {SkipsLast}, columnStays: {QueenNotLifted}, breaksAfterSafe: {MarkNotUndone, QueenNotLifted},
	}
	weakTests := []mutation{
		noColumns, noFalling, noRising, noDiagonals, loopFromOne, loopEndsShort, returnInLoop, onlyRowAbove,
	}
	for bug := range bugOf {
		for _, byColumn := range []bool{false, true} {
			p := program{size: 8, bug: bug, byColumn: byColumn}
			if slices.Contains(weakTests, bug) { // which print far more
				p.size = 5
			}
			got := judged(t, p.text(), TraceOptions{})
			isFalse := func(s Suspect) bool { return s.Bug != p.trueBug() && !slices.Contains(twins[bug], s.Bug) }
			if !got.suspectsThe(p.trueBug()) || slices.ContainsFunc(got.Suspects, isFalse) || got.MayBeGiven {
				t.Errorf("%s, by columns %v: %v", bug, byColumn, got.Suspects)
			}
		}
	}
}

func TestAnUnknownBugGetsNoAdvice(t *testing.T) {
	p := program{size: 6, skips: func(lane, col int) bool { return lane == 2 && col == 5 }}
	if got := judged(t, p.text(), TraceOptions{}); got.Fault == nil || got.Suspects != nil || !got.MayBeGiven {
		t.Errorf("a square that is always skipped: %+v", got)
	}
	lines := program{size: 6}.lines()
	cut := slices.Delete(slices.Clone(lines), slices.Index(lines, "place 0 1")+1, slices.Index(lines, "remove 0 1"))
	cut = append(cut, "place 0 1", "place 1 3", "place 2 5", "place 3 0", "place 4 2", "place 5 4")
	got := judged(t, strings.Join(cut, "\n"), TraceOptions{})
	if got.Fault == nil || got.Suspects != nil || got.MayBeGiven {
		t.Errorf("squares that are skipped once: %+v", got)
	}
}

func TestNothingFoundIsSoundOnlyAtAKnownSize(t *testing.T) {
	three, four := program{size: 3}.text(), program{size: 4, bug: endsShort}.text()
	if got := judged(t, four, TraceOptions{}); three != four || got.IsSound() || !got.NeedsSize || got.Fault != nil {
		t.Errorf("without a size: %+v", got)
	}
	if got := judged(t, three, TraceOptions{Size: 3}); !got.IsSound() {
		t.Errorf("at size 3: %+v", got)
	}
	if got := judged(t, four, TraceOptions{Size: 4}); !got.suspectsThe(SkipsLast) {
		t.Errorf("at size 4: %+v", got)
	}
}

func TestALocalSearchWithoutRemovesIsRefused(t *testing.T) {
	const moves = "place 0 0\nplace 1 3\nplace 2 3\nplace 3 3\nplace 0 1\nplace 3 2\nplace 2 0\nsolution"
	if _, err := ReadTrace(t.Context(), strings.NewReader(moves), TraceOptions{}); !errors.Is(err, ErrRepairs) {
		t.Errorf("got %v", err)
	}
}

func TestASearchByLevelsIsRefusedAndNotBlamed(t *testing.T) {
	for size := 4; size <= 7; size++ {
		r := &run{program: program{size: size}}
		for queue := [][]engine.Square{nil}; len(queue) > 0; queue = queue[1:] {
			queens := queue[0]
			for col := range size {
				if at := (engine.Square{Row: len(queens), Col: col}); at.Row < size && r.isSafe(queens, at) {
					r.say("place", at)
					queue = append(queue, append(slices.Clone(queens), at))
					if at.Row == size-1 {
						r.printed = append(r.printed, "solution")
					}
				}
			}
		}
		_, err := ReadTrace(t.Context(), strings.NewReader(strings.Join(r.printed, "\n")), TraceOptions{})
		if !errors.Is(err, ErrNoTree) {
			t.Errorf("size %d: %v", size, err)
		}
	}
}

func TestASolutionMayBeReportedInAnyWords(t *testing.T) {
	reports := []string{
		"solution [...]", "Solution found!", "Found a solution", "Solution No. 1:\n.Q..\n...Q",
		"Found a solution\nSolution: [...]", "[...]", "找到一个解",
	}
	enginetest.SetCases(t, 100)
	rapid.Check(t, func(t *rapid.T) {
		p, report := anyProgram(t), rapid.SampledFrom(reports).Draw(t, "report")
		text := strings.ReplaceAll(p.text(), "solution", report) + "\nNo other solution"
		got := judged(t, text, TraceOptions{Record: true})
		if !got.IsSound() || got.Solutions != len(solutionsOf(p.size)) || got.ReportedAs.Number == 0 {
			t.Fatalf("%+v: %d solutions, the fault %+v", p, got.Solutions, got.Fault)
		}
		checkRecording(t, got)
	})
}

func TestWordsAroundAReportChangeNoVerdict(t *testing.T) {
	enginetest.SetCases(t, 100)
	rapid.Check(t, func(t *rapid.T) {
		r := mutant(t, plainProgram(t))
		text := strings.Join(r.printed, "\n")
		want := judged(t, text, r.options())
		got := judged(t, strings.ReplaceAll(text, "solution", "Found a solution!"), r.options())
		if !reflect.DeepEqual(got.Fault, want.Fault) || !slices.Equal(got.Suspects, want.Suspects) {
			t.Fatalf("%+v: %+v and %v, want %+v and %v", r.program, got.Fault, got.Suspects, want.Fault, want.Suspects)
		}
	})
}

func TestAFirstQueenWhoSkipsASquareIsNamed(t *testing.T) {
	p := program{size: 8, skips: func(lane, col int) bool { return lane == 0 && col == 0 }}
	if got := judged(t, p.text(), TraceOptions{}); !slices.Equal(got.Suspects, []Suspect{{FirstRowRange, 8}}) {
		t.Errorf("got %v", got.Suspects)
	}
}

func TestOnePlacementIsNoSoundSearchByAccident(t *testing.T) {
	for _, text := range []string{"place 0 0\nsolution\nsolution", "place 0 0\nSegmentation fault"} {
		if got := judged(t, text, TraceOptions{}); got.IsSound() {
			t.Errorf("%q: %+v", text, got)
		}
	}
}
