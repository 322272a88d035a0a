// Package heap keeps the window's memory close to what it is using.
package heap

import (
	"runtime/debug"
	"time"
)

const (
	// sparePercent is the garbage that may gather. Most of Go's heap is fonts,
	// which stay for good, so the usual 100 would double it for nothing.
	sparePercent = 30
	trimEvery    = time.Second
)

// KeepSmall applies until stop is called.
func KeepSmall() (stop func()) {
	before := debug.SetGCPercent(sparePercent)
	ticker, stopped := time.NewTicker(trimEvery), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				trim()
			case <-stopped:
				return
			}
		}
	}()
	return func() {
		close(stopped)
		debug.SetGCPercent(before)
	}
}
