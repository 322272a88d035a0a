package notation

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	picture    = regexp.MustCompile(`^(.PNG\s|.{3,6}(JFIF|Exif)|GIF8|RIFF|%PDF)`)
	binary     = regexp.MustCompile(`(?s)([\x01-\x06\x0e-\x19].*){7}`) // a stray control character may pass
	colourCode = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]?")
)

// NewTextReader returns r without its byte order mark, as UTF-8 if the mark says UTF-16, and with
// every line ending in \n. All other bytes pass unchanged. It fails once ctx has ended.
func NewTextReader(ctx context.Context, r io.Reader) io.Reader {
	return &textReader{ctx: ctx, source: transform.NewReader(r, encoding.BOMOverride(transform.Nop))}
}

type textReader struct {
	ctx         context.Context
	source      io.Reader
	afterReturn bool
}

// Read turns "\r\n", "\r\r\n" and a lone "\r" into "\n".
func (r *textReader) Read(buffer []byte) (int, error) {
	length, err := r.source.Read(buffer)
	if r.afterReturn || bytes.IndexByte(buffer[:length], '\r') >= 0 {
		kept := buffer[:0]
		for _, c := range buffer[:length] {
			if c != '\r' && c != '\n' {
				kept = append(kept, c)
			} else if !r.afterReturn {
				kept = append(kept, '\n')
			}
			r.afterReturn = c == '\r'
		}
		length = len(kept)
	}
	return length, cmp.Or(r.ctx.Err(), err)
}

// load reads the whole input, up to the limit, and makes it plain.
func load(ctx context.Context, r io.Reader) (string, error) {
	limited := &io.LimitedReader{R: r, N: MaxInputBytes + 1}
	var all strings.Builder
	if file, ok := r.(fs.File); ok { // growing would take several times the room
		if info, err := file.Stat(); err == nil {
			all.Grow(int(min(info.Size(), MaxInputBytes)))
		}
	}
	_, err := io.Copy(&all, NewTextReader(ctx, limited))
	text := all.String()
	switch head := text[:min(len(text), 512)]; {
	case err != nil:
		return "", err
	case limited.N == 0:
		return "", &Error{Cause: CauseInputTooLong, Want: MaxInputBytes >> 20}
	case picture.MatchString(head):
		return "", &Error{Cause: CausePicture}
	case binary.MatchString(head), strings.Contains(text, "\x00"):
		return "", &Error{Cause: CauseNotText}
	case isPlain(text):
		return text, nil
	}
	var plain strings.Builder
	for line := range strings.Lines(text) {
		plain.WriteString(Plain(line))
	}
	return plain.String(), nil
}

func isPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c-' ' > '~'-' ' && c != '\n' && c != '\t' {
			return false
		}
	}
	return true
}

// Plain drops a line's colour codes and what else is invisible, and puts ASCII
// in the place of its look-alikes: "解：２，♛" becomes "解:2,Q".
func Plain(line string) string {
	if isPlain(line) {
		return line
	}
	line = colourCode.ReplaceAllLiteralString(line, "")
	if !utf8.ValidString(line) {
		return gbkPunctuation.Replace(line)
	}
	return strings.Map(plainRune, line)
}

// gbkPunctuation has the comma and the colon of "解：2，4，1，3", as a Chinese console prints them.
var gbkPunctuation = strings.NewReplacer("\xa3\xac", ",", "\xa3\xba", ":")

// Each of the lookalikes stands for the ordinary character at the same place.
var lookalikes, ordinaries = []rune("♛♕👑♚♔♜♖♝♗♞♘♟♙。、､“”„«»‘’【「『〔】」』〕→⇒−‐‑‒–—―─━═│┃║¦\f\v\u0085\u2028\u2029"),
	[]rune(`QQQKKRRBBNNPP.,,"""""''[[[[]]]]>>----------||||` + "\n\n\n\n\n")

// plainRune returns what stands for r, or -1 to drop it.
func plainRune(r rune) rune {
	switch at := slices.Index(lookalikes, r); {
	case at >= 0:
		return ordinaries[at]
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '─' && r <= '╿': // the joints of a frame
		return '+'
	case r == '\n', r == '\t':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
		return -1
	}
	return r
}
