package solutions

import (
	"fyne.io/fyne/v2"

	"queens/engine"
	"queens/engine/count"
	"queens/ui/internal/draw/boardview"
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/draw/picture"
	"queens/ui/internal/files/intake"
	"queens/ui/internal/kit/command"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/views/core"
	"queens/ui/internal/views/view"
)

// View is Solutions: tiles that fill the window, and a card for the chosen board.
type View struct {
	host     *view.Host
	model    *model
	commands commands

	tiles        *control.Tiles
	arrangements *control.Tabs
	board        *boardview.Board
	squares      *squareMap

	// revealed is the place that was last scrolled to.
	revealed place
	// isLarge gives the chosen board the whole view.
	isLarge bool
}

type place struct {
	list   list
	cursor int
}

// New returns the view. It lists nothing until it is opened.
func New(host *view.Host) view.View {
	m := newModel(host, host.State().Size())
	v := &View{host: host, model: m, squares: newSquareMap(m)}
	v.board = boardview.NewBoard(v.toggleLarge)
	v.arrangements = control.NewTabs(13, m.arrange)
	v.tiles = control.NewTiles(control.TileActions{Choose: v.choose, Scrolled: host.Redraw})
	v.commands = newCommands(v)
	return v
}

// choose turns a symmetric solution that is clicked, to show it landing on itself.
func (v *View) choose(i, stride int) {
	v.model.choose(i, stride)
	if turn := v.model.ownTurn(); turn != engine.Identity && stride == 0 {
		v.board.Spin(turn)
	}
}

// Menus implements view.View.
func (v *View) Menus() command.Menus { return v.commands.menus }

// Update implements view.View.
func (v *View) Update() {
	m := v.model
	m.update()
	v.tiles.Showing(m.tiles(), m.cursor)
	if now := (place{m.list, m.cursor}); now != v.revealed {
		if now.list != v.revealed.list {
			v.tiles.Rewind()
		}
		if now.cursor != none {
			v.tiles.Reveal(now.cursor)
		}
		v.revealed = now
	}
	m.fetchAround(v.tiles.FirstInSight())
	v.board.MoveTo(m.scene())
	if s, isListed := m.source.(*listed); isListed {
		v.squares.follow(m.filter, s.usage)
	}
}

// Leave implements view.View. A count goes on, under its progress bar.
func (v *View) Leave() { v.isLarge = false }

// Board implements view.View.
func (v *View) Board() engine.Board { return v.model.scene().Board }

// Resize implements view.View.
func (v *View) Resize(size int) { v.model.resize(size) }

// Browse implements core.Browser.
func (v *View) Browse(board engine.Board) { v.model.browse(board) }

// Show implements core.Browser.
func (v *View) Show(solution engine.Placement) { v.model.show(solution) }

// List implements core.Browser.
func (v *View) List(input *intake.Input) {
	v.isLarge = false
	v.model.open(input)
}

// UseKey implements view.KeyUser.
func (v *View) UseKey(key *fyne.KeyEvent) bool {
	if v.showsLarge() {
		return v.leafByKey(key.Name)
	}
	if !v.tiles.Uses(key.Name) {
		return false
	}
	v.tiles.TypedKey(key)
	return true
}

// Describe implements view.View.
func (v *View) Describe(tools, body control.Area) {
	body = body.Padded(view.Margin, 0)
	body.Bottom(view.Margin)
	if m := v.model; count.HasNoSolution(m.size()) && m.input() == nil {
		v.describeImpasse(body)
		return
	}
	v.describeTools(tools)
	if v.showsLarge() {
		v.describeLarge(body)
		return
	}
	card := body.Right(min(max(body.W*0.28, 290), body.H*0.52))
	card.Top(4)
	card = card.Top(card.W * 2.4) // a taller one would be mostly empty
	body.Right(control.Gutter)
	v.host.Say(&body, v.model.sentence(), control.Headline)
	v.describeCause(&body)
	v.describePassedOver(&body)
	switch m := v.model; {
	case m.length() > 0:
		body.Put(v.tiles)
	case m.list != nil: // nothing fits, and the chosen squares show why
		scene := picture.Plain(m.filter)
		scene.Attacked = m.filter.Attacked()
		body.ForBoard().Draw(boardview.Diagram{Scene: &scene})
	}
	v.describeCard(card.Card())
}

// describeImpasse shows why a size has no solution, and offers the search that proves it.
func (v *View) describeImpasse(body control.Area) {
	words, size := v.host.Words(), v.model.size()
	v.host.Say(&body, core.Sentence{Text: words.Get("impasse.sentence", size)}, control.Headline.At(paint.Middle))
	const reasons, button = 80, 44
	body = body.Middle(body.W, min(body.H, body.W/float64(size)+reasons+button))
	body.Bottom(button).Middle(260, button).Button(words.Get("impasse.watch"), v.commands.proof, control.Prominent)
	v.host.DescribeCases(body, size, control.Font{Size: 16})
}

func (v *View) describeTools(tools control.Area) {
	words, m := v.host.Words(), v.model
	button := func(label string, c *command.Command) {
		tools.Left(control.ButtonWidth(label)).Button(label, c, control.Ordinary)
		tools.Left(control.Gap)
	}
	if names, shown := m.source.arrangements(); names != nil {
		v.arrangements.Showing(shown, words.Get(names[0]), words.Get(names[1]))
		tools.Left(max(210, v.arrangements.Width())).Put(v.arrangements)
		tools.Left(control.Gutter)
	}
	if _, isUnlisted := m.source.(*unlisted); !isUnlisted {
		button(words.Get("button.go-to"), v.commands.goTo)
	}
	if !m.showsAll() && !m.isEmpty() { // otherwise it is on the card
		button(words.Get("command.show-all"), v.commands.showAll)
	}
}
