package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/style"
)

// showHelp puts the rules beside the keys, which come from the commands themselves.
func (w *window) showHelp() {
	words := w.words()
	colors, _ := style.Current()
	// One widget per section, as Fyne leaves no space above a heading.
	const heading = "## "
	rules := container.NewVBox()
	for _, markdown := range strings.Split(words.Get("help.rules"), heading)[1:] {
		section := widget.NewRichTextFromMarkdown(heading + markdown)
		section.Wrapping = control.Wrapping(section.String())
		rules.Add(section)
	}
	keys := container.NewGridWithColumns(2)
	half := (len(w.commands.keyed) + 1) / 2
	for commands := range slices.Chunk(w.commands.keyed, half) {
		column := container.New(layout.NewFormLayout())
		for _, c := range commands {
			key := control.Text(c.keyName(), theme.CaptionTextSize(), colors.Accent)
			key.TextStyle.Bold, key.Alignment = true, fyne.TextAlignTrailing
			column.Add(control.Fixed(42, 17, key))
			column.Add(control.Fixed(0, 17, control.Pad(0, 4, control.Text(words.Get(c.label), theme.CaptionTextSize(), colors.Text))))
		}
		keys.Add(column)
	}
	page := container.NewBorder(nil, nil, nil, control.Pad(8, 4, keys), rules)
	box := dialog.NewCustom(words.Get("command.help"), words.Get("button.close"), container.NewVScroll(page), w.native)
	box.Show()
	box.Resize(fyne.NewSize(960, 620).Min(w.native.Canvas().Size().SubtractWidthHeight(24, 24)))
}

func (w *window) showAbout() {
	words, about := w.words(), w.app.Metadata()
	icon := canvas.NewImageFromResource(about.Icon)
	icon.FillMode = canvas.ImageFillContain
	content := container.NewBorder(nil, nil, control.Fixed(96, 96, icon), nil, control.Fixed(340, 0, control.Paragraph(words.Get("about.text", about.Version))))
	dialog.ShowCustom(words.Get("command.about"), words.Get("button.close"), content, w.native)
}
