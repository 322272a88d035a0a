package notation

import (
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strconv"

	"queens/engine"
)

// A Format is a way to write boards.
type Format string

// The formats, each with the first solution for N=4.
const (
	List    Format = "list"    // 2 4 1 3
	Squares Format = "squares" // a2 b4 c1 d3
	FEN     Format = "fen"     // 1Q2/3Q/Q3/2Q1
	Grid    Format = "grid"    // .Q.. and three more lines
	JSON    Format = "json"    // [[".Q..","...Q","Q...","..Q."]]
	CSV     Format = "csv"     // row1,row2,row3,row4 and then 2,4,1,3
)

// Formats lists the formats, the default first.
func Formats() []Format { return []Format{List, Squares, FEN, Grid, JSON, CSV} }

// A Writer writes a series of boards in one format. Each board is one Write,
// so give it a buffered destination for many. A board that the format cannot
// hold gives an *Error and writes nothing.
type Writer struct {
	w       io.Writer
	format  Format
	written int
	size    int // of the last board

	// Buffers, so that a board costs no allocation.
	text      []byte
	placement engine.Placement
	board     engine.Board
}

// NewWriter returns a Writer to w. Close it to finish the text.
func NewWriter(w io.Writer, f Format) *Writer { return &Writer{w: w, format: f} }

// WriteBoard writes b.
func (w *Writer) WriteBoard(b *engine.Board) error {
	if hasBlocked(b) && w.format != Grid && w.format != JSON {
		return w.refuse(CauseCannotHoldBlocked, Grid, 0)
	}
	text := w.text[:0]
	switch w.format {
	case List, CSV:
		var ok bool
		if w.placement, ok = appendPlacement(w.placement[:0], b); !ok {
			return w.refuse(CauseCannotHoldRow, Grid, 0)
		}
		return w.WritePlacement(w.placement)
	case Squares:
		if b.Size > w.maxSize() {
			return w.refuse(CauseCannotHoldSize, FEN, w.maxSize())
		}
		if text = appendSquares(text, b); len(text) == 0 {
			return w.refuse(CauseCannotHoldEmpty, Grid, 0)
		}
	case FEN:
		if b.Size == 1 && b.Queens[0] == 0 { // "1" is the list with a queen
			return w.refuse(CauseCannotHoldEmpty, Grid, 0)
		}
		text = appendFEN(text, b)
	case Grid:
		if w.written > 0 {
			text = append(text, '\n')
		}
		text = append(appendRows(text, b, "\n"), '\n')
	case JSON:
		text = append(text, w.jsonOpening()...)
		text = append(appendRows(text, b, `","`), `"]`...)
	default:
		return fmt.Errorf("unknown format %q", w.format)
	}
	return w.write(text, b.Size)
}

// WritePlacement writes p. Only List and CSV hold sizes above engine.MaxSize.
func (w *Writer) WritePlacement(p engine.Placement) error {
	text := w.text[:0]
	switch {
	case w.format == List:
		text = appendList(text, p, ' ')
	case w.format == CSV && w.written == 0:
		text = appendList(appendHeader(text, len(p)), p, ',')
	case w.format == CSV && len(p) != w.size:
		return w.refuse(CauseCannotMixSizes, List, 0)
	case w.format == CSV:
		text = appendList(text, p, ',')
	case len(p) > engine.MaxSize:
		return w.refuse(CauseCannotHoldSize, List, w.maxSize())
	default:
		w.board = p.Board()
		return w.WriteBoard(&w.board)
	}
	return w.write(text, len(p))
}

// Close writes what ends the format. It leaves the destination open.
func (w *Writer) Close() error {
	if w.format != JSON {
		return nil
	}
	ending := "]\n"
	if w.written == 0 {
		ending = "[]\n"
	}
	_, err := io.WriteString(w.w, ending)
	return err
}

func (w *Writer) jsonOpening() string {
	if w.written == 0 {
		return `[["`
	}
	return ",\n [\""
}

// maxSize is the limit of a format that writes squares, not numbers.
func (w *Writer) maxSize() int {
	if w.format == Squares {
		return 'z' - 'a' + 1
	}
	return engine.MaxSize
}

func (w *Writer) write(text []byte, size int) error {
	w.text, w.size = text, size
	w.written++
	_, err := w.w.Write(text)
	return err
}

func (w *Writer) refuse(cause Cause, instead Format, limit int) error {
	return &Error{Cause: cause, Format: w.format, Instead: instead, Want: limit}
}

func appendNumber(text []byte, number int) []byte {
	if number < 10 {
		return append(text, byte('0'+number))
	}
	return strconv.AppendInt(text, int64(number), 10)
}

// endLine turns the separator after the last item into the end of the line.
func endLine(text []byte) []byte {
	if len(text) > 0 {
		text[len(text)-1] = '\n'
	}
	return text
}

func appendList(text []byte, p engine.Placement, separator byte) []byte {
	text = slices.Grow(text, len(p)*(bits.Len(uint(len(p)))*3/10+2)) // a bit is 0.3 digits
	for _, col := range p {
		if col == engine.NoQueen {
			text = append(text, '-', separator)
		} else {
			text = append(appendNumber(text, int(col)+1), separator)
		}
	}
	return endLine(text)
}

func appendHeader(text []byte, size int) []byte {
	for row := range size {
		text = append(appendNumber(append(text, "row"...), row+1), ',')
	}
	return endLine(text)
}

func appendSquares(text []byte, b *engine.Board) []byte {
	var ranks [engine.MaxSize]uint64 // for each file, bit r for rank r+1
	for row, cols := range b.Queens[:b.Size] {
		for ; cols != 0; cols &= cols - 1 {
			ranks[bits.TrailingZeros64(cols)] |= 1 << (b.Size - 1 - row)
		}
	}
	for file, set := range ranks[:b.Size] {
		for ; set != 0; set &= set - 1 {
			text = append(appendNumber(append(text, byte('a'+file)), bits.TrailingZeros64(set)+1), ' ')
		}
	}
	return endLine(text)
}

func appendFEN(text []byte, b *engine.Board) []byte {
	for _, cols := range b.Queens[:b.Size] {
		for col := 0; col < b.Size; {
			if run := min(bits.TrailingZeros64(cols>>col), b.Size-col); run > 0 {
				text, col = appendNumber(text, run), col+run
			} else {
				text, col = append(text, 'Q'), col+1
			}
		}
		text = append(text, '/')
	}
	return endLine(text)
}

func appendRows(text []byte, b *engine.Board, between string) []byte {
	for row := range b.Size {
		if row > 0 {
			text = append(text, between...)
		}
		queens, blocked := b.Queens[row], b.Blocked[row]
		for range b.Size {
			text = append(text, ".Q#Q"[queens&1|blocked&1<<1])
			queens, blocked = queens>>1, blocked>>1
		}
	}
	return text
}

// appendPlacement is Board.Placement into a buffer, in time that follows the
// board's size: it runs once for each of a million boards.
func appendPlacement(p engine.Placement, b *engine.Board) (engine.Placement, bool) {
	for _, cols := range b.Queens[:b.Size] {
		switch bits.OnesCount64(cols) {
		case 0:
			p = append(p, engine.NoQueen)
		case 1:
			p = append(p, engine.Column(bits.TrailingZeros64(cols)))
		default:
			return p, false
		}
	}
	return p, true
}

func hasBlocked(b *engine.Board) bool {
	return slices.ContainsFunc(b.Blocked[:b.Size], func(cols uint64) bool { return cols != 0 })
}
