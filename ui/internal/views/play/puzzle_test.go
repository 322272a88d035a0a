package play

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"queens/engine"
	"queens/engine/game"
	"queens/engine/puzzle"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/progress"
	"queens/ui/internal/files/store"
)

var monday = time.Date(2027, time.January, 4, 23, 50, 0, 0, time.UTC)

func (p player) setClock(to time.Time) { p.puzzle.now = func() time.Time { return to } }

// solve wins the puzzle on show, from its clues.
func (p player) solve() {
	p.puzzle.restart()
	for _, hint := range puzzle.WorkOut(p.position().Board) {
		p.move(applyHint(p.position(), hint), nil)
	}
}

func (p player) solveDay(day time.Time) {
	p.begin(puzzle.OfDay(day))
	p.solve()
}

func TestASolvedDayReopensSolvedAndCannotBeSpoiltByAClick(t *testing.T) {
	p := newPlayer(t)
	p.place(1, 5)
	mine := p.position()
	p.setClock(monday)
	p.begin(puzzle.OfDay(monday))
	p.puzzle.tick(72)
	p.solve()
	if p.puzzle.leave(); p.position() != mine {
		t.Error("the free board did not wait")
	}
	p = newPlayerFrom(t, p.app.State())
	p.setClock(monday)
	p.puzzle.openToday()
	p.toggleQueen(engine.Square{})
	p.awaitSentence("Solved in 1:12! There is a new puzzle tomorrow.")
	if got := p.puzzle.result(); got != "Queens · Monday 4 January 2027 · Easy · 8×8 · 1:12 · no hints" {
		t.Errorf("the result is %q", got)
	}
}

func TestOnlyDaysSolvedInTimeMakeARun(t *testing.T) {
	p := newPlayer(t)
	day := func(n int) time.Time { return monday.AddDate(0, 0, n) }
	expect := func(want int, when string) {
		t.Helper()
		if got := p.app.State().Records.Run(p.puzzle.today()); got != want {
			t.Errorf("%s the run is %d, want %d", when, got, want)
		}
	}
	p.setClock(day(0))
	p.solveDay(day(0))
	p.setClock(day(2))
	expect(0, "after a day missed")
	p.solveDay(day(1))
	expect(0, "after catching up")
	p.begin(puzzle.OfDay(day(2)))
	p.setClock(day(2).Add(20 * time.Minute))
	p.solve()
	expect(1, "just past midnight")
	p.solveDay(day(3))
	p.awaitSentence("Solved in 0:00! That makes 2 days in a row.")
	p.setClock(day(2).Add(20 * time.Minute).In(time.FixedZone("west", -5*60*60)))
	expect(2, "back in yesterday")

	week := p.puzzle.week()
	late, latest := week[4], week[6]
	if !late.IsSolved || !late.IsLate || !latest.IsSolved || !latest.IsOpen || week[5].Name != "Today" {
		t.Errorf("the week is %+v", week)
	}
}

func TestResumingGoesRoundTheUnfinishedPuzzles(t *testing.T) {
	p := newPlayer(t)
	for seed := range puzzle.Seed(4) {
		p.begin(puzzle.Spec{Size: 6, Level: puzzle.Easy, Seed: seed})
		if seed != 2 {
			p.mark(engine.Squares{63, 63}, true)
		}
	}
	p.puzzle.leave()
	var seeds []puzzle.Seed
	for range 4 {
		p.puzzle.resume()
		seeds = append(seeds, p.puzzle.spec().Seed)
	}
	if !slices.Equal(seeds, []puzzle.Seed{3, 1, 0, 3}) {
		t.Errorf("it went to %v", seeds)
	}
}

// A boardName is a puzzle's spec, or just the size of a free board.
func boardName(position game.Position) puzzle.Spec {
	spec := progress.PuzzleOf(position)
	spec.Size = position.Size
	return spec
}

// A ledger is what the player has done, kept apart from the app's own books.
type ledger struct {
	left    [2]map[puzzle.Spec]game.Position // by window, since it was opened
	worked  []game.Position
	seconds map[puzzle.Spec]int
	solved  map[puzzle.Spec]bool
}

