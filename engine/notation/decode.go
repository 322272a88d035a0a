package notation

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf16 "golang.org/x/text/encoding/unicode"
)

// load reads the whole input, up to the limit. A size that the reader knows
// is checked first.
func load(ctx context.Context, r io.Reader) ([]byte, error) {
	const chunkSize = 1 << 20
	tooLong := &Error{Cause: CauseInputTooLong, Want: MaxInputBytes}
	size := knownSize(r)
	if size > MaxInputBytes {
		return nil, tooLong
	}
	// Chunks that are joined once cost less than a buffer that keeps doubling.
	var chunks [][]byte
	for total, room := 0, int(size)+bytes.MinRead; ; room = min(2*room, chunkSize) {
		chunk := make([]byte, 0, room)
		for len(chunk) < room {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			count, err := r.Read(chunk[len(chunk):room])
			chunk, total = chunk[:len(chunk)+count], total+count
			switch {
			case total > MaxInputBytes:
				return nil, tooLong
			case errors.Is(err, io.EOF) && chunks == nil:
				return chunk, nil
			case errors.Is(err, io.EOF):
				return bytes.Join(append(chunks, chunk), nil), nil
			case err != nil:
				return nil, err
			}
		}
		chunks = append(chunks, chunk)
	}
}

// knownSize returns the length of a regular file or a reader of memory, or 0.
func knownSize(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// toUTF8 converts from the encodings that editors and spreadsheets save in.
func toUTF8(data []byte) []byte {
	convert := func(from encoding.Encoding) []byte {
		text, _ := from.NewDecoder().Bytes(data) // decoders replace what they cannot read
		return text
	}
	// Without a byte-order mark UTF-16 shows by its zeros: ASCII's high bytes.
	var zeros [2]int
	head := data[:min(len(data), 512)]
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(head)/8+4*zeros[0]:
		return convert(utf16.UTF16(utf16.LittleEndian, utf16.UseBOM))
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(head)/8+4*zeros[1]:
		return convert(utf16.UTF16(utf16.BigEndian, utf16.UseBOM))
	case utf8.Valid(data), zeros != [2]int{}:
		return data
	}
	if text := convert(simplifiedchinese.GBK); !bytes.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return convert(charmap.Windows1252)
}

// simplify rewrites UTF-8 in place so that the scanner can work on bytes. Lines
// end in \n, colour codes go, and all but letters becomes ASCII.
func simplify(data []byte) ([]byte, error) {
	text := data[:0]
	for at := 0; at < len(data); {
		start := at
		for at < len(data) && (data[at]-' ' < 0x7f-' ' || data[at] == '\n' || data[at] == '\t') {
			at++
		}
		text = append(text, data[start:at]...)
		if at == len(data) {
			break
		}
		r, size := utf8.DecodeRune(data[at:])
		at += size
		switch {
		case r == 0, r == utf8.RuneError && size == 1:
			return nil, &Error{Cause: CauseNotText}
		case r == '\r' && (bytes.HasPrefix(data[at:], []byte("\n")) || bytes.HasPrefix(data[at:], []byte("\r\n"))):
		case r == '\x1b' && bytes.HasPrefix(data[at:], []byte("[")):
			at = min(len(data), len(data)-len(bytes.TrimLeft(data[at+1:], "0123456789;"))+1)
		default:
			if r = plain(r); r >= 0 {
				text = utf8.AppendRune(text, r)
			}
		}
	}
	return text, nil
}

// lookalikes maps characters to the ASCII that a plain file has in their place.
var lookalikes = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, others := range map[rune]string{
		'Q': "♛♕👑", 'K': "♚♔", 'R': "♜♖", 'B': "♝♗", 'N': "♞♘", 'P': "♟♙",
		'\n': "\r\f\v\u0085\u2028\u2029", '"': "“”„«»", '\'': "‘’", ',': "、､",
		'[': "【「『〔", ']': "】」』〕", '-': "−‐‑‒–—―─━═", '|': "│┃║¦", '>': "→⇒",
		'x': "×✕✖✗❌", '*': "★∗", '.': "口空",
	} {
		for _, other := range others {
			table[other] = ascii
		}
	}
	return table
}()

// plain returns what stands for r, which is never longer, or -1 to drop it.
func plain(r rune) rune {
	if ascii, ok := lookalikes[r]; ok {
		return ascii
	}
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '─' && r <= '╿': // the corners and joints of a frame
		return '+'
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsLetter(r):
		return r
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
		return -1
	}
	return '.'
}
