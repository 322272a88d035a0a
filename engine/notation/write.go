package notation

import (
	"io"
	"math/bits"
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

// largestSize has the limits of the formats that write squares, not numbers.
var largestSize = map[Format]int{Squares: 26, FEN: engine.MaxSize, Grid: engine.MaxSize, JSON: engine.MaxSize}

// A Writer writes a series of boards in one format. Each board is one Write,
// so give it a buffered destination for many. A board that the format cannot
// hold gives an *Error and writes nothing.
type Writer struct {
	w      io.Writer
	format Format
	size   int    // of the last board, or 0
	text   []byte // a buffer
}

// NewWriter returns a Writer to w. Close it to finish the text.
func NewWriter(w io.Writer, f Format) *Writer { return &Writer{w: w, format: f} }

// WriteBoard writes b.
func (w *Writer) WriteBoard(b *engine.Board) error {
	isGrid, text := w.format == Grid || w.format == JSON, w.text[:0]
	switch {
	case !isGrid && b.Blocked != engine.Squares{}:
		return w.refuse(CauseCannotHoldBlocked, Grid)
	case w.format == List, w.format == CSV:
		if placement, ok := b.Placement(); ok {
			return w.WritePlacement(placement)
		}
		return w.refuse(CauseCannotHoldRow, Grid)
	case b.Size > largestSize[w.format]:
		return w.refuse(CauseTooLarge, FEN)
	case !isGrid && b.IsBare() && (w.format == Squares || b.Size == 1): // "1" is the list with a queen
		return w.refuse(CauseCannotHoldEmpty, Grid)
	case w.format == Squares:
		text = appendSquares(text, b)
	case w.format == FEN:
		text = appendFEN(text, b)
	case w.format == Grid:
		text = append(appendRows(append(text, w.opening("", "\n")...), b, "\n"), '\n')
	default:
		text = append(appendRows(append(text, w.opening(`[["`, ",\n [\"")...), b, `","`), `"]`...)
	}
	return w.write(text, b.Size)
}

// WritePlacement writes p. Only List and CSV hold sizes above engine.MaxSize.
func (w *Writer) WritePlacement(p engine.Placement) error {
	text := w.text[:0]
	switch {
	case w.format == List:
		return w.write(appendList(text, p, ' '), len(p))
	case w.format != CSV && len(p) > engine.MaxSize:
		return w.refuse(CauseTooLarge, List)
	case w.format != CSV:
		return w.WriteBoard(new(p.Board()))
	case w.size == 0:
		for row := range p {
			text = append(appendNumber(append(text, "row"...), row+1), ',')
		}
		text = endLine(text)
	case w.size != len(p):
		return w.refuse(CauseCannotMixSizes, List)
	}
	return w.write(appendList(text, p, ','), len(p))
}

// Close writes what ends the format. It leaves the destination open.
func (w *Writer) Close() error {
	if w.format != JSON {
		return nil
	}
	return w.write([]byte(w.opening("[]\n", "]\n")), w.size)
}

// opening chooses by whether a board has been written.
func (w *Writer) opening(first, later string) string {
	if w.size == 0 {
		return first
	}
	return later
}

func (w *Writer) write(text []byte, size int) error {
	w.text, w.size = text, size
	_, err := w.w.Write(text)
	return err
}

func (w *Writer) refuse(cause Cause, instead Format) error {
	return &Error{Cause: cause, Format: w.format, Instead: instead, Want: largestSize[w.format]}
}

func appendNumber(text []byte, number int) []byte { return strconv.AppendInt(text, int64(number), 10) }

// endLine turns the separator after the last item into the end of the line.
func endLine(text []byte) []byte { return append(text[:max(len(text)-1, 0)], '\n') }

func appendList(text []byte, p engine.Placement, separator byte) []byte {
	for _, col := range p {
		if col == engine.NoQueen {
			text = append(text, '-', separator)
		} else {
			text = append(appendNumber(text, int(col)+1), separator)
		}
	}
	return endLine(text)
}

func appendSquares(text []byte, b *engine.Board) []byte {
	for col := range b.Size {
		for rank := 1; rank <= b.Size; rank++ {
			if b.Queens[b.Size-rank]>>col&1 != 0 {
				text = append(appendNumber(append(text, byte('a'+col)), rank), ' ')
			}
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
