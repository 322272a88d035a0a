//go:build wayland && !nowindow

package desktop

// On Wayland a window can neither know nor choose its place.
const onWayland = true
