package ui

import (
	"queens/ui/internal/views/play"
	"queens/ui/internal/views/solutions"
	"queens/ui/internal/views/view"
	"queens/ui/internal/views/watch"
	"queens/ui/internal/words/text"
)

// views has a line for each tab. The first is where a first launch opens.
var views = []viewEntry{
	{"play", "view.play", "menu.puzzle", play.New},
	{"watch", "view.watch", "menu.search", watch.New},
	{"solutions", "view.solutions", "view.solutions", solutions.New},
}

type viewEntry struct {
	// name is for --view and the saved state.
	name string
	// title is on its tab, and menu is the name of its own menu.
	title, menu text.Key
	create      func(*view.Host) view.View
}
