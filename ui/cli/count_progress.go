package cli

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"queens/engine/count"
)

// A progressBar keeps one line of a terminal up to date. It needs no escape
// sequences: it returns to the start of the line and writes over it.
type progressBar struct {
	terminal io.Writer // nil to show nothing
	width    int       // of the text on the line now
}

// show draws the bar, except when all is done: a quick count shows none.
func (bar *progressBar) show(progress count.Progress) {
	const cells = 24
	if bar.terminal == nil || progress.Fraction == 1 {
		return
	}
	filled := strings.Repeat("#", int(progress.Fraction*cells))
	percent := math.Floor(progress.Fraction*1000) / 10
	line := fmt.Sprintf("[%-*s] %4.1f%%  %s", cells, filled, percent, describeTimeLeft(progress.Left))
	bar.width = max(bar.width, len(line))
	fmt.Fprintf(bar.terminal, "\r%-*s", bar.width, line)
}

// erase clears the line, and the ^C that the terminal may have echoed after it.
func (bar *progressBar) erase() {
	if bar.width > 0 {
		fmt.Fprintf(bar.terminal, "\r%*s\r", bar.width+len("^C"), "")
		bar.width = 0
	}
}

// describeTimeLeft uses the largest unit that fits at least twice, since an
// estimate is good for two or three digits at best.
func describeTimeLeft(left time.Duration) string {
	const day = 24 * time.Hour
	switch left {
	case 0:
		return "estimating the time left"
	case math.MaxInt64:
		return "centuries left"
	}
	for _, unit := range []struct {
		length time.Duration
		name   string
	}{{365 * day, "years"}, {day, "days"}, {time.Hour, "hours"}, {time.Minute, "min"}} {
		if left >= 2*unit.length {
			return fmt.Sprintf("about %.0f %s left", float64(left)/float64(unit.length), unit.name)
		}
	}
	return fmt.Sprintf("about %.0f s left", math.Ceil(left.Seconds()))
}
