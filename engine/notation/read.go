package notation

import (
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"queens/engine"
)

// A Base is the number that a list gives the first column.
type Base int

// With BaseUnknown, the lists themselves must show their base.
const (
	BaseUnknown Base = iota
	BaseZero         // -1 is an empty row
	BaseOne          // 0 is an empty row
)

// Options settle what the input leaves open. The zero value settles nothing.
type Options struct {
	// Size is the size of every board. One of another size is an error.
	Size int
	// PreferredSize is the size for squares such as b4, if they fit it.
	PreferredSize int
	Base          Base
	// Queen is the mark of the queen in grids, whose other cells are then empty.
	Queen string
}

// A Choice is a reading that Read settled on, and that the user should hear of.
type Choice struct {
	Kind ChoiceKind
	Size int    // for ChoseSize
	Mark string // for ChoseMark, ChoseBlocked and ChoseBoardsOnly; empty if it cannot be shown
}

// A ChoiceKind says what a Choice was about.
type ChoiceKind int

// Lists that count from 1 and have no 0 involve no choice.
const (
	ChoseBaseZero       ChoiceKind = iota + 1 // columns count from 0
	ChoseBaseOne                              // columns count from 1, and 0 is an empty row
	ChoseBothBases                            // some lists count from 0, and others from 1
	ChoseSize                                 // squares were put on a board of Size
	ChoseNumbering                            // the first number of each list is its serial number
	ChoseMark                                 // Mark is a grid's queen
	ChoseNumberedQueens                       // the numbers 1 to N in a grid are its queens
	ChoseRowFirst                             // a pair gives the row, and then the column
	ChoseOneBoard                             // a list and its grid beside it are one board
	ChoseBlocked                              // a grid's N marks are blocked squares, and not its queens
	ChoseBoardsOnly                           // the numbers under the JSON key Mark are no board
)

// Read detects the form of the input, calls each for every board in turn, and
// returns the choices that it made. Input that is malformed, ambiguous, past a
// limit or without a board gives an *Error, possibly after some boards. An
// error from r, ctx or each is returned as it is. After a board, an error comes
// with the choices so far.
//
// It holds the input in memory, and takes time in proportion to it.
func Read(ctx context.Context, r io.Reader, opts Options, each func(Entry) error) ([]Choice, error) {
	report, err := ReadAndReport(ctx, r, opts, each)
	return report.Choices, err
}

// A Report tells how input was read.
type Report struct {
	Choices []Choice
	// PassedOver counts the lines with a letter or a digit that are part of
	// no board. Kinds holds their first hundred kinds, so that one odd line
	// stands out among thousands of titles.
	PassedOver int
	Kinds      []LineKind
}

// A LineKind is the first of some lines that differ only in their numbers.
type LineKind struct {
	InputLine
	Count int
}

// A InputLine is a line of the input, shortened if it is long.
type InputLine struct {
	Number int
	Text   string
}

// ReadAndReport is Read with a fuller report.
func ReadAndReport(ctx context.Context, input io.Reader, opts Options, each func(Entry) error) (Report, error) {
	r := reader{ctx: ctx, options: opts, queen: unknown, each: each, kindOf: map[string]int{}}
	if err := r.prepare(input); err != nil {
		return Report{}, err
	}
	err := scan(ctx, r.text, r.queen, r.take)
	if !r.hasBoard {
		return Report{}, cmp.Or(ctx.Err(), err, r.noBoard())
	}
	if err = cmp.Or(r.release(), err); err == nil {
		r.passOver(math.MaxInt, math.MaxInt)
	}
	return r.report, err
}

// A reader turns sightings into entries.
type reader struct {
	ctx     context.Context
	options Options
	each    func(Entry) error

	text      string
	isGuessed bool // its encoding
	queen     int32
	surveyed  *survey

	held     sighting // the last board, until the next shows that it is another
	hasBoard bool

	report Report
	kindOf map[string]int // the index in report.Kinds, by shape
	line   int            // the last before unread
	unread string
}

func (r *reader) prepare(input io.Reader) error {
	if r.options.Queen != "" {
		field := cmp.Or(strings.TrimSpace(simplify(r.options.Queen)), blank)
		kind, value := classify(field)
		if r.queen = cellOfField(field, kind, value); kind == word || kind == square {
			return &Error{Cause: CauseNoMark, Text: excerpt(r.options.Queen)}
		}
	}
	text, err := load(r.ctx, input)
	if err != nil {
		return err
	}
	if r.isGuessed = !utf8.ValidString(text); r.isGuessed {
		text = toUTF8(text)
	}
	text, otherKey := withoutOtherArrays(simplify(text))
	if r.text, r.unread = text, text; otherKey != "" {
		r.choose(Choice{Kind: ChoseBoardsOnly, Mark: excerpt(otherKey)})
	}
	return r.refuseOtherContent()
}

func (r *reader) choose(choice Choice) {
	if r.isGuessed && len(choice.Mark) > 1 {
		choice.Mark = ""
	}
	if choice.Kind != 0 && !slices.Contains(r.report.Choices, choice) {
		r.report.Choices = append(r.report.Choices, choice)
	}
}

// take hands the sighting on, if it is a board.
func (r *reader) take(found *sighting) (err error) {
	if found.certainty != sure && !r.survey().admits(found) {
		return nil
	}
	next := sighting{form: found.form, line: found.line, lastLine: found.lastLine}
	if next.entry, err = r.entryOf(found); err != nil {
		return err
	}
	r.hasBoard = true
	r.passOver(found.line, found.lastLine)
	if r.held.isShownAgainBy(&next) {
		if next.form == gridForm { // which leaves no doubt what is a row
			r.held.entry.placement = next.entry.placement
		}
		r.choose(Choice{Kind: ChoseOneBoard})
		return r.release()
	}
	if err := r.release(); err != nil {
		return err
	}
	r.held = next
	return nil
}

func (r *reader) release() error {
	entry := r.held.entry
	if r.held = (sighting{}); entry.Line == 0 {
		return nil
	}
	return r.each(entry)
}

// isShownAgainBy reports whether the two are one board in two forms, by rows or
// by columns, with at most a blank line, a label and a frame between them.
func (found *sighting) isShownAgainBy(next *sighting) bool {
	a, b := found.entry.placement, next.entry.placement
	both := found.form | next.form
	hasGrid := both&gridForm != 0 && both&(anyList|pairsForm) != 0
	hasPairs := both&pairsForm != 0 && found.form != next.form
	if !hasGrid && !hasPairs || a == nil || len(a) != len(b) {
		return false
	}
	between := next.line - found.lastLine - 1
	return between <= 3 && slices.Equal(a, b) || between <= 2 && hasGrid && isTransposed(a, b)
}

func isTransposed(a, b engine.Placement) bool {
	for row, col := range a {
		if col == engine.NoQueen || int(b[col]) != row {
			return false
		}
	}
	return true
}

func (r *reader) entryOf(found *sighting) (entry Entry, err error) {
	switch entry = found.entry; found.form {
	case listForm, digitsForm:
		entry, err = r.listEntry(found)
	case pairsForm:
		entry, err = r.pairsEntry(found)
	case squaresForm:
		entry, err = r.squaresEntry(found)
	}
	r.choose(found.choice)
	switch want := r.options.Size; {
	case r.surveyed != nil && r.surveyed.failure != nil && r.ctx.Err() != nil:
		err = r.ctx.Err() // half a survey settles nothing
	case err == nil && want != 0 && entry.Size() != want:
		err = &Error{Line: found.line, Cause: CauseWrongSize, Got: entry.Size(), Want: want}
	}
	return entry, err
}
