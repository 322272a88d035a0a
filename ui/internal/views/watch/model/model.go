// Package model is the search that Watch shows. It steers the player, and says
// what to draw and what to tell. It has no widgets.
package model

import (
	"sync/atomic"
	"time"

	"queens/engine"
	"queens/engine/lesson"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/system/jobs"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

const (
	// Above these speeds, sentences and moving queens would be a blur.
	fastestRead, fastestMotion playback.Speed = 100, 10
	// blurInterval leaves most frames of such a blur cheap to draw.
	blurInterval = 100 * time.Millisecond
	// noticeTime is how long a notice interrupts the commentary on a running search.
	noticeTime = 4 * time.Second
)

// None is the index of no solution, or of no line.
const None = -1

// A Model is one search on show. Others read its fields, and never write them.
type Model struct {
	Problem engine.Board
	// Algorithm is the one loaded, or "" while none is.
	Algorithm search.Algorithm
	// Snapshot is nil until the player has published one.
	Snapshot *playback.Snapshot
	// Readable is the snapshot for all but the board and the counters. While the
	// search is a blur, it is renewed only now and then.
	Readable *playback.Snapshot
	Found    FoundList
	Saving   Saving
	Code
	Walk

	host        *view.Host
	player      *playback.Player
	pollPending atomic.Bool
	renewed     time.Time // Readable
	mode        mode
	pace        pace
	// pausing shows a pause a frame before the player confirms it.
	pausing bool
	// playsOn says that the last command was to play, so a pause is not the user's.
	playsOn   bool
	preparing jobs.Job // a sheet of steps
	// waiting holds the searches left at other sizes.
	waiting map[int]waiting
	// wholeTree asks for the tree of all boards, where it can be drawn.
	wholeTree bool
}

// A pace is how the player has been told to play.
type pace struct {
	speed            playback.Speed
	pauseAtSolutions bool
	breakpoints      playback.Breakpoints
}

// New returns a model with no search loaded. Close it.
func New(host *view.Host, size int) *Model {
	m := &Model{host: host, Problem: engine.Board{Size: size}, Found: FoundList{host: host}, mode: &live{}}
	m.player, m.waiting = m.newPlayer(), map[int]waiting{}
	return m
}

func (m *Model) newPlayer() *playback.Player {
	player := playback.NewPlayer(m.requestPoll)
	player.OmitClasses()
	return player
}

// Close stops the players.
func (m *Model) Close() {
	m.player.Close()
	m.dropWaiting(func(waiting) bool { return true })
}

// Update follows the settings for the code's language and for the pace.
func (m *Model) Update() {
	m.followLanguage()
	m.followSaving()
	m.setPace()
}

func (m *Model) setPace() {
	settings := m.host.Settings()
	usual := pace{solver.Speed(settings, m.Problem.Size), settings.PauseAtSolutions, m.activeBreakpoints()}
	if wanted := m.mode.pace(usual); wanted != m.pace {
		m.pace = wanted
		m.player.SetSpeed(wanted.speed)
		m.player.SetPlayBeats(wanted.speed <= solver.FastestBeats)
		m.player.SetPauseAtSolutions(wanted.pauseAtSolutions)
		m.player.SetBreakpoints(wanted.breakpoints)
	}
}

// Choose changes the algorithm. One that takes the same steps stays at this one.
func (m *Model) Choose(a search.Algorithm) {
	switch {
	case a == m.Algorithm:
	case a.ClassicSteps() && m.Algorithm.ClassicSteps():
		m.leaveSolution()
		if m.Mode() == Guessing {
			m.Pause() // or it would play on past the answer
		}
		m.setAlgorithm(a)
		m.rememberAlgorithm()
		m.player.Switch(a)
	default:
		m.reload(a, m.Problem, m.setupFor(a, m.Setup.Start))
	}
}

func (m *Model) setAlgorithm(a search.Algorithm) {
	m.Algorithm, m.Overflow, m.Spotlight = a, lesson.OverflowStep(a, m.Problem), 0
}

// rememberAlgorithm makes the pickers show the one loaded.
func (m *Model) rememberAlgorithm() {
	if m.HasCode() && m.Algorithm != m.host.Settings().Algorithm {
		m.host.Remember(func(state *store.State) { state.Settings.Algorithm = m.Algorithm })
	}
}

// load starts a new search, paused. If the algorithm refuses the board, the search before stays.
func (m *Model) load(a search.Algorithm, problem engine.Board, setup search.Setup) {
	if err := setup.Refusal(a, problem); err != nil {
		m.rememberAlgorithm()
		m.host.Complain(m.host.Words().Get("solve.refused", m.host.Words().Refusal(err)))
		return
	}
	m.makeRoomFor(problem.Size)
	_ = m.player.LoadWith(a, problem, setup) // it fails only by a refusal
	m.leaveSolution()
	var next mode = &live{}
	if m.Mode() == Guessing && lesson.Prunes(a) {
		next = &guessing{}
	}
	m.begin(a, problem, setup, next)
	m.rememberAlgorithm()
}

// reload is load, but goes on playing if the search before was.
func (m *Model) reload(a search.Algorithm, problem engine.Board, setup search.Setup) {
	playing := m.Running()
	m.load(a, problem, setup)
	if playing {
		m.play()
	}
}

// begin forgets the search before the one just loaded.
func (m *Model) begin(a search.Algorithm, problem engine.Board, setup search.Setup, in mode) {
	m.Problem, m.Setup, m.mode = problem, setup, in
	m.Snapshot, m.Readable, m.pausing = nil, nil, false
	m.setAlgorithm(a)
	m.beginWalk()
	m.Found.reset(a, problem)
	m.setPace()
}

// requestPoll is called on the player's goroutine. At most one request waits.
func (m *Model) requestPoll() {
	if m.pollPending.Swap(true) {
		return
	}
	m.host.Jobs.Post(func() {
		m.pollPending.Store(false)
		// A running search is polled once per frame, and no oftener.
		if latest := m.player.Snapshot(); !m.Running() || latest != nil && !latest.Running {
			m.poll()
		}
	})
}

// Frame must be called just before each frame is drawn, while the search is running.
func (m *Model) Frame() {
	if !m.Running() {
		return
	}
	m.player.FrameBegins()
	if notice := m.host.Notice(); notice.Text != "" && time.Since(notice.Since) > noticeTime {
		m.host.Acted()
	}
	m.poll()
}

func (m *Model) poll() {
	if latest := m.player.Snapshot(); latest != m.Snapshot {
		m.take(latest)
		m.host.Redraw()
	}
}

func (m *Model) take(latest *playback.Snapshot) {
	if latest == nil {
		return
	}
	m.Snapshot = latest
	if m.Readable == nil || !m.IsBlur() || time.Since(m.renewed) >= blurInterval {
		m.Readable, m.renewed = latest, time.Now()
		m.Found.take(latest)
		if m.furthest != nil && latest.Counters.Steps > m.furthest.Counters.Steps {
			m.furthest = &latest.Frame
		}
	}
	m.mode.follow(m)
}

// Running reports whether the search is playing, or on its way somewhere.
func (m *Model) Running() bool { return m.Snapshot != nil && m.Snapshot.Running && !m.pausing }

// IsBlur reports whether it runs too fast for its sentences to be read.
func (m *Model) IsBlur() bool { return m.fasterThan(fastestRead) }

// IsBrisk reports whether it runs too fast for anything to glide.
func (m *Model) IsBrisk() bool { return m.fasterThan(fastestMotion) }

func (m *Model) fasterThan(speed playback.Speed) bool {
	return m.Running() && (m.pace.speed > speed || m.Snapshot.Seeking)
}

// AtStart reports whether nothing has happened yet.
func (m *Model) AtStart() bool { return m.Snapshot == nil || m.Snapshot.Act == 0 }

// HasBegun reports whether there is anything that a restart would forget.
func (m *Model) HasBegun() bool { return !m.AtStart() || m.Snapshot != nil && m.Snapshot.Reached > 0 }

// AtEnd reports whether the last step is on show.
func (m *Model) AtEnd() bool { return m.Snapshot != nil && m.Snapshot.Step.Op == search.OpEnd }

// HasPast reports whether there is a beat to go back to.
func (m *Model) HasPast() bool { return !m.AtStart() }

// HasTree reports whether the algorithm walks a tree.
func (m *Model) HasTree() bool { return m.Shows(search.ShowsTree) }

// OffersSpace reports whether the user may choose the tree of all boards. An
// algorithm that prunes nothing visits all of it, so that is its only tree.
func (m *Model) OffersSpace() bool { return m.hasSpace() && lesson.Prunes(m.Algorithm) }

// ShowsSpace reports whether that tree is on show.
func (m *Model) ShowsSpace() bool { return m.hasSpace() && (m.wholeTree || !m.OffersSpace()) }

func (m *Model) hasSpace() bool { return lesson.HasSpace(m.Algorithm, &m.Problem) }

// ToggleSpace changes between the two trees.
func (m *Model) ToggleSpace() {
	m.wholeTree = !m.wholeTree
	m.host.Acted()
}
