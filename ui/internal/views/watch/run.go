// Package watch is the view in which the user follows a search, and compares the algorithms.
package watch

import (
	"sync/atomic"
	"time"

	"queens/engine"
	"queens/engine/lesson"
	"queens/engine/playback"
	"queens/engine/search"
	"queens/ui/internal/files/store"
	"queens/ui/internal/views/solver"
	"queens/ui/internal/views/view"
)

const (
	// noticeTime is how long a notice interrupts the commentary on a running search.
	noticeTime = 4 * time.Second
	// Above these speeds, sentences and moving queens would be a blur.
	fastestRead, fastestMotion playback.Speed = 100, 10
	// glanceInterval leaves most frames of such a blur cheap to draw.
	glanceInterval = 100 * time.Millisecond
	// findingSpeed shows the last steps before a chosen solution.
	findingSpeed playback.Speed = 3
	// slowestAnswer keeps the answer to a guess from dragging.
	slowestAnswer playback.Speed = 8
)

// A run is the model of the search on show. It steers the player, and holds the
// snapshot that was last taken from it. It has no widgets.
type run struct {
	host        *view.Host
	player      *playback.Player
	pollPending atomic.Bool

	problem engine.Board
	// algorithm is the one loaded, or "" while none is.
	algorithm search.Algorithm
	pace      pace
	// snapshot is nil until the player has published one.
	snapshot *playback.Snapshot
	// glance is the snapshot for all but the board and the counters. While the
	// search is too fast to read, it is renewed only now and then.
	glance  *playback.Snapshot
	glanced time.Time
	// pausing shows a pause a frame before the player confirms it.
	pausing bool
	finding finding

	debugger
	quiz quiz
	// replay is nil unless the search is a student's.
	replay *replay
	// wholeTree asks for the tree of all boards, where it can be drawn.
	wholeTree bool

	found foundList
	// opened is the index of the found solution on the board, or none.
	opened int
}

const none = -1

// A pace is how the player has been told to play.
type pace struct {
	speed            playback.Speed
	pauseAtSolutions bool
	breakpoints      playback.Breakpoints
}

// A finding is a stage of showing how a chosen solution is found.
type finding int

const (
	notFinding  finding = iota
	seeking             // at full speed, to a few steps before it
	approaching         // slowly, through those steps
)

func newRun(host *view.Host, size int) *run {
	r := &run{host: host, problem: engine.Board{Size: size}, opened: none}
	r.found.host = host
	r.player = playback.NewPlayer(r.requestPoll)
	return r
}

// update makes the player follow the settings.
func (r *run) update() {
	switch wanted := r.host.Settings().Algorithm; {
	case wanted == r.algorithm, r.isReplaying() && wanted == r.replay.chosen:
	case wanted.ClassicSteps() && r.algorithm.ClassicSteps():
		r.switchTo(wanted)
	default:
		r.reload(r.problem)
	}
	r.followLanguage()
	r.setPace()
}

func (r *run) setPace() {
	settings := r.host.Settings()
	wanted := pace{solver.Speed(settings, r.problem.Size), settings.PauseAtSolutions, r.activeBreakpoints()}
	switch {
	case r.finding == approaching:
		wanted = pace{speed: findingSpeed, pauseAtSolutions: true}
	case r.awaitsAnswer():
		wanted = pace{speed: max(wanted.speed, slowestAnswer)}
	}
	if wanted != r.pace {
		r.pace = wanted
		r.player.SetSpeed(wanted.speed)
		r.player.SetPlayBeats(wanted.speed <= solver.FastestBeats)
		r.player.SetPauseAtSolutions(wanted.pauseAtSolutions)
		r.player.SetBreakpoints(wanted.breakpoints)
	}
}

// load starts a new search, paused. If the chosen algorithm refuses the board,
// the one before stays chosen.
func (r *run) load(problem engine.Board) {
	algorithm := r.host.Settings().Algorithm
	if err := r.player.Load(algorithm, problem); err != nil {
		r.host.Remember(func(state *store.State) { state.Settings.Algorithm = r.algorithm })
		r.host.Complain(r.host.Words().Get("solve.refused", r.host.Words().Refusal(err)))
		return
	}
	r.replay = nil
	r.begin(algorithm, problem)
}

