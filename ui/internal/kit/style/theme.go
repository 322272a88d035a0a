package style

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"queens/ui/internal/draw/paint"
)

// Theme dresses Fyne's own menus, text fields and file dialog in the current look.
type Theme struct{}

// Color implements fyne.Theme.
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := current.Colors
	switch name {
	case theme.ColorNameBackground:
		return p.Background
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return p.Raised
	case theme.ColorNameButton, theme.ColorNameHeaderBackground:
		return p.Control
	case theme.ColorNameInputBackground:
		return p.Raised
	case theme.ColorNameDisabledButton:
		return paint.Fade(p.Control, 0.45)
	case theme.ColorNameSeparator:
		return p.Rule
	case theme.ColorNameInputBorder:
		return paint.Fade(p.Muted, 0.5)
	case theme.ColorNameForeground:
		return foreground(p.Text)
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return paint.Fade(p.Muted, 0.6)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink, theme.ColorNameSuccess:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameError:
		return p.Danger
	case theme.ColorNameFocus:
		return paint.Fade(p.Accent, 0.25)
	case theme.ColorNameSelection:
		return paint.Fade(p.Accent, 0.22)
	case theme.ColorNameHover:
		return paint.Fade(p.Text, 0.07)
	case theme.ColorNameScrollBar:
		return paint.Fade(p.Muted, 0.55)
	case theme.ColorNameShadow:
		return paint.Fade(paint.RGB(0), 0.12)
	}
	if p == Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// foreground is a text colour that is opaque to the eye, but not quite. Fyne's
// menus draw shortcuts with the low byte of 95% of this alpha, which for a
// truly opaque colour leaves them almost invisible.
type foreground paint.Color

func (f foreground) RGBA() (r, g, b, a uint32) {
	r, g, b, _ = paint.Color(f).RGBA()
	return r, g, b, 65400
}

// largestZoom keeps a letter narrower than a cell of the file dialog, whose
// label would otherwise panic.
const largestZoom = 2

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:           13.5,
	theme.SizeNameCaptionText:    12,
	theme.SizeNameSubHeadingText: 16,
	theme.SizeNameHeadingText:    20,
	theme.SizeNameInnerPadding:   7,
	theme.SizeNameInlineIcon:     18,
	theme.SizeNameInputRadius:    8,
	theme.SizeNameLineSpacing:    2,
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	size, ok := sizes[name]
	if !ok {
		size = theme.DefaultTheme().Size(name)
	}
	return size * float32(min(current.Zoom, largestZoom))
}

// Font implements fyne.Theme.
func (Theme) Font(s fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(s) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
