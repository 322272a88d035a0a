//go:build linux

package realwindow

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var swayPrograms = flag.String("sway-programs", "", "a folder with the app built as xwayland and as native")

// swaySettings give the one window the whole output, and write down how to reach it.
const swaySettings = `output * resolution %dx%d scale %d
default_border none
exec printf 'DISPLAY=%%s WAYLAND_DISPLAY=%%s .' "$DISPLAY" "$WAYLAND_DISPLAY" >sockets
`

// newSwayDesktop runs sway as a window that fills an X screen, so input and pixels go their usual ways.
func newSwayDesktop(t *testing.T, scale int) *desktop {
	size := wholeWindow.Max.Mul(scale)
	d := newDesktopOf(t, size.X, size.Y)
	d.scale = scale
	runtime := "XDG_RUNTIME_DIR=" + d.home
	settings := fmt.Appendf(nil, swaySettings, size.X, size.Y, scale)
	d.must(os.WriteFile(filepath.Join(d.home, "sway.conf"), settings, 0o644))
	sway := exec.Command("sway", "--config", "sway.conf")
	sway.Dir = d.home
	sway.Env = append(os.Environ(), d.display, runtime, "HOME="+d.home, "WLR_BACKENDS=x11", "WLR_RENDERER=pixman")
	d.own(sway)
	d.await("sway", func() bool {
		written, _ := os.ReadFile(filepath.Join(d.home, "sockets"))
		sockets, whole := strings.CutSuffix(string(written), ".")
		d.environment = append(strings.Fields(sockets), runtime)
		return whole
	})
	return d
}

// isCrisp reports whether any pair of pixels that one unit covers differs.
func (d *desktop) isCrisp() bool {
	for y := range d.screen.Dy() {
		for x := 0; x < d.screen.Dx(); x += 2 {
			if d.at(image.Pt(x, y)) != d.at(image.Pt(x+1, y)) {
				return true
			}
		}
	}
	return false
}

func TestTheThreeViewsUnderSway(t *testing.T) {
	if *swayPrograms == "" {
		t.Skip("run by `make test-wayland`")
	}
	for _, program := range []string{"xwayland", "native"} {
		for _, scale := range []int{1, 2} {
			name := fmt.Sprintf("%s-%d", program, scale)
			t.Run(name, func(t *testing.T) {
				d := newSwayDesktop(t, scale)
				d.start(filepath.Join(*swayPrograms, program))
				d.await("the first frame", func() bool { return d.at(d.screen.Max.Sub(image.Pt(9, 9))).R > 200 })
				d.point(image.Pt(700, 10))
				d.settle(d.screen, time.Second)
				if wanted := program == "native" || scale == 1; d.isCrisp() != wanted {
					t.Errorf("the manual says that crisp is %v here", wanted)
				}
				d.tourTheViews(name + "-")
			})
		}
	}
}
