//go:build linux

package realwindow

import (
	"cmp"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"queens/engine/search"
)

var (
	soakMinutes = flag.Int("minutes", 30, "how long BenchmarkSoak runs")
	loopTurns   = flag.Int("loops", 100_000, "how often the traces that BenchmarkSoak opens go round")
)

var (
	windowKeys = strings.Fields(`p p p r period comma n b k g plus plus minus h m x t F9
		bracketleft bracketright Up Down Left Right Home End Prior Next space Return Escape Tab Tab 1 2 6
		ctrl+z ctrl+y ctrl+l ctrl+p ctrl+c ctrl+v ctrl+1 ctrl+1 ctrl+2 ctrl+3`)
	dialogOpeners = strings.Fields(`ctrl+s ctrl+o ctrl+n F1`)
	// None of these can choose a folder, so files are opened and saved only at home.
	dialogKeys = strings.Fields(`1 2 7 a BackSpace Left shift+Home End ctrl+z ctrl+v Return Return Escape`)
)

// loops are what programs that never end print, again and again.
var loops = []string{"place 0 0\n", "place 0 0\nremove 0 0\n", "place 0 1\nplace 1 3\nremove 1 3\nremove 0 1\n"}

// A monkey uses the window at random.
type monkey struct {
	*desktop
	random *rand.Rand
	pastes []string
	// traces are the paths of files of loops.
	traces []string
	// turns counts the actions by where they fell.
	turns map[string]int
}

// BenchmarkSoak fires seeded input at all three views, their menus and dialogs,
// in a window of any size and on the full screen. It reports the resident memory.
func BenchmarkSoak(b *testing.B) {
	binary, m := build(b, "queens"), newMonkey(b)
	m.pastes = []string{"2 4 3 1", "1 5 0 0 0 0 0 0", "b4 d5", strings.Repeat("no board here ", 10_000)}
	for _, commandLine := range []string{"solve", "solve -n 12", "solve -n 64 --any", "puzzle --seed 1"} {
		boards, err := exec.Command(binary, strings.Fields(commandLine)...).Output()
		m.must(err)
		m.pastes = append(m.pastes, string(boards))
	}
	for i, loop := range loops {
		path := filepath.Join(m.home, fmt.Sprintf("loop-%d.txt", i))
		m.must(os.WriteFile(path, []byte(strings.Repeat(loop, *loopTurns)), 0o644))
		m.traces = append(m.traces, path)
	}
	m.launch(binary)

	var peak float64
	for minute := 1; minute <= *soakMinutes; minute++ {
		var sizes []float64
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
			m.act()
			m.checkAlive()
			sizes = append(sizes, m.megabytes())
		}
		m.checkAnswers()
		slices.Sort(sizes)
		median, highest := sizes[len(sizes)/2], sizes[len(sizes)-1]
		peak = max(peak, highest)
		b.Logf("minute %d: median %.0f MB, highest %.0f MB", minute, median, highest)
	}
	b.ReportMetric(peak, "peak-MB")
	for place, turns := range m.turns {
		b.ReportMetric(float64(turns), place+"-actions")
	}
	places := []string{"play", "watch", "solutions", "lesson", "table"}
	for _, a := range search.Algorithms() {
		places = append(places, string(a))
	}
	for _, place := range places {
		if m.turns[place] == 0 {
			b.Errorf("it never reached %s: %v", place, m.turns)
		}
	}
}

func newMonkey(b *testing.B) *monkey {
	d := newDesktopOf(b, 2560, 1440).managed(false)
	return &monkey{desktop: d, random: rand.New(rand.NewPCG(8, 92)), turns: map[string]int{}}
}

func (m *monkey) pick(choices []string) string { return choices[m.random.IntN(len(choices))] }

// anywhere returns a point of the window below its menu bar.
func (m *monkey) anywhere() image.Point {
	window := m.window()
	window.Min.Y += 34
	return window.Min.Add(image.Pt(m.random.IntN(window.Dx()), m.random.IntN(window.Dy())))
}

// reshape maximises the window, restores it or gives it any size.
func (m *monkey) reshape() {
	if m.seesDialog() {
		m.turns["reshape-under-dialog"]++
	}
	if m.random.IntN(3) == 0 {
		m.keys(toggleMaximized)
	} else {
		m.send("windowsize %s %d %d", m.windowID, 640+m.random.IntN(1900), 440+m.random.IntN(980))
	}
	time.Sleep(500 * time.Millisecond)
}

// useMenu reaches the dialogs that have no key. It stays out of File, which
// can quit, and View, which can darken the window as a dialog does.
func (m *monkey) useMenu() {
	m.slowly("Escape", "alt")
	m.slowly(strings.Fields(m.pick([]string{"Right", "Left", "Left Left"}))...)
	m.keys(slices.Repeat([]string{"Down"}, 1+m.random.IntN(6))...)
	m.slowly("Return")
	if m.seesDialog() {
		m.turns["dialog-by-menu"]++
	}
	m.reshape()
}

// showWatch brings up the search's page at the usual size, where the places of its controls are known.
func (m *monkey) showWatch() {
	m.slowly("Escape", "Escape", "Escape", "ctrl+2")
	if m.window().Dx() > 2500 {
		m.slowly(toggleMaximized)
	}
	m.send("windowsize %s %d %d", m.windowID, wholeWindow.Dx(), wholeWindow.Dy())
	m.slowly("Escape", "Escape")
}

