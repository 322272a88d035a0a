package notation

import (
	"cmp"
	"context"
	"io"
	"slices"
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
}

// A Choice is a reading that Read settled on, and that the user should hear of.
type Choice struct {
	Kind ChoiceKind
	Size int    // for ChoseSize
	Mark string // for ChoseMark; empty if it cannot be shown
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
)

// Read detects the form of the input, calls each for every board in turn, and
// returns the choices that it made. Input that is malformed, ambiguous, past a
// limit or without a board gives an *Error, possibly after some boards. An
// error from r, ctx or each is returned as it is.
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
	Line
	Count int
}

// A Line is a line of the input, shortened if it is long.
type Line struct {
	Number int
	Text   string
}

// ReadAndReport is Read with a fuller report.
func ReadAndReport(ctx context.Context, r io.Reader, opts Options, each func(Entry) error) (Report, error) {
	text, err := load(ctx, r)
	if err != nil {
		return Report{}, err
	}
	reading := reader{ctx: ctx, text: text, options: opts, each: each, lines: lineWalker{rest: text}, kindOf: map[string]int{}}
	if seems := reading.contentInPlaceOfBoards(); seems != 0 {
		return Report{}, &Error{Cause: CauseNoBoard, Seems: seems}
	}
	err = scan(ctx, text, reading.take)
	if err == nil {
		err = reading.passOverUntil(nil)
	}
	if !reading.hasBoard && ctx.Err() == nil {
		err = reading.whyNoBoard(err)
	}
	if err != nil {
		return Report{}, err
	}
	return reading.report, nil
}

// A reader turns sightings into entries.
type reader struct {
	ctx      context.Context
	text     string
	options  Options
	each     func(Entry) error
	report   Report
	surveyed *survey

	kindOf   map[string]int // the index in report.Kinds, by shape
	lines    lineWalker
	last     neighbour // the last board, or what was refused as one
	hasBoard bool
}

// survey costs a second scan, so it waits for the first sighting that needs it.
func (r *reader) survey() *survey {
	if r.surveyed == nil {
		r.surveyed = takeSurvey(r.ctx, r.text)
	}
	return r.surveyed
}

func (r *reader) choose(choice Choice) {
	if !slices.Contains(r.report.Choices, choice) {
		r.report.Choices = append(r.report.Choices, choice)
	}
}

// take hands the sighting on, if it is a board.
func (r *reader) take(found *sighting) error {
	if found.certainty != certain && !r.survey().isBoard(found) {
		return nil
	}
	before := r.last
	if err := r.passOverUntil(found); err != nil {
		return err
	}
	entry, err := r.entry(found)
	if err != nil {
		// A bad entry here or just below tells more than what the board lacks.
		return cmp.Or(r.last.compare(r.lines.goTo(found.lastLine+1)), err)
	}
	r.hasBoard = true
	if r.last.entry = entry; before.isShownAgainBy(&r.last) {
		r.last.entry = Entry{} // a third showing is a repeat
		r.choose(Choice{Kind: ChoseOneBoard})
		return nil
	}
	return r.each(entry)
}

func (r *reader) entry(found *sighting) (entry Entry, err error) {
	switch entry = found.entry; {
	case found.form == listForm, found.form == digitsForm:
		entry, err = r.listEntry(found)
	case found.form == pairsForm:
		entry, err = r.pairsEntry(found)
	case found.form == squaresForm:
		entry, err = r.squaresEntry(found)
	case found.mark == numbered:
		r.choose(Choice{Kind: ChoseNumberedQueens})
	case found.mark != readable(found.mark):
		r.choose(Choice{Kind: ChoseMark})
	case found.mark != "":
		r.choose(Choice{Kind: ChoseMark, Mark: found.mark})
	}
	switch want := r.options.Size; {
	case r.surveyed != nil && r.surveyed.failure != nil && r.ctx.Err() != nil:
		err = r.ctx.Err() // half a survey settles nothing
	case err == nil && want != 0 && entry.Size() != want:
		err = &Error{Line: found.line, Cause: CauseWrongSize, Got: entry.Size(), Want: want}
	}
	return entry, err
}
