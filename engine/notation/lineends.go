package notation

import (
	"bytes"
	"io"
)

// A lineEndReader turns "\r\n", "\r\r\n" and a lone "\r" into "\n".
type lineEndReader struct {
	source      io.Reader
	afterReturn bool
}

func (r *lineEndReader) Read(buffer []byte) (int, error) {
	length, err := r.source.Read(buffer)
	if !r.afterReturn && bytes.IndexByte(buffer[:length], '\r') < 0 {
		return length, err
	}
	kept := buffer[:0]
	for _, c := range buffer[:length] {
		isEnd := c == '\r' || c == '\n'
		if !isEnd {
			kept = append(kept, c)
		} else if !r.afterReturn {
			kept = append(kept, '\n')
		}
		r.afterReturn = c == '\r'
	}
	return len(kept), err
}
