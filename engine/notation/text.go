package notation

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

var (
	picture    = regexp.MustCompile(`^(.PNG\r|.{3,6}(JFIF|Exif)|GIF8|RIFF|%PDF)`)
	binary     = regexp.MustCompile(`(?s)([\x01-\x06\x0e-\x19].*){7}`) // a stray control character may pass
	colourCode = regexp.MustCompile("\x1b\\[[0-9;?]*.?")
)

// load reads the whole input, up to the limit.
func load(ctx context.Context, r io.Reader) (_ string, err error) {
	var text strings.Builder
	tooLong := &Error{Cause: CauseInputTooLong, Want: MaxInputBytes}
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > MaxInputBytes {
			return "", tooLong
		} else if err == nil {
			text.Grow(int(info.Size()))
		}
	}
	if memory, ok := r.(interface{ Len() int }); ok {
		text.Grow(min(memory.Len(), MaxInputBytes))
	}
	limited := &io.LimitedReader{R: r, N: MaxInputBytes + 1}
	for decoded := NewTextReader(limited); err == nil; err = cmp.Or(err, ctx.Err()) {
		_, err = io.CopyN(&text, decoded, 1<<20)
	}
	switch head := text.String()[:min(text.Len(), 512)]; {
	case limited.N == 0:
		return "", tooLong
	case !errors.Is(err, io.EOF):
		return "", err
	case picture.MatchString(head):
		return "", &Error{Cause: CauseNotText, Seems: Picture}
	case binary.MatchString(head), strings.Contains(text.String(), "\x00"):
		return "", &Error{Cause: CauseNotText}
	}
	return text.String(), nil
}

// toUTF8 makes characters of lines in an older encoding. Only their width must
// be right, as a mark need only differ from the others. Taking them for GBK or
// Windows-1252 keeps a promise: the frames, digits and quotes of those two have
// always been read, and so have the marks of Big5, where GBK has punctuation.
// What neither can decode becomes a character of private use.
func toUTF8(text string) string {
	width, decoder := 2, simplifiedchinese.GBK.NewDecoder()
	known := map[string]string{
		"\xa1\xaf": "*", "\xa1\xb3": "○", "\xa1\xb8": "☆", "\xa1\xb9": "★",
		"\xa1G": ":", "\x81F": ":", // Big5 and Shift-JIS end a label so
	}
	for i, part := range "+++++--||++++" { // the frames of Big5
		known["\xa2"+string(rune('q'+i))] = string(part)
	}
	if hasSingleBytes(text) {
		width, decoder = 1, charmap.Windows1252.NewDecoder()
	}
	var decoded strings.Builder
	for line := range strings.Lines(text) {
		for isValid := utf8.ValidString(line); !isValid && len(line) >= width; {
			if line[0] < utf8.RuneSelf {
				decoded.WriteByte(line[0])
				line = line[1:]
				continue
			}
			code := line[:width]
			if known[code] == "" {
				character, _ := decoder.String(code) // it replaces what it cannot decode
				private := 0xF0000 + rune(code[0])<<8 + rune(code[width-1])
				known[code] = strings.ReplaceAll(character, "\ufffd", string(private))
			}
			decoded.WriteString(known[code])
			line = line[width:]
		}
		decoded.WriteString(line)
	}
	return decoded.String()
}

// hasSingleBytes looks for what is no character of two bytes, or is the ·· or ·| of a grid.
func hasSingleBytes(text string) bool {
	for at := 0; at+1 < len(text); at++ {
		if text[at] < utf8.RuneSelf {
			continue
		} else if pair := text[at : at+2]; pair[1] < '@' || pair == "\xb7\xb7" || pair == "\xb7|" {
			return true
		}
		at++
	}
	return false
}

// simplify makes lines end in \n, drops colour codes and what is invisible,
// and puts ASCII in the place of its look-alikes.
func simplify(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n")
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllLiteralString(text, "")
	}
	for i := range len(text) {
		if c := text[i]; c > '~' || c < ' ' && c != '\n' { // most input never comes here
			return strings.Map(plain, text)
		}
	}
	return text
}

var lookalikes = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, others := range map[rune]string{
		'Q': "♛♕👑", 'K': "♚♔", 'R': "♜♖", 'B': "♝♗", 'N': "♞♘", 'P': "♟♙",
		'\n': "\r\f\v\u0085\u2028\u2029", '.': "。", ',': "、､", '"': "“”„«»", '\'': "‘’",
		'[': "【「『〔", ']': "】」』〕", '>': "→⇒", '-': "−‐‑‒–—―─━═", '|': "│┃║¦",
	} {
		for _, other := range others {
			table[other] = ascii
		}
	}
	return table
}()

// plain returns what stands for r, or -1 to drop it.
func plain(r rune) rune {
	switch {
	case r >= ' ' && r <= '~', r == '\n', r == '\t':
		return r
	case lookalikes[r] != 0:
		return lookalikes[r]
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '─' && r <= '╿': // the joints of a frame
		return '+'
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
		return -1
	}
	return r
}
