// Package desktop joins the window to the system. It alone needs cgo, OpenGL and
// a display, and the build tag nowindow leaves all of that out.
package desktop
