package intake

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"queens/ui/internal/files/safefile"
)

// A Source gives the bytes of an input, in the background. One that held boards can be read again.
type Source struct {
	// open returns a stream whose reads fail once ctx has ended.
	open func(ctx context.Context) (io.ReadCloser, error)
	// isPipe says that it can be opened only once, so that Read must keep its bytes.
	isPipe bool
}

// FromBytes returns a source for an input that is in memory.
func FromBytes(data []byte) *Source {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return &Source{open: open}
}

// FromFile returns a source for a file. It refuses a pipe or a device, which
// might block for ever.
func FromFile(path string) *Source {
	return &Source{open: func(context.Context) (io.ReadCloser, error) {
		if info, err := os.Stat(path); err == nil && safefile.IsSpecial(info) {
			return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}
		}
		return os.Open(path)
	}}
}

// FromPipe returns a source for a stream that may keep its reader waiting, even
// to open it. The stream is closed once enough is read, which stops its writer.
//
// It reads through a goroutine, as no portable call can stop a read from a
// pipe. One that is left waiting ends with the next byte, or with the process.
func FromPipe(connect func() (io.ReadCloser, error)) *Source {
	return &Source{isPipe: true, open: func(ctx context.Context) (io.ReadCloser, error) {
		reader, writer := io.Pipe()
		context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
		go func() {
			stream, err := connect()
			if err == nil {
				defer stream.Close()
				_, err = io.Copy(writer, stream)
			}
			writer.CloseWithError(err)
		}()
		return reader, nil
	}}
}

// Progress is how much of an input has been read.
type Progress struct{ Lines, Boards int64 }

// reportInterval is long enough for most inputs to be read without a word.
const reportInterval = 200 * time.Millisecond

// A meter counts the lines that are written to it, and boards.
type meter struct{ lines, boards atomic.Int64 }

func (m *meter) Write(text []byte) (int, error) {
	m.lines.Add(int64(bytes.Count(text, []byte("\n"))))
	return len(text), nil
}

// reportPeriodically tells the counts until stop returns.
func (m *meter) reportPeriodically(tell func(Progress)) (stop func()) {
	stopped := make(chan struct{})
	var teller sync.WaitGroup
	teller.Go(func() {
		for {
			select {
			case <-time.After(reportInterval):
				tell(Progress{m.lines.Load(), m.boards.Load()})
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		teller.Wait()
	}
}
