//go:build !wayland && !nowindow

package desktop

const onWayland = false
