package text

import (
	"strconv"
	"strings"
	"time"
)

// nameAt picks from a text that is names with spaces between them.
func (c Catalog) nameAt(key Key, index int) string {
	if names := strings.Fields(c.Get(key)); index < len(names) {
		return names[index]
	}
	return Catalog{Language: English}.nameAt(key, index)
}

// Weekday returns the short name of a date's day.
func (c Catalog) Weekday(date time.Time) string {
	return c.nameAt("date.short-days", int(date.Weekday()))
}

// Month names a date's month and year.
func (c Catalog) Month(date time.Time) string {
	return c.Get("date.month", c.nameAt("date.months", int(date.Month())-1), strconv.Itoa(date.Year()))
}

// Date writes a date with its weekday.
func (c Catalog) Date(date time.Time, withYear bool) string {
	month := c.nameAt("date.months", int(date.Month())-1)
	if withYear {
		month = c.Month(date)
	}
	return c.Get("date.whole", c.nameAt("date.days", int(date.Weekday())), date.Day(), month)
}
