package play

import (
	"testing"
	"time"

	"queens/engine"
	"queens/engine/game"
	"queens/ui/internal/files/store"
	"queens/ui/internal/testkit/viewtest"
)

func TestAPuzzlesBoardAndClockAreSavedAndComeBack(t *testing.T) {
	start := func(state store.State) (*puzzleGame, *viewtest.Loop) {
		host, loop := viewtest.NewHost(t, state)
		return &puzzleGame{app: host.App, now: time.Now, beforeChange: func() {}}, loop
	}
	first, loop := start(store.Fresh())
	first.open(nauck)
	loop.Await("the puzzle", first.isOpen)
	moved, err := first.board.History.Position().ToggleQueen(engine.Square{})
	if err != nil {
		t.Fatal(err)
	}
	first.change(func(h *game.History) { h.Push(moved) })
	first.runClock(true)
	first.tick(secondsBetweenSaves + 2) // so that only stopping the clock saves it
	first.runClock(false)

	second, _ := start(first.app.State())
	second.open(nauck)
	if board := second.board; board.History.Position() != moved || board.Seconds != secondsBetweenSaves+2 {
		t.Errorf("it comes back with %v after %d s", board.History.Position().Queens, board.Seconds)
	}
}