// begin forgets the search before the one just loaded.
func (r *run) begin(algorithm search.Algorithm, problem engine.Board) {
	r.problem, r.algorithm = problem, algorithm
	r.snapshot, r.pausing, r.finding, r.opened = nil, false, notFinding, none
	r.glance = nil
	r.overflow, r.quiz = lesson.OverflowStep(algorithm, problem), quiz{on: r.quiz.on}
	r.found.reset(algorithm, problem)
	r.setPace()
}

// reload is load, but goes on playing if the search before was.
func (r *run) reload(problem engine.Board) {
	playing := r.running()
	r.load(problem)
	if playing {
		r.player.Play()
	}
}

// requestPoll is called on the player's goroutine. At most one request waits.
func (r *run) requestPoll() {
	if r.pollPending.Swap(true) {
		return
	}
	r.host.Jobs.Post(func() {
		r.pollPending.Store(false)
		// A running search is polled once per frame, and no oftener.
		if latest := r.player.Snapshot(); !r.running() || latest != nil && !latest.Running {
			r.poll()
		}
	})
}

func (r *run) frame() {
	if !r.running() {
		return
	}
	r.player.FrameBegins()
	if notice := r.host.Notice(); notice.Text != "" && time.Since(notice.Since) > noticeTime {
		r.host.Acted()
	}
	r.poll()
}

func (r *run) poll() {
	latest := r.player.Snapshot()
	if latest == r.snapshot {
		return
	}
	r.snapshot = latest
	if r.glance == nil || !r.fasterThan(fastestRead) || time.Since(r.glanced) >= glanceInterval {
		r.glance, r.glanced = latest, time.Now()
		r.found.take(latest)
	}
	r.continueFinding()
	r.judgeGuess()
	r.host.Redraw()
}

func (r *run) continueFinding() {
	switch {
	case r.snapshot.Running || r.atStart():
	case r.finding == seeking:
		r.finding = approaching
		r.setPace()
		r.player.Play()
	case r.snapshot.Step.Op == search.OpSolution:
		r.finding = notFinding
	}
}

func (r *run) running() bool { return r.snapshot != nil && r.snapshot.Running && !r.pausing }

func (r *run) fasterThan(speed playback.Speed) bool {
	return r.running() && (r.pace.speed > speed || r.snapshot.Seeking)
}

func (r *run) atStart() bool { return r.snapshot == nil || r.snapshot.Act == 0 }

func (r *run) atEnd() bool { return r.snapshot != nil && r.snapshot.Step.Op == search.OpEnd }

// steer gives the player the user's command, and returns to the search if a found solution is open.
func (r *run) steer(command func()) {
	r.pausing, r.finding, r.opened, r.quiz.guess = false, notFinding, none, nil
	r.setPace()
	command()
	r.host.Acted()
}

func (r *run) playOrPause() {
	if r.running() {
		r.steer(r.pause)
	} else {
		r.steer(r.player.Toggle)
	}
}

func (r *run) pause() {
	r.player.Pause()
	r.pausing, r.finding, r.quiz.guess = true, notFinding, nil
}

func (r *run) step() { r.steer(r.player.NextBeat) }

func (r *run) back() { r.steer(r.player.PreviousBeat) }

func (r *run) goToStep(step int64) { r.steer(func() { r.player.GoToStep(step) }) }

func (r *run) nextSolution() { r.steer(r.player.NextSolution) }

func (r *run) previousSolution() { r.steer(r.player.PreviousSolution) }

func (r *run) restart() {
	if r.isReplaying() {
		r.goToStep(0)
	} else {
		r.steer(func() { r.load(r.problem) })
	}
}

func (r *run) resize(size int) { r.steer(func() { r.reload(engine.Board{Size: size}) }) }

func (r *run) solve(problem engine.Board) {
	r.steer(func() {
		r.load(problem)
		r.player.Play()
	})
}

// find goes to a few steps before the search finds a solution, and plays them slowly.
func (r *run) find(solution engine.Placement) {
	if !r.host.Settings().Algorithm.Exhaustive() {
		r.host.Remember(func(state *store.State) { state.Settings.Algorithm = search.Default })
	}
	r.steer(func() {
		r.load(engine.Board{Size: len(solution)})
		r.player.SeekBefore(solution)
		r.finding = seeking
	})
}

// open shows a found solution on the board. The search waits where it is.
func (r *run) open(index int) {
	r.pause()
	r.opened = index
	r.host.Acted()
}

func (r *run) closeSolution() { r.steer(r.pause) }
