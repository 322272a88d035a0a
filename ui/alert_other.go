//go:build !windows

package ui

// alert has nothing to add where the desktop keeps a program's standard error in its log.
func alert(error) {}
