//go:build !linux || !cgo

package heap

func trim() {}
