package text

import (
	"queens/engine/advice"
	"queens/engine/search"
)

// Line names a row or a column for use inside a sentence.
func (c Catalog) Line(line advice.Line, size int) string { return c.Lane(search.Lane(line), size) }
