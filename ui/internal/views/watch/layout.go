package watch

import "queens/ui/internal/kit/control"

// In units of design.
const (
	// aroundBoard is the height of the sentence above the board and the legend below it.
	aroundBoard = 50 + legendHeight
	// narrowestCode holds a line of 46 characters in type that can be read.
	narrowestCode, narrowestSide = 344, 240
	narrowestSetup               = 310
	// lowestCard is the least height of a card that stands below the board.
	lowestCard = 210
)

// A layout is where the parts of the search's page lie. A part that is not on
// show has no width.
type layout struct {
	// A local search has its plot in the tree's place, and its runs in that of the solutions found.
	stage, code, tree, found, setup control.Area
	// tabs choose between the code and the other cards, where there is room for only one column.
	tabs control.Area
}

// parts says what there is to show.
type parts struct {
	code, tree, found bool
	largeTree         bool
	// idea is the height of the idea in plain words, which stands above the tree while the code is hidden.
	idea func(width float64) float64
	// wideCode gives the code what room the board can spare.
	wideCode bool
	// sideFirst is the choice of the tabs.
	sideFirst bool
	// setup is the height of a local search's settings, or 0.
	setup float64
}

// arrange gives the board its room first. The tree and the solutions found
// stand beside it if that costs it little, else below it, and else behind the code.
func arrange(body control.Area, shown parts) (l layout) {
	hasSide := shown.tree || shown.found
	if shown.largeTree && shown.tree {
		return arrangeLargeTree(body, shown)
	}
	if shown.idea != nil {
		return arrangePlainly(body, shown)
	}
	if shown.code {
		l.code = body.Left(codeWidth(body, shown.wideCode && !hasSide))
		body.Left(control.Gutter)
		l.cutSetup(&l.code, shown)
	}
	tallestBoard := body.H - aroundBoard
	switch sideWidth := max(narrowestSide, (l.code.W+body.W)*0.225); {
	case !hasSide:
	case body.W-sideWidth >= 0.85*tallestBoard || !shown.code && tallestBoard-lowestCard < body.W-sideWidth:
		l.stack(body.Right(max(sideWidth, body.W-tallestBoard-2*control.Gutter)), shown)
		body.Right(control.Gutter)
	case tallestBoard-lowestCard >= 0.85*body.W || !shown.code:
		l.spread(body.Bottom(max(lowestCard, tallestBoard-body.W-control.Gutter)), shown)
		body.Bottom(control.Gutter)
	default:
		l.tabs = l.code.Top(control.Height)
		l.code.Top(control.Gap)
		if shown.sideFirst {
			l.stack(l.code.Left(l.code.W), shown)
		}
	}
	l.cutSetup(&body, shown)
	l.stage = body
	return l
}

// arrangePlainly gives the solutions found what room the board leaves, and the tree what is then left.
func arrangePlainly(body control.Area, shown parts) (l layout) {
	const narrowest, widest = 330, 520
	tallestBoard := body.H - aroundBoard
	var side control.Area
	switch {
	case !shown.tree && !shown.found:
	case tallestBoard-1.4*lowestCard > body.W-narrowest:
		side = body.Bottom(max(1.4*lowestCard, tallestBoard-body.W-control.Gutter))
		body.Bottom(control.Gutter)
		if shown.found {
			l.found = side.Left(side.W * 0.5)
			side.Left(control.Gutter)
			l.cutSetup(&l.found, shown)
		}
	default:
		side = body.Right(min(max(body.W-tallestBoard-5*control.Gutter, narrowest), widest))
		body.Right(control.Gutter)
		l.cutSetup(&side, shown)
		if shown.found && shown.setup > 0 {
			l.found = side.Bottom(max(side.H*0.36, 130))
			side.Bottom(control.Gutter)
		} else if shown.found {
			l.found = side.Top(side.H - control.CardHeight(shown.idea(side.W)) - side.H*0.27)
			side.Top(control.Gutter)
		}
	}
	l.cutSetup(&body, shown)
	l.stage, l.tree = body, side
	return l
}

func codeWidth(body control.Area, isWide bool) float64 {
	if !isWide {
		return min(max(body.W*0.31, narrowestCode), 420)
	}
	return min(max(body.W-body.H+aroundBoard-2*control.Gutter, narrowestCode), 540)
}

// cutSetup cuts the settings off the bottom of the first column that is offered.
func (l *layout) cutSetup(column *control.Area, shown parts) {
	if shown.setup > 0 && l.setup.W == 0 && column.W >= narrowestSetup {
		l.setup = column.Bottom(shown.setup)
		column.Bottom(control.Gutter)
	}
}

// stack puts the tree above the solutions found.
func (l *layout) stack(column control.Area, shown parts) {
	l.cutSetup(&column, shown)
	share := 0.38
	if shown.setup > 0 {
		share = 0.5
	}
	switch {
	case !shown.found:
		l.tree = column
	case !shown.tree:
		l.found = column
	default:
		l.found = column.Bottom(column.H * share)
		column.Bottom(control.Gutter)
		l.tree = column
	}
}

// spread puts them side by side.
func (l *layout) spread(row control.Area, shown parts) {
	if !shown.tree || !shown.found {
		l.stack(row, shown)
		return
	}
	l.found = row.Right(row.W * 0.42)
	row.Right(control.Gutter)
	l.tree = row
}

func arrangeLargeTree(body control.Area, shown parts) (l layout) {
	shown.found = shown.found && shown.setup == 0 // a local search has its settings there
	if isTall := body.H > 0.8*body.W; isTall {
		l.tree = body.Bottom(body.H * 0.55)
		body.Bottom(control.Gutter)
		if shown.found {
			l.found = body.Right(max(narrowestSide, body.W-body.H))
			body.Right(control.Gutter)
		} else if shown.setup > 0 {
			l.setup = body.Right(narrowestCode).Middle(narrowestCode, shown.setup)
			body.Right(control.Gutter)
		}
	} else {
		l.tree = body.Right(body.W * 0.64)
		body.Right(control.Gutter)
		if shown.found {
			l.found = body.Bottom(max(body.H-body.W-aroundBoard-control.Gutter, 146))
			body.Bottom(control.Gutter)
		}
	}
	l.cutSetup(&body, shown)
	l.stage = body
	return l
}
