package notation

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// load reads the whole input, up to the limit, as plain text.
func load(ctx context.Context, r io.Reader) (string, error) {
	tooLong := &Error{Cause: CauseInputTooLong, Want: MaxInputBytes}
	size := knownSize(r)
	if size > MaxInputBytes {
		return "", tooLong
	}
	limited := &io.LimitedReader{R: r, N: MaxInputBytes + 1}
	buffered := bufio.NewReader(limited)
	head, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	if hasPrefix(string(head), "\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF", "%PDF") {
		return "", &Error{Cause: CauseNotText, Seems: Picture}
	}
	decoded := transform.NewReader(buffered, textunicode.BOMOverride(withoutBOM(head)))
	var text strings.Builder
	text.Grow(int(size))
	for err = nil; err == nil; err = cmp.Or(err, ctx.Err()) {
		_, err = io.CopyN(&text, decoded, 1<<20)
	}
	switch {
	case limited.N == 0:
		return "", tooLong
	case !errors.Is(err, io.EOF):
		return "", err
	case isBinary(text.String()):
		return "", &Error{Cause: CauseNotText}
	}
	return simplify(text.String()), nil
}

// controls are the characters that no program prints as text.
var controls = setOf("\x01\x02\x03\x04\x05\x06\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19")

// isBinary lets a stray control character pass, but no zero.
func isBinary(text string) bool {
	between := controls.fields(text[:min(len(text), 512)], 8)
	return len(between) == 8 || strings.Contains(text, "\x00")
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

// withoutBOM leaves the bytes as they are. The one exception keeps a promise:
// UTF-16 without its mark has always been read. Every other byte of it is zero.
func withoutBOM(head []byte) transform.Transformer {
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	for i, order := range []textunicode.Endianness{textunicode.BigEndian, textunicode.LittleEndian} {
		if zeros[i] > len(head)/8+4*zeros[1-i] && len(head)%2 == 0 {
			return textunicode.UTF16(order, textunicode.IgnoreBOM).NewDecoder()
		}
	}
	return transform.Nop
}

var plainBytes = func() (set byteSet) {
	for c := range set {
		set[c] = c >= ' ' && c <= '~' || c == '\n' || c == '\t'
	}
	return set
}()

// simplify makes lines end in \n, drops colour codes and what is invisible,
// and puts ASCII in the place of its look-alikes.
func simplify(text string) string {
	if plainBytes.covers(text) {
		return text
	}
	var simple strings.Builder
	simple.Grow(len(text))
	for text != "" {
		end := plainBytes.span(text)
		switch {
		case end > 0:
			simple.WriteString(text[:end])
		case hasPrefix(text, "\r\n", "\r\r\n"):
			end = 1
		case hasPrefix(text, "\x1b["):
			end = min(len(text), len(text)-len(strings.TrimLeft(text[2:], "0123456789;"))+1)
		default:
			for end = 1; end < len(text) && text[0] >= utf8.RuneSelf && text[end] >= utf8.RuneSelf; {
				end++
			}
			simple.WriteString(strings.Map(plain, characters(text[:end])))
		}
		text = text[end:]
	}
	return simple.String()
}

// undecoded plus the value of one or two bytes is a character of private use,
// which stands for bytes that are not UTF-8. A mark need only differ from others.
const undecoded = 0xF0000

// characters returns a run of bytes above ASCII as UTF-8. Where it is not, two
// bytes make a character, as in GBK, unless their number or a repeat shows that one does.
func characters(run string) string {
	if utf8.ValidString(run) {
		return run
	}
	var runes []rune
	for i := 0; i < len(run); i++ {
		value := rune(run[i])
		if len(run)%2 == 0 && i%2 == 0 && min(run[i], run[i+1]) >= 0xA1 && (run[i] != run[i+1] || value == 0xA1) {
			i++
			value = value<<8 | rune(run[i])
		}
		runes = append(runes, undecoded+value)
	}
	return string(runes)
}

// readable shows undecoded characters as the sign for them.
func readable(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= undecoded {
			return utf8.RuneError
		}
		return r
	}, text)
}

// lookalikes maps characters to the ASCII that a plain file has in their place.
// The escapes are the undecoded ones that cannot be left as mere marks.
var lookalikes = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, others := range map[rune]string{
		'Q': "♛♕👑", 'K': "♚♔", 'R': "♜♖", 'B': "♝♗", 'N': "♞♘", 'P': "♟♙", '.': "。",
		'\n': "\r\f\v\u0085\u2028\u2029", ' ': "\U000F00A0\U000FA1A1", ',': "、､\U000FA1A2",
		'"': "“”„«»\U000F0093\U000F0094\U000FA1B0\U000FA1B1", '\'': "‘’\U000F0091\U000F0092",
		'[': "【「『〔\U000FA1BE", ']': "】」』〕\U000FA1BF", '>': "→⇒\U000FA1FA",
		'-': "−‐‑‒–—―─━═\U000F0096\U000F0097\U000FA1AA", '|': "│┃║¦\U000FA9A6\U000FA9A7",
	} {
		for _, other := range others {
			table[other] = ascii
		}
	}
	return table
}()

// plain returns what stands for r, or -1 to drop it.
func plain(r rune) rune {
	if ascii, ok := lookalikes[r]; ok {
		return ascii
	}
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r>>8 == (undecoded+0xA300)>>8: // the same full-width forms, undecoded
		return r & 0x7F
	case r >= '─' && r <= '╿', r>>8 == (undecoded+0xA900)>>8: // the joints of a frame
		return '+'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
		return -1
	}
	return r
}
