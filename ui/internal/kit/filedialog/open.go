package filedialog

import (
	"path/filepath"
	"strings"

	"queens/ui/internal/kit/control"
)

// Open asks for a file that exists, and calls chosen unless the user cancels.
func (c *Chooser) Open(title string, chosen func(path string)) {
	d := c.newDialog()
	d.purpose = &opening{dialog: d, done: chosen}
	d.field.Placeholder = d.words.Get("dialog.name-or-path")
	d.show(title, d.words.Get("dialog.open-file"))
}

// While opening, what is typed narrows the list.
type opening struct {
	*dialog
	done func(path string)
	// sought is what the user typed, which stays while the arrows put other names in the field.
	sought string
}

func (o *opening) narrowing() string { return o.sought }

func (o *opening) edited() {
	o.sought = o.typed()
	if isPath := strings.Contains(filepath.ToSlash(o.sought), "/"); isPath || o.sought == "~" || o.sought == ".." {
		o.sought = ""
	}
	o.narrow()
}

func (o *opening) arrived(bool) {
	o.sought = ""
	o.field.SetText("")
}

func (o *opening) submit(file target) {
	// Part of a name is enough if no other has it.
	if isOnlyMatch := o.sought != "" && len(o.shown) == 1 && o.chosen < 0; file.err != nil && isOnlyMatch {
		o.choose(0)
		o.answer()
		return
	}
	if file.err != nil {
		o.refuse(file)
		return
	}
	o.finish(file.path)
	o.done(file.path)
}

func (o *opening) describeRow(row *control.Area) { row.Put(o.field) }

func (o *opening) describeTools(*control.Area) {}