// A desk is two windows on one file. Each saves only now and then, as if it were slow.
type desk struct {
	t       *testing.T
	path    string
	windows [2]player
	saved   [2]store.State
	now     time.Time
	ledger
}

func (d *desk) open(window int) {
	state, err := (&store.File{Path: d.path}).Load()
	if err != nil {
		d.t.Fatal(err)
	}
	p := newPlayerFrom(d.t, state)
	p.app.Away = true // the test moves the clock
	p.puzzle.now = func() time.Time { return d.now }
	p.visit(state.Size())
	d.windows[window], d.saved[window], d.left[window] = p, state, map[puzzle.Spec]game.Position{}
}

func (d *desk) save(window int) {
	p := d.windows[window]
	p.app.Remember(func(state *store.State) { state.Settings.Size = p.size() })
	saver := store.NewSaver(&store.File{Path: d.path}, d.saved[window], func(failure store.Failure) {
		if err := failure.Err; err != nil {
			d.t.Error(err)
		}
	})
	saver.Save(p.app.State())
	saver.Close()
	d.saved[window] = p.app.State()
}

// travel goes to another board, which must be as this window left it.
func (d *desk) travel(t *rapid.T, window int) {
	switch p := d.windows[window]; rapid.IntRange(0, 3).Draw(t, "where") {
	case 0:
		p.begin(puzzle.Spec{Size: 7, Level: puzzle.Easy, Seed: puzzle.Seed(rapid.IntRange(1, 2).Draw(t, "seed"))})
	case 1:
		p.begin((p.puzzle.today() - progress.Day(rapid.IntRange(0, 1).Draw(t, "days ago"))).Puzzle())
	case 2:
		p.puzzle.leave()
	case 3:
		p.visit(rapid.IntRange(7, 9).Draw(t, "size"))
	}
	position := d.windows[window].position()
	if want, wasLeft := d.left[window][boardName(position)]; wasLeft && position != want {
		t.Fatalf("%+v came back changed", boardName(position))
	}
}

func (d *desk) work(t *rapid.T, window int) {
	p := d.windows[window]
	square := engine.Square{Row: rapid.IntRange(0, 6).Draw(t, "row"), Col: rapid.IntRange(0, 6).Draw(t, "column")}
	switch kind := rapid.IntRange(0, 5).Draw(t, "work"); {
	case kind == 0 && p.puzzle.isUnsolved():
		p.solve()
		d.solved[p.puzzle.spec()] = true
	case kind == 1 && p.puzzle.isUnsolved():
		p.puzzle.tick(p.puzzle.board.Seconds + 3)
		p.puzzle.save() // as when the clock stops
		d.seconds[p.puzzle.spec()] += 3
	case kind == 2:
		p.adopt(engine.Placement{engine.Column(square.Col), -1, -1, -1, -1, -1, -1}.Board())
	case kind == 3:
		p.toggleMark(square)
	default:
		p.toggleQueen(square)
	}
	d.left[window][boardName(p.position())] = p.position()
	d.worked = append(d.worked, p.position())
}

func leadsTo(history game.History, position game.Position) bool {
	for history.CanRedo() {
		history.Redo()
	}
	for history.Position() != position && history.CanUndo() {
		history.Undo()
	}
	return history.Position() == position
}

func (d *desk) audit(t *rapid.T) {
	state, _ := (&store.File{Path: d.path}).Load()
	for _, position := range d.worked {
		board, _ := state.Puzzles.Of(progress.PuzzleOf(position))
		isBlank := position == game.Empty(position.Size)
		if !leadsTo(board.History, position) && !leadsTo(state.History, position) && !isBlank {
			t.Fatalf("a position of %+v is lost", boardName(position))
		}
	}
	for spec, want := range d.seconds {
		if board, _ := state.Puzzles.Of(spec); board.Seconds != want {
			t.Fatalf("%+v has %d seconds, want %d", spec, board.Seconds, want)
		}
	}
	for spec := range d.solved {
		if state.Records.Of(spec).Outcome != progress.Solved {
			t.Fatalf("the win of %+v is lost", spec)
		}
	}
}

