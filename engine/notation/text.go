package notation

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"regexp"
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

// NewTextReader returns r without its byte order mark, as UTF-8 if the mark says
// UTF-16, and with every line ending in \n. All other bytes pass unchanged.
func NewTextReader(r io.Reader) io.Reader {
	decoded := transform.NewReader(r, encoding.BOMOverride(transform.Nop))
	return &lineEndReader{source: decoded}
}

// load reads the whole input, up to the limit, and makes it plain.
func load(ctx context.Context, r io.Reader) (string, error) {
	tooLong := &Error{Cause: CauseInputTooLong, Want: MaxInputBytes}
	length := lengthOf(r)
	if length > MaxInputBytes {
		return "", tooLong
	}
	var buffer strings.Builder
	buffer.Grow(int(length))
	limited := &io.LimitedReader{R: r, N: MaxInputBytes + 1}
	decoded := NewTextReader(limited)
	for {
		_, err := io.CopyN(&buffer, decoded, 1<<20)
		switch {
		case limited.N == 0:
			return "", tooLong
		case errors.Is(err, io.EOF):
			return plainText(buffer.String())
		case err != nil:
			return "", err
		case ctx.Err() != nil:
			return "", ctx.Err()
		}
	}
}

// lengthOf returns 0 for an input whose length is not known.
func lengthOf(r io.Reader) int64 {
	switch input := r.(type) {
	case interface{ Len() int }:
		return int64(input.Len())
	case fs.File:
		if info, err := input.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

func plainText(text string) (string, error) {
	head := text[:min(len(text), 512)]
	switch {
	case picture.MatchString(head):
		return "", &Error{Cause: CauseNotText, Seems: Picture}
	case binary.MatchString(head), strings.Contains(text, "\x00"):
		return "", &Error{Cause: CauseNotText}
	case isPlain(text):
		return text, nil
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for line := range strings.Lines(text) {
		plain.WriteString(Plain(line))
	}
	return plain.String(), nil
}

func isPlain(text string) bool {
	for i := range len(text) {
		if !plainBytes[text[i]] {
			return false
		}
	}
	return true
}

var plainBytes = func() (isPlain [256]bool) {
	for c := range isPlain {
		isPlain[c] = c >= ' ' && c <= '~' || c == '\n' || c == '\t'
	}
	return isPlain
}()

// Plain drops a line's colour codes and what else is invisible, and puts ASCII
// in the place of its look-alikes: "解：２，♛" becomes "解:2,Q".
func Plain(line string) string {
	if isPlain(line) {
		return line
	}
	if strings.Contains(line, "\x1b") {
		line = colourCode.ReplaceAllLiteralString(line, "")
	}
	if !utf8.ValidString(line) {
		return gbkPunctuation.Replace(line)
	}
	return strings.Map(plainRune, line)
}

// gbkPunctuation has the comma and the colon of "解：2，4，1，3", as a Chinese console prints them.
var gbkPunctuation = strings.NewReplacer("\xa3\xac", ",", "\xa3\xba", ":")

var lookalikes = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, others := range map[rune]string{
		'Q': "♛♕👑", 'K': "♚♔", 'R': "♜♖", 'B': "♝♗", 'N': "♞♘", 'P': "♟♙",
		'\n': "\f\v\u0085\u2028\u2029", '.': "。", ',': "、､", '"': "“”„«»", '\'': "‘’",
		'[': "【「『〔", ']': "】」』〕", '>': "→⇒", '-': "−‐‑‒–—―─━═", '|': "│┃║¦",
	} {
		for _, other := range others {
			table[other] = ascii
		}
	}
	return table
}()

// plainRune returns what stands for r, or -1 to drop it.
func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf && plainBytes[r]:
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
