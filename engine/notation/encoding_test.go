package notation

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestNewReader(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "",
		"\x00\x01\x02":               "\x00\x01\x02",
		"Q":                          "Q",
		"\xef\xbb\xbf♛ 1":            "♛ 1",
		"\xff\xfe\x5b\x26 \x001\x00": "♛ 1",
		"\xfe\xff\x26\x5b\x00 \x001": "♛ 1",
		"2\x00 \x004\x00":            "2 4",
		"\x002\x00 \x004":            "2 4",
		"\xbd\xe2 2 4":               "\xbd\xe2 2 4",
	} {
		for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if got, err := io.ReadAll(NewTextReader(r)); err != nil || string(got) != want {
				t.Errorf("%q gives %q (error %v), want %q", input, got, err, want)
			}
		}
	}
}
