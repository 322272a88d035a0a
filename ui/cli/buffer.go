package cli

import (
	"bufio"
	"io"
	"sync"
	"time"
)

const (
	bufferSize = 64 << 10
	// flushDelay is the longest that a result waits in a promptBuffer.
	flushDelay = 20 * time.Millisecond
)

// A promptBuffer saves a system call per result when results come fast, and
// still shows each at once when the next may be minutes away.
type promptBuffer struct {
	mutex  sync.Mutex
	buffer *bufio.Writer // keeps its first error, and returns it from then on
	timer  *time.Timer   // set while a flush is due
}

func newPromptBuffer(w io.Writer) *promptBuffer {
	return &promptBuffer{buffer: bufio.NewWriterSize(w, bufferSize)}
}

func (b *promptBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.timer == nil {
		b.timer = time.AfterFunc(flushDelay, func() { _ = b.Flush() })
	}
	return b.buffer.Write(data)
}

// Flush writes what is waiting and stops the timer. Call it last.
func (b *promptBuffer) Flush() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.timer != nil {
		b.timer.Stop()
		b.timer = nil
	}
	return b.buffer.Flush()
}
