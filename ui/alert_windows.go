package ui

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows why there is no window to a user who started the app from the
// desktop, and so has no standard error to read it on.
func alert(failure error) {
	if _, err := os.Stderr.Stat(); err == nil {
		return
	}
	message, title := windows.StringToUTF16Ptr("Queens "+failure.Error()), windows.StringToUTF16Ptr("Queens")
	_, _ = windows.MessageBox(0, message, title, windows.MB_ICONERROR) // there is no other way left to tell
}
