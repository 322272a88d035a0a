package control

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// In units of design.
const (
	codeSize   = 13
	lineHeight = 19
	lineIndent = 29
)

// A Listing shows numbered lines of code, one of them highlighted.
type Listing struct {
	widget.BaseWidget
	scale       float32
	content     *fyne.Container
	band, notch *canvas.Rectangle
	lines       int
	highlighted int
}

// NewListing returns an empty listing.
func NewListing() *Listing {
	colors, _ := style.Current()
	l := &Listing{
		scale: zoomed(1), content: container.NewWithoutLayout(),
		band: canvas.NewRectangle(paint.Fade(colors.Accent, 0.18)), notch: canvas.NewRectangle(colors.Accent),
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *Listing) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.content) }

// MinSize implements fyne.Widget.
func (l *Listing) MinSize() fyne.Size { return fyne.NewSize(0, float32(l.lines)*lineHeight*l.scale) }

// Resize implements fyne.Widget.
func (l *Listing) Resize(size fyne.Size) {
	l.BaseWidget.Resize(size)
	l.placeBand()
}

// SetLines replaces the code.
func (l *Listing) SetLines(lines []string) {
	colors, _ := style.Current()
	l.lines, l.content.Objects = len(lines), []fyne.CanvasObject{l.band, l.notch}
	for i, line := range lines {
		number, code := Text(strconv.Itoa(i+1), (codeSize-2)*l.scale, colors.Muted), Text(line, codeSize*l.scale, colors.Text)
		number.Alignment, code.TextStyle.Monospace = fyne.TextAlignTrailing, true
		top := float32(i) * lineHeight * l.scale
		number.Move(fyne.NewPos(0, top))
		number.Resize(fyne.NewSize((lineIndent-7)*l.scale, lineHeight*l.scale))
		code.Move(fyne.NewPos(lineIndent*l.scale, top))
		code.Resize(fyne.NewSize(code.MinSize().Width, lineHeight*l.scale))
		l.content.Objects = append(l.content.Objects, number, code)
	}
	l.Refresh()
}

// Highlighted returns the line that is marked, from 1, or 0.
func (l *Listing) Highlighted() int { return l.highlighted }

// Highlight marks a line, from 1, or none for 0.
func (l *Listing) Highlight(line int) {
	l.highlighted = line
	l.placeBand()
}

func (l *Listing) placeBand() {
	height := lineHeight * l.scale
	for shape, width := range map[*canvas.Rectangle]float32{l.band: l.Size().Width, l.notch: 4 * l.scale} {
		SetShown(shape, l.highlighted > 0)
		shape.Move(fyne.NewPos(0, float32(l.highlighted-1)*height))
		shape.Resize(fyne.NewSize(width, height))
	}
}
