package control

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/paint"
	"queens/ui/internal/style"
)

// Sizes here are in units of design, and grow with the theme's zoom.

func zoomed(size float32) float32 {
	_, zoom := style.Current()
	return size * zoom
}

type fixedLayout fyne.Size

func (l fixedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (l fixedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.Size(l)
	if size.Width == 0 || size.Height == 0 {
		own := objects[0].MinSize()
		if size.Width == 0 {
			size.Width = own.Width
		} else {
			size.Height = own.Height
		}
	}
	return size
}

// Fixed asks for the given size whatever its content, so that nothing jumps
// when a text changes. One side may be 0, to leave that to the content.
func Fixed(width, height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(fixedLayout{zoomed(width), zoomed(height)}, content)
}

// Refix changes the size of a Fixed container.
func Refix(c *fyne.Container, width, height float32) {
	if size := (fixedLayout{zoomed(width), zoomed(height)}); c.Layout != size {
		c.Layout = size
		c.Refresh()
	}
}

type squareLayout struct{}

func (squareLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (squareLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	side := min(size.Width, size.Height)
	objects[0].Move(fyne.NewPos((size.Width-side)/2, (size.Height-side)/2))
	objects[0].Resize(fyne.NewSquareSize(side))
}

// Square centres its content in the largest square that fits. A Drawing costs
// by its area, even where it is blank.
func Square(content fyne.CanvasObject) *fyne.Container { return container.New(squareLayout{}, content) }

// Gap returns empty space.
func Gap(size float32) fyne.CanvasObject { return Fixed(size, size, container.NewWithoutLayout()) }

// Pad surrounds its content with space.
func Pad(vertical, horizontal float32, content fyne.CanvasObject) *fyne.Container {
	v, h := zoomed(vertical), zoomed(horizontal)
	return container.New(layout.NewCustomPaddedLayout(v, v, h, h), content)
}

// Stack puts objects one below the other with no space between.
func Stack(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// Rule returns a hairline.
func Rule() fyne.CanvasObject {
	colors, _ := style.Current()
	line := canvas.NewRectangle(colors.Rule)
	line.SetMinSize(fyne.NewSquareSize(1))
	return line
}

// Caption returns one line of small, quiet text.
func Caption(text string) *canvas.Text {
	colors, _ := style.Current()
	return Text(text, theme.CaptionTextSize(), colors.Muted)
}

// Text returns one line of text with no padding.
func Text(text string, size float32, c paint.Color) *canvas.Text {
	return &canvas.Text{Text: text, TextSize: size, Color: c}
}

// Heading returns a label for the top of a panel.
func Heading() *widget.Label {
	return &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameSubHeadingText, Truncation: fyne.TextTruncateEllipsis}
}

// Paragraph returns a wrapping label. It starts out wide, because a wrapping
// label of no width asks for thousands of pixels of height.
func Paragraph(text string) *widget.Label {
	label := &widget.Label{Text: text, Wrapping: Wrapping(text)}
	label.Resize(fyne.NewSize(zoomed(240), 0))
	return label
}

// Note returns a Paragraph in small type.
func Note(text string) *widget.Label {
	label := Paragraph(text)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

// SetText changes a label, if the text is new.
func SetText(label *widget.Label, text string) {
	if label.Text == text {
		return
	}
	if label.Wrapping != fyne.TextWrapOff {
		label.Wrapping = Wrapping(text)
	}
	label.SetText(text)
}

// Wrapping returns how to wrap a text: Chinese may break anywhere, and breaking
// only at its few spaces would leave lines half empty.
func Wrapping(text string) fyne.TextWrap {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return fyne.TextWrapBreak
	}
	return fyne.TextWrapWord
}

// SetShown shows or hides an object, and reports whether that was a change.
func SetShown(o fyne.CanvasObject, shown bool) bool {
	if o.Visible() == shown {
		return false
	}
	if shown {
		o.Show()
		o.Refresh() // Container.Show alone does not redraw
	} else {
		o.Hide()
	}
	return true
}
