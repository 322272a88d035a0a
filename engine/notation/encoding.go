package notation

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewTextReader returns r without its byte order mark, and as UTF-8 if it was
// UTF-16. The bytes of any other encoding pass unchanged.
func NewTextReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(&unmarked{}))
}

// unmarked decodes input that has no byte order mark. UTF-16 of that kind has
// always been read, and shows in its first bytes: every other one is zero.
type unmarked struct {
	transform.NopResetter
	decoder transform.Transformer
}

func (u *unmarked) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if u.decoder == nil && len(src) < 4 && !atEOF {
		return 0, 0, transform.ErrShortSrc
	}
	if u.decoder == nil {
		u.decoder = decoderFor(src[:min(len(src), 512)])
	}
	return u.decoder.Transform(dst, src, atEOF)
}

func decoderFor(head []byte) transform.Transformer {
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	for i, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		if zeros[i] > len(head)/8+4*zeros[1-i]+len(head)%2 {
			return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
		}
	}
	return transform.Nop
}
