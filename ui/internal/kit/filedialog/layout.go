package filedialog

import (
	"queens/ui/internal/draw/paint"
	"queens/ui/internal/kit/control"
	"queens/ui/internal/words/text"
)

const (
	placesWidth, trailHeight = 172, 34
	noteHeight               = 28
)

// describe puts the controls in the order in which Tab is to reach them from the field.
func (d *dialog) describe(body control.Area) {
	places := body.Left(placesWidth)
	body.Left(control.Gutter + 4)
	trail := body.Top(trailHeight)
	body.Top(control.Gap)
	note, row := body.Bottom(noteHeight), body.Bottom(control.Height)
	body.Bottom(control.Gutter)
	places.Bottom(noteHeight)

	places.Put(d.placeList.Showing(placeRows{d}, d.placeIndex()))
	home := place{name: d.words.Get("place.home"), path: d.home}
	trail.Put(d.trail.showing(trailTo(d.folder, home), d.above()))
	body.Put(d.fileList.Showing(fileRows{d}, d.chosen))
	if len(d.shown) == 0 {
		body.Padded(40, 40).Text(d.whyEmpty(), control.Label.At(paint.Middle))
	}
	d.purpose.describeRow(row)
	words, ink := d.field.Note(d.problem, d.note)
	note.Left(2)
	note.Top(3)
	note.Text(words, control.Note.In(ink))
}

func (d *dialog) whyEmpty() string {
	switch {
	case d.unlisted != "":
		return d.unlisted
	case d.listing.Running():
		return d.words.Get("dialog.listing")
	case len(d.entries) == 0:
		return d.words.Get("dialog.empty")
	case d.sought != "":
		return d.words.Get("dialog.no-match")
	}
	return d.words.Get("dialog.only-hidden")
}

func (d *dialog) describeTools(row control.Area) {
	key := text.Key("dialog.show-hidden")
	if d.ShowsHidden {
		key = "dialog.hide-hidden"
	}
	label := d.words.Get(key)
	row.Left(placesWidth).Button(label, d.toggleHidden, control.Ordinary)
	row.Left(control.Gutter + 4)
	d.purpose.describeTools(row)
}
