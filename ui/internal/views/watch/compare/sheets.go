package compare

import (
	"slices"

	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
	"queens/ui/internal/words/text"
)

// A sheet is one way to show the costs. Only the one on show measures, or each would slow the other.
type sheet interface {
	// follow measures what has not been measured.
	follow(size int, goal search.Op)
	// abandon stops runs that nobody is looking at. They start again when followed.
	abandon()
	// hasGoal reports whether the sheet differs with the goal.
	hasGoal() bool
	headline(words text.Catalog) string
	describe(body, footer control.Area)
}

// sheets is the screen of the table, the chart and the runs.
type sheets struct {
	host  *view.Host
	watch Watch

	table  *table
	growth *growth
	runs   *runSheet
	// shown is the index of the sheet on show.
	shown int
	// goal is search.OpSolution for the first solution, or search.OpEnd.
	goal search.Op

	goalTabs, sheetTabs *control.Tabs
	leave               *command.Command
}

var goals = []search.Op{search.OpSolution, search.OpEnd}

func newSheets(host *view.Host, watch Watch, startRace func(playback.Race)) *sheets {
	s := &sheets{host: host, watch: watch, growth: newGrowth(host), goal: goals[0]}
	s.table = newTable(host, func(rivals [2]search.Algorithm) {
		startRace(playback.Race{Size: watch.Size(), Rivals: rivals, Goal: s.goal})
	})
	s.runs = newRunSheet(host, watch)
	s.goalTabs = control.NewTabs(13, s.chooseGoal)
	s.sheetTabs = control.NewTabs(13, s.chooseSheet)
	s.leave = &command.Command{Run: watch.Close}
	return s
}

func (s *sheets) all() []sheet { return []sheet{s.table, s.growth, s.runs} }
func (s *sheets) sheet() sheet { return s.all()[s.shown] }

func (s *sheets) chooseGoal(i int) {
	s.goal = goals[i]
	s.host.Acted()
}

func (s *sheets) chooseSheet(i int) {
	s.turnTo(i)
	s.host.Acted()
}

func (s *sheets) turnTo(i int) {
	if i != s.shown {
		s.Leave()
		s.shown = i
	}
}

func (s *sheets) Update()      { s.sheet().follow(s.watch.Size(), s.goal) }
func (s *sheets) Leave()       { s.sheet().abandon() }
func (s *sheets) PlayOrPause() { s.table.race.Run() }
func (s *sheets) GoBack()      { s.watch.Close() }
func (*sheets) CanStep() bool  { return false }
func (*sheets) Step()          {}

func (s *sheets) Describe(tools, body control.Area) {
	words := s.host.Words()
	back := words.Get("compare.leave")
	leave := tools.Right(control.ButtonWidth(back))
	tools.Right(control.Gap)
	s.goalTabs.Showing(slices.Index(goals, s.goal), words.Get("compare.to-first"), words.Get("compare.to-end"))
	if s.sheet().hasGoal() {
		tools.Left(s.goalTabs.Width()).Put(s.goalTabs)
	}
	leave.Button(back, s.leave, control.Ordinary)

	footer := body.Bottom(min(76, body.H*0.12))
	body = body.Padded(view.Margin, 0)
	body.Bottom(control.Gutter)
	top := body.Top(48)
	s.sheetTabs.Showing(s.shown, words.Get("compare.table"), words.Get("compare.growth"), words.Get("compare.runs"))
	top.Right(s.sheetTabs.Width()+24).Padded(0, 7).Put(s.sheetTabs)
	footer.Top(1).Rule()
	s.host.Say(&top, core.Sentence{Text: s.sheet().headline(words)}, control.Headline)
	s.sheet().describe(body, footer.Middle(footer.W-2*view.Margin, control.Height))
}
