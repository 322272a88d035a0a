//go:build linux

package realwindow

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

var soakMinutes = flag.Int("minutes", 10, "how long BenchmarkSoak runs")

// BenchmarkSoak fires seeded clicks, drags and keys at the window. It stays off
// the menu bar and the file dialogs, which could quit or write files anywhere.
func BenchmarkSoak(b *testing.B) {
	keys := strings.Fields(`p p p e r period comma n b plus plus minus y h m x c w o a d t f s bracketleft bracketright bracketright
		Up Down Left Right Home End Prior Next space Return Escape Escape Tab 1 2 6 F1 F2 F3
		ctrl+z ctrl+y ctrl+l ctrl+n ctrl+g ctrl+r ctrl+k ctrl+c ctrl+v ctrl+1 ctrl+2 ctrl+3`)
	random := rand.New(rand.NewPCG(8, 92))
	anywhere := func() image.Point {
		return image.Pt(random.IntN(wholeWindow.Dx()), 34+random.IntN(wholeWindow.Dy()-34))
	}
	d, actions := newDesktop(b), 0
	d.launch(build(b, "queens"))
	for minute := 1; minute <= *soakMinutes; minute++ {
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); actions++ {
			// Each wait is the time that xdotool needs, so that input does not pile up.
			switch random.IntN(10) {
			case 0:
				d.drag(anywhere(), anywhere())
				time.Sleep(200 * time.Millisecond)
			case 1, 2, 3:
				d.point(anywhere())
				d.send("click %d", []int{1, 1, 1, 1, 4, 5}[random.IntN(6)])
				time.Sleep(170 * time.Millisecond)
			default:
				d.keys(keys[random.IntN(len(keys))])
				time.Sleep(40 * time.Millisecond)
			}
		}
		select {
		case <-d.exited:
			b.Fatalf("the app ended in minute %d: %v\n%s", minute, d.app.ProcessState, &d.stderr)
		default:
		}
		// A window that has not hung still saves a change of setting. A focused
		// button may hold a dialog open, so a click on the dialog's blank part comes first.
		before := d.savedState().Settings.View
		d.await("the window to answer", func() bool {
			d.click(image.Pt(640, 34))
			d.keys("Escape", map[bool]string{true: "ctrl+2", false: "ctrl+1"}[before == "play"])
			time.Sleep(time.Second)
			return d.savedState().Settings.View != before
		})
		b.ReportMetric(d.megabytes(), fmt.Sprintf("MB-minute-%02d", minute))
	}
	b.ReportMetric(float64(actions), "actions")
}