// pickAlgorithm takes the next of Watch's picker and its three submenus, which random clicks seldom reach.
func (m *monkey) pickAlgorithm() {
	m.showWatch()
	m.click(m.window().Min.Add(image.Pt(440, 57)))
	time.Sleep(500 * time.Millisecond)
	group, item := m.turns["picker"]/4%4, m.turns["picker"]%4
	m.turns["picker"]++
	if group > 0 {
		m.keys(slices.Repeat([]string{"Down"}, 5+group)...)
		m.keys("Right")
	} else {
		m.keys("Down", "Down") // past the heading
	}
	m.keys(slices.Repeat([]string{"Down"}, item)...)
	m.slowly("Return", "p")
	if !m.savedState().Settings.Algorithm.Exhaustive() {
		m.useTable()
	}
}

// useTable adds a row to the table of local searches, by the link on the card of many runs.
func (m *monkey) useTable() {
	before := fmt.Sprint(m.savedState().Table)
	for y := 380; y < 560 && fmt.Sprint(m.savedState().Table) == before; y += 16 {
		m.click(m.window().Min.Add(image.Pt(1222, y)))
		time.Sleep(1200 * time.Millisecond)
	}
	if fmt.Sprint(m.savedState().Table) != before {
		m.turns["table"]++
		m.clickAbout()
	}
}

// takeLesson goes through the next lesson with stray clicks, and counts it if it gets a tick.
func (m *monkey) takeLesson() {
	m.slowly("Escape", "Escape", "alt", "Left", "Down", "Down", "Return")
	m.keys(slices.Repeat([]string{"Left"}, 6)...)
	m.keys(slices.Repeat([]string{"Right"}, m.turns["lesson-begun"]%7)...)
	m.turns["lesson-begun"]++
	m.slowly("Return", "Return")
	for range 14 {
		m.click(m.window().Min.Add(image.Pt(m.window().Dx()/3+m.random.IntN(50), 200+m.random.IntN(200))))
		m.slowly("Next")
	}
	m.turns["lesson"] = len(strings.Fields(m.savedState().Settings.Lessons))
}

func (m *monkey) clickAbout() {
	for range 10 {
		m.click(m.anywhere())
		time.Sleep(200 * time.Millisecond)
	}
}

// openTrace goes through the Open dialog's list, and then types a trace's path.
func (m *monkey) openTrace() {
	m.turns["trace"]++
	m.slowly("Escape", "ctrl+o")
	m.await("the Open dialog", m.seesDialog)
	m.keys("Down", "Next", "Up")
	m.reshape()
	m.keys("ctrl+a")
	m.paste(m.pick(m.traces))
	m.slowly("Return")
}

// seesDialog looks for the shade that a dialog casts over the window.
func (m *monkey) seesDialog() bool { return m.at(image.Pt(2, 300)).R < 200 }

// act takes one action, and waits as long as xdotool needs, so that input does not pile up.
func (m *monkey) act() {
	if m.seesDialog() {
		m.turns["dialog"]++
		if m.random.IntN(8) == 0 {
			m.reshape()
		}
		m.keys(m.pick(dialogKeys))
		time.Sleep(100 * time.Millisecond)
		return
	}
	settings := m.savedState().Settings
	m.turns[cmp.Or(settings.View, "play")]++
	m.turns[string(settings.Algorithm)]++
	switch chance := m.random.IntN(200); {
	case chance < 3:
		m.pickAlgorithm()
	case chance < 4:
		m.takeLesson()
	case chance < 110:
		m.keys(m.pick(windowKeys))
		time.Sleep(60 * time.Millisecond)
	case chance < 170:
		m.point(m.anywhere())
		m.send("click %s", m.pick([]string{"1", "1", "1", "1", "3", "4", "5"}))
		time.Sleep(200 * time.Millisecond)
	case chance < 180:
		m.drag(m.anywhere(), m.anywhere())
		time.Sleep(250 * time.Millisecond)
	case chance < 183:
		m.useMenu()
	case chance < 185:
		m.reshape()
	case chance < 191:
		m.slowly(m.pick(dialogOpeners))
		m.reshape()
	case chance < 195:
		m.paste(m.pick(m.pastes))
	case chance < 197:
		m.click(image.Pt(20+m.random.IntN(250), 14)) // opens a menu
		m.slowly("Down")
		m.reshape()
		m.slowly("Escape")
	case chance < 199:
		m.openTrace()
	default:
		m.slowly("F5")
	}
}

func (m *monkey) slowly(keys ...string) {
	for _, key := range keys {
		m.keys(key)
		time.Sleep(500 * time.Millisecond)
	}
}

func (m *monkey) paste(text string) {
	clipboard := exec.Command("xclip", "-selection", "clipboard") // leaves a child, which ends with the display
	clipboard.Env, clipboard.Stdin = append(os.Environ(), m.display), strings.NewReader(text)
	m.must(clipboard.Run())
	m.slowly("ctrl+v")
}

func (m *monkey) checkAlive() {
	select {
	case <-m.exited:
		m.tb.Fatalf("the app ended: %v\n%s", m.app.ProcessState, &m.stderr)
	default:
	}
}

// checkAnswers relies on a window that has not hung to save a change of view.
func (m *monkey) checkAnswers() {
	before, key := m.savedState().Settings.View, "ctrl+1"
	if before == "play" {
		key = "ctrl+2"
	}
	m.await("the window to answer", func() bool {
		m.slowly("Escape", key)
		return m.savedState().Settings.View != before
	})
}
