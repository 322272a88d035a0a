// Package session is the window without its widgets: what is on show, every
// command that changes it, and the background work behind them. The window
// calls commands and draws what the session describes.
//
// A Session belongs to the UI goroutine. Other goroutines reach it only by
// posting a function to that goroutine.
package session

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"queens/engine/game"
	"queens/engine/notation"
	"queens/engine/playback"
	"queens/ui/internal/store"
	"queens/ui/internal/text"
)

// A View is what the board shows.
type View int

// The views.
const (
	OwnBoard View = iota
	Searching
	Listed
	Racing
)

// Config connects a session to its surroundings.
type Config struct {
	// Post runs a function on the UI goroutine, later. It must not block.
	Post func(func())
	// Changed is called on the UI goroutine whenever there may be something new to draw.
	Changed func()
	// Speak returns the language to use for a choice.
	Speak func(store.Language) text.Language
	// AskBase asks whether a list counts columns from 0 or from 1. It may never answer.
	AskBase func(answer func(notation.Base))
	// StatePath is the file to remember things in. If empty, nothing is remembered.
	StatePath string
}

// A Session is the state of one window.
type Session struct {
	config    Config
	settings  store.Settings
	language  text.Language
	history   game.History
	view      View
	notice    Notice
	noticedAt time.Time

	player      *playback.Player
	pollPending atomic.Bool
	run         run
	shelf       shelf
	shown       shown
	advice      adviceState
	clock       clock
	tally       tally
	comparison  comparison
	race        race
	files       files

	saver   *store.Saver // nil if nothing may be written
	jobs    map[*job]bool
	workers sync.WaitGroup
	closed  bool
}

// A Notice is a message that replaces the status until the next action.
type Notice struct {
	Text    string
	IsError bool
}

// New restores the saved state and starts the session's goroutines.
func New(config Config) *Session {
	state, loadErr := store.Fresh(), error(nil)
	if config.StatePath != "" {
		state, loadErr = store.Load(config.StatePath)
	}
	s := &Session{config: config, settings: state.Settings, history: state.History, jobs: map[*job]bool{}}
	s.language = config.Speak(s.settings.Language)
	s.clock.seconds = state.PuzzleSeconds
	s.player = playback.NewPlayer(s.requestPoll)
	s.player.SetSpeed(s.speed())
	s.player.SetPauseAtSolutions(s.settings.PauseAtSolutions)
	s.positionChanged()

	damaged, setAside := errors.AsType[*store.DamagedError](loadErr)
	if setAside {
		s.notice = Notice{s.Words().Get("store.damaged", damaged.MovedTo), true}
	} else if loadErr != nil {
		s.notice = s.storeNotice(loadErr)
	}
	if config.StatePath != "" && (loadErr == nil || setAside) {
		s.saver = store.NewSaver(config.StatePath, func(err error) {
			s.post(func() { s.announce(s.storeNotice(err)) })
		})
	}
	return s
}

func (s *Session) storeNotice(err error) Notice {
	if errors.Is(err, store.ErrNewer) {
		return Notice{s.Words().Get("store.newer"), true}
	}
	return Notice{s.Words().Get("store.failed", s.Words().Error(err)), true}
}

// Close stops every goroutine and saves. Calling it again does nothing.
func (s *Session) Close() {
	if s.closed {
		return
	}
	s.closed = true
	for j := range s.jobs {
		j.stop()
	}
	s.player.Close()
	s.workers.Wait()
	if s.saver != nil {
		s.saver.Close()
		s.saver = nil
	}
}

// post is Config.Post for functions that mean nothing after Close.
func (s *Session) post(f func()) {
	s.config.Post(func() {
		if !s.closed {
			f()
		}
	})
}

func (s *Session) save() {
	if s.saver != nil {
		s.saver.Save(store.State{Settings: s.settings, History: s.history, PuzzleSeconds: s.clock.seconds})
	}
}

// changed brings the work that follows from the state up to date, and redraws.
func (s *Session) changed() {
	s.followCount()
	s.followComparison()
	s.followClock()
	s.config.Changed()
}

// Settings returns the user's choices.
func (s *Session) Settings() store.Settings { return s.settings }

// Adjust changes settings, and makes the change take effect.
func (s *Session) Adjust(change func(*store.Settings)) {
	before := s.settings
	if change(&s.settings); s.settings == before {
		return
	}
	if s.settings.Speed != before.Speed {
		s.player.SetSpeed(s.speed())
		s.paceRace()
	}
	if s.settings.PauseAtSolutions != before.PauseAtSolutions {
		s.player.SetPauseAtSolutions(s.settings.PauseAtSolutions)
	}
	if s.settings.Algorithm != before.Algorithm {
		s.algorithmChanged()
	}
	if s.settings.WaysToFinish != before.WaysToFinish || s.settings.WaysOverlay != before.WaysOverlay {
		s.assess()
	}
	s.save()
	s.changed()
}

// ChooseLanguage switches language, and remembers the choice if told to.
func (s *Session) ChooseLanguage(choice store.Language, remember bool) {
	s.language, s.notice = s.config.Speak(choice), Notice{}
	if remember {
		s.settings.Language = choice
		s.save()
	}
	s.changed()
}

// RememberWindowSize saves the size for the next run.
func (s *Session) RememberWindowSize(width, height int) {
	if width != s.settings.Width || height != s.settings.Height {
		s.settings.Width, s.settings.Height = width, height
		s.save()
	}
}

// Words returns the catalogue for the language and the naming of squares in use.
func (s *Session) Words() text.Catalog {
	return text.Catalog{Language: s.language, ChessNames: s.settings.ChessNames}
}

// View returns what the board shows.
func (s *Session) View() View { return s.view }

func (s *Session) setView(view View) {
	s.view, s.notice = view, Notice{}
	s.shelf.awaited = none
	if view != Racing {
		s.race.job.stop()
	}
}

// Complain puts an error in the status line.
func (s *Session) Complain(message string) { s.announce(Notice{message, true}) }

func (s *Session) announce(notice Notice) {
	s.notice, s.noticedAt = notice, time.Now()
	s.changed()
}

// Refresh starts the work that the restored state calls for, and has it drawn.
// Call it once, when Config.Changed is ready to be called.
func (s *Session) Refresh() { s.changed() }
