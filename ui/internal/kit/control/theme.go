package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/style"
)

// Theme dresses Fyne's menus in the current look.
type Theme struct{}

// colors has those of Fyne's colours that are ours. Menus ask for them in every frame.
var colors = map[*style.Palette]map[fyne.ThemeColorName]color.Color{
	style.Light: colorsOf(style.Light), style.Dark: colorsOf(style.Dark),
}

func colorsOf(p *style.Palette) map[fyne.ThemeColorName]color.Color {
	menu, rule := p.Raised, p.Rule
	if p == style.Dark { // where no shadow would part a menu from the card below it
		menu, rule = p.Control, paint.Mix(p.Control, p.Muted, 0.25)
	}
	return map[fyne.ThemeColorName]color.Color{
		theme.ColorNameBackground:        p.Background,
		theme.ColorNameMenuBackground:    menu,
		theme.ColorNameOverlayBackground: menu,
		theme.ColorNameSeparator:         rule,
		theme.ColorNameForeground:        foreground(p.Text),
		theme.ColorNameDisabled:          paint.Fade(p.Muted, 0.6),
		theme.ColorNameFocus:             paint.Fade(p.Accent, 0.25),
		theme.ColorNameHover:             paint.Fade(p.Text, 0.07),
		theme.ColorNameScrollBar:         paint.Fade(p.Muted, 0.55),
		theme.ColorNameShadow:            paint.Fade(paint.RGB(0), 0.12),
	}
}

// Color implements fyne.Theme.
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if ours, ok := colors[style.Current().Colors][name]; ok {
		return ours
	}
	if style.Current().Colors == style.Dark {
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

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:         13.5,
	theme.SizeNameInnerPadding: 7,
	theme.SizeNameInlineIcon:   18,
	theme.SizeNameLineSpacing:  2,
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	size, ok := sizes[name]
	if !ok {
		size = theme.DefaultTheme().Size(name)
	}
	return size * float32(style.Current().Zoom)
}

// Font implements fyne.Theme.
func (Theme) Font(s fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(s) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
