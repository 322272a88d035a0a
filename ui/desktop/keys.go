//go:build !nowindow

package desktop

import (
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// withoutNumLock has what the keypad's keys are then. GLFW always reports the digits.
var withoutNumLock = []struct{ digit, key glfw.Key }{
	{glfw.KeyKP7, glfw.KeyHome}, {glfw.KeyKP8, glfw.KeyUp}, {glfw.KeyKP9, glfw.KeyPageUp},
	{glfw.KeyKP4, glfw.KeyLeft}, {glfw.KeyKP6, glfw.KeyRight},
	{glfw.KeyKP1, glfw.KeyEnd}, {glfw.KeyKP2, glfw.KeyDown}, {glfw.KeyKP3, glfw.KeyPageDown},
	{glfw.KeyKPDecimal, glfw.KeyDelete},
}

// MendKeys gives the keypad its arrows, and keeps Alt+Tab from opening a menu.
func (flatApp) MendKeys(window fyne.Window) {
	handle := handleOf(window)
	handle.SetInputMode(glfw.LockKeyMods, glfw.True)
	var fynes glfw.KeyCallback
	mended := func(w *glfw.Window, key glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
		for _, pad := range withoutNumLock {
			if key == pad.digit && held&glfw.ModNumLock == 0 && runtime.GOOS != "darwin" {
				key = pad.key
			}
		}
		// Fyne opens the menu if Alt is released with no other key between. It never
		// sees the Tab, and GLFW makes up a release when the window loses the focus.
		isAlt := key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt
		if isAlt && action == glfw.Release && w.GetAttrib(glfw.Focused) == glfw.False {
			fynes(w, glfw.KeyTab, 0, glfw.Release, 0)
		}
		fynes(w, key, code, action, held&^(glfw.ModNumLock|glfw.ModCapsLock))
	}
	fynes = handle.SetKeyCallback(mended)
}

// USKey names a key by its place, which Fyne does not. GLFW numbers the keys by
// their characters on a US keyboard.
func (flatApp) USKey(scanCode int) fyne.KeyName {
	for _, key := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ[],.-=" {
		if glfw.GetKeyScancode(glfw.Key(key)) == scanCode {
			return fyne.KeyName(key)
		}
	}
	return fyne.KeyUnknown
}
