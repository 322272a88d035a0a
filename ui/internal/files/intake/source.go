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
type Source interface {
	// open returns a stream whose reads fail once ctx has ended.
	open(ctx context.Context) (io.ReadCloser, error)
	// keep stores the bytes of a source that cannot be read twice.
	keep(data []byte)
}

// FromBytes returns a source for an input that is in memory.
func FromBytes(data []byte) Source { return memory(data) }

type memory []byte

func (m memory) open(context.Context) (io.ReadCloser, error) {
	return io.NopCloser(bytes.NewReader(m)), nil
}

func (memory) keep([]byte) {}

// FromFile returns a source for a file. It refuses a pipe or a device, which
// might block for ever.
func FromFile(path string) Source { return file(path) }

type file string

func (f file) open(context.Context) (io.ReadCloser, error) {
	if info, err := os.Stat(string(f)); err == nil && safefile.IsSpecial(info) {
		return nil, &fs.PathError{Op: "open", Path: string(f), Err: fs.ErrInvalid}
	}
	return os.Open(string(f))
}

func (file) keep([]byte) {}

// FromPipe returns a source for a stream that may keep its reader waiting, even
// to open it. The stream is closed once enough is read, which stops its writer.
func FromPipe(open func() (io.ReadCloser, error)) Source { return &pipe{connect: open} }

type pipe struct {
	connect func() (io.ReadCloser, error)
	kept    Source
}

// open reads through a goroutine, as no portable call can stop a read from a
// pipe. One that is left waiting ends with the next byte, or with the process.
func (p *pipe) open(ctx context.Context) (io.ReadCloser, error) {
	if p.kept != nil {
		return p.kept.open(ctx)
	}
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		stream, err := p.connect()
		if err == nil {
			defer stream.Close()
			_, err = io.Copy(writer, stream)
		}
		writer.CloseWithError(err)
	}()
	return reader, nil
}

func (p *pipe) keep(data []byte) { p.kept = memory(data) }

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
