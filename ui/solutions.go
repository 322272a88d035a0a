package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"queens/ui/internal/control"
	"queens/ui/internal/picture"
	"queens/ui/internal/session"
	"queens/ui/internal/text"
)

// solutionsPanel is the right panel: the list of boards.
type solutionsPanel struct {
	w    *window
	root *fyne.Container

	title, placeholder, note *widget.Label
	figure                   *control.Figure
	all, filtered            *control.Button
	showAll, goTo, how       *control.Button
	count                    *control.Button
	gallery                  *control.Gallery
	version                  session.ListVersion

	class        *fyne.Container
	classCaption *canvas.Text
	classGallery *control.Gallery
	members      []session.Item
}

func newSolutionsPanel(w *window) *solutionsPanel {
	s, c, words := w.session, w.commands, w.words()
	p := &solutionsPanel{
		w: w, title: control.Heading(), figure: control.NewFigure(13.5, false), placeholder: control.Note(""), note: control.Note(""),
		all:          control.NewButton(words.Get("list.all"), nil, func() { s.SetFiltered(false) }),
		filtered:     control.NewButton("", nil, func() { s.SetFiltered(true) }),
		showAll:      w.button(words.Get("button.show-all"), nil, c.showAll),
		goTo:         w.button(words.Get("button.go-to"), nil, c.goTo),
		how:          w.button(words.Get("command.how"), nil, c.how),
		count:        w.button(words.Get("command.count"), nil, c.count),
		classCaption: control.Caption(""),
	}
	p.gallery = control.NewGallery(3, func(i int) (control.Thumbnail, bool) {
		item, ok := s.Item(i)
		return thumbnail(item), ok
	}, s.Select)
	p.classGallery = control.NewGallery(4, func(i int) (control.Thumbnail, bool) { return thumbnail(p.members[i]), true }, s.ShowMember)
	p.class = control.Stack(control.Rule(), control.Pad(4, 6, p.classCaption), control.Fixed(0, 156, p.classGallery))

	top := control.Stack(
		container.NewBorder(nil, nil, nil, control.Pad(0, 4, control.Fixed(112, 0, p.figure)), p.title),
		control.Pad(2, 4, container.NewHBox(p.all, p.filtered, layout.NewSpacer(), p.showAll, p.goTo)), control.Gap(2),
	)
	bottom := control.Stack(p.class, control.Pad(0, 4, container.NewVBox(p.how, p.count)), p.note)
	p.root = control.Pad(5, 6, container.NewBorder(top, bottom, nil, nil, p.gallery, control.Stack(p.placeholder)))
	return p
}

// thumbnail captions an item with signs, which the list's note explains.
func thumbnail(item session.Item) control.Thumbnail {
	t := control.Thumbnail{Scene: picture.Plain(item.Board), Caption: text.Number(item.Number), Flagged: item.Wrong || item.RepeatOf > 0 || item.Missing}
	switch t.Scene.Given = item.Given; {
	case item.Number == 0:
		t.Caption = "–"
	case item.ClassSize > 0:
		t.Caption += fmt.Sprintf("  (×%d)", item.ClassSize)
	case item.Wrong:
		t.Caption += " !"
	case item.RepeatOf > 0:
		t.Caption += " = " + text.Number(item.RepeatOf)
	case item.Missing:
		t.Caption = "+" + t.Caption
	}
	return t
}

func (p *solutionsPanel) render() {
	s, words := p.w.session, p.w.words()
	control.SetText(p.title, s.ListTitle())
	switch listed, of := s.ListCount(); {
	case of > 0 && of != listed && of < 100_000:
		p.figure.SetText(text.Number(listed) + " / " + text.Number(of))
	case listed > 0:
		p.figure.SetText(text.Number(listed))
	default:
		p.figure.SetText("")
	}
	p.all.SetChosen(!s.Filtered())
	p.filtered.SetChosen(s.Filtered())
	if s.ListsImport() {
		p.filtered.SetFace(words.Get("list.problems"), nil)
	} else {
		p.filtered.SetFace(words.Get("list.distinct"), nil)
	}

	if version := s.ListVersion(); version != p.version {
		if version.Generation != p.version.Generation {
			p.gallery.Restart()
		}
		p.version = version
		p.gallery.Refresh()
	}
	p.gallery.Present(s.ListLen(), s.Selected())
	control.SetText(p.placeholder, s.ListPlaceholder())
	control.SetText(p.note, s.ListNote())
	p.renderClass()

	offerAll := !s.ListsImport() && (s.CanShowAll() || s.ListLen() == 0)
	rearranged := false
	for o, shown := range map[fyne.CanvasObject]bool{
		p.placeholder: s.ListLen() == 0, p.gallery: s.ListLen() > 0, p.showAll: offerAll, p.goTo: !offerAll, p.note: p.note.Text != "",
		p.how: s.ShowsSolution(), p.count: s.CanCount(), p.class: s.ShowsSolution() && s.Filtered(),
	} {
		rearranged = control.SetShown(o, shown) || rearranged
	}
	if rearranged {
		p.root.Refresh()
	}
}

func (p *solutionsPanel) renderClass() {
	members, current := p.w.session.Members()
	if !slices.Equal(members, p.members) {
		p.members = members
		p.classCaption.Text = p.w.words().Plural("list.class", int64(len(members)))
		p.classCaption.Refresh()
		p.classGallery.Refresh()
	}
	p.classGallery.Present(len(members), current)
}
