package filedialog

import (
	"path/filepath"
	"strings"

	"queens/ui/internal/kit/control"
)

// Open asks for a file that exists, and calls chosen unless the user cancels.
func (c *Chooser) Open(title string, chosen func(path string)) {
	d := c.newDialog()
	o := &opening{dialog: d, done: chosen}
	d.purpose, d.field.Changed = o, o.seek
	d.field.Placeholder = d.words.Get("dialog.name-or-path")
	d.show(title, d.words.Get("dialog.open-file"))
}

// While opening, what is typed narrows the list.
type opening struct {
	*dialog
	done func(path string)
}

// seek narrows the list to what the user typed, which stays sought while the arrows put other names in the field.
func (o *opening) seek() {
	o.startOver()
	o.sought = o.typed()
	if isPath := strings.Contains(filepath.ToSlash(o.sought), "/"); isPath || o.sought == "~" || o.sought == ".." {
		o.sought = ""
	}
	o.narrow()
}

func (o *opening) arrived(bool) { o.field.SetText("") }

func (o *opening) submit(file target) {
	// Part of a name is enough if no other has it.
	isOnlyMatch := o.sought != "" && len(o.shown) == 1 && o.chosen < 0
	switch {
	case file.err == nil:
		o.finish(file.path)
		o.done(file.path)
	case isOnlyMatch:
		o.choose(0)
		o.answer()
	default:
		o.refuse(file)
	}
}

func (o *opening) describeRow(row control.Area) { row.Put(o.field) }

func (o *opening) describeTools(control.Area) {}