func TestNoMoveTimeOrRecordIsLost(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		d := desk{t: outer, path: filepath.Join(outer.TempDir(), "state.json"), now: monday}
		d.seconds, d.solved = map[puzzle.Spec]int{}, map[puzzle.Spec]bool{}
		windows := rapid.IntRange(1, 2).Draw(t, "windows")
		for window := range windows {
			d.open(window)
		}
		for range 50 {
			window := rapid.IntRange(0, windows-1).Draw(t, "window")
			switch kind := rapid.IntRange(0, 11).Draw(t, "kind"); {
			case kind < 4:
				d.travel(t, window)
			case kind < 9:
				d.work(t, window)
			case kind == 9:
				d.now = d.now.Add(time.Duration(rapid.IntRange(-12, 30).Draw(t, "hours")) * time.Hour)
			case kind == 10:
				d.save(window)
			default:
				left := d.left[window]
				d.save(window)
				if d.open(window); windows == 1 { // nobody else can have changed its boards
					d.left[window] = left
				}
			}
		}
		for window := range windows {
			d.save(window)
		}
		d.audit(t)
	})
}

// Each step must be true of the board as it is drawn: what it says has one free
// square, or none, has just that many that are neither faded, blocked nor crossed.
func freeSquares(scene *picture.Scene, line engine.Line) (count int) {
	for along := range 8 {
		s := engine.Square{Row: line.Index, Col: along}
		if line.IsColumn {
			s = engine.Square{Row: along, Col: line.Index}
		}
		if !scene.Attacked.Has(s) && !scene.Board.Blocked.Has(s) && !scene.Marks.Has(s) {
			count++
		}
	}
	return count
}

func TestEachStepOfAStoryCanBeSeenOnTheBoard(t *testing.T) {
	longest := 0
	for seed := range puzzle.Seed(12) {
		p := newPlayer(t)
		p.begin(puzzle.Spec{Size: 8, Level: puzzle.Hard, Seed: seed})
		var told game.Position
		for p.pressHint(); p.canHint(); p.pressHint() {
			if p.hint.asked.stage == applied && p.hint.asked.at == 0 && p.hint.asked.position != told {
				told = p.hint.asked.position
				p.hint.explain()
			}
			if !p.hint.isTelling() {
				continue
			}
			scene, said := p.scene(), p.sentence().Text
			hasOne := strings.Contains(said, "one square left") || strings.Contains(said, "only free square")
			if hasOne && freeSquares(&scene, scene.Lines[0]) != 1 ||
				strings.Contains(said, "no square left") && freeSquares(&scene, *scene.Trial.Empty) != 0 {
				t.Fatalf("seed %d: %q cannot be seen", seed, said)
			}
			longest = max(longest, len(p.hint.story()))
		}
	}
	if longest != 7 {
		t.Errorf("the longest story has %d steps", longest)
	}
}

func TestNextPuzzleCatchesUpDayByDay(t *testing.T) {
	p := newPlayer(t)
	p.setClock(monday.AddDate(0, 0, 2))
	p.solveDay(monday.AddDate(0, 0, 1))
	p.solveDay(monday)
	p.puzzle.openNext()
	p.Await("today's puzzle", func() bool { return p.puzzle.spec() == p.puzzle.today().Puzzle() })
}

func TestAHintAskedAgainAfterARestartCountsOnce(t *testing.T) {
	p := newPlayer(t)
	p.begin(puzzle.OfDay(monday))
	p.countHint()
	p = newPlayerFrom(t, p.app.State())
	p.begin(puzzle.OfDay(monday))
	if p.countHint(); p.hints() != 1 {
		t.Errorf("one hint counts as %d", p.hints())
	}
	p.move(applyHint(p.position(), puzzle.WorkOut(p.position().Board)[0]), nil)
	if p.countHint(); p.hints() != 2 {
		t.Errorf("two hints count as %d", p.hints())
	}
}
