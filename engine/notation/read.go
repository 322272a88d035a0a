package notation

import (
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
	Size int // for ChoseSize
}

// A ChoiceKind says what a Choice was about.
type ChoiceKind int

// Lists that count from 1 and have no 0 involve no choice.
const (
	ChoseBaseZero  ChoiceKind = iota + 1 // columns count from 0
	ChoseBaseOne                         // columns count from 1, and 0 is an empty row
	ChoseBothBases                       // some lists count from 0, and others from 1
	ChoseSize                            // squares were put on a board of Size
	ChoseNumbering                       // the first number of each list is its serial number
)

// Read detects the form of the input, calls each for every board in turn, and
// returns the choices that it made. Input that is malformed, ambiguous, past a
// limit or without a board gives an *Error, possibly after some boards. An
// error from r, ctx or each is returned as it is.
//
// It holds the input in memory, and takes time in proportion to it.
func Read(ctx context.Context, r io.Reader, opts Options, each func(Entry) error) ([]Choice, error) {
	data, err := load(ctx, r)
	if err != nil {
		return nil, err
	}
	text, err := simplify(toUTF8(data))
	if err != nil {
		return nil, err
	}
	reading := reader{ctx: ctx, text: text, options: opts}
	boards := 0
	err = scan(ctx, text, func(found *sighting) error {
		if found.certainty != certain && !reading.survey().isBoard(found) {
			return nil
		}
		entry, err := reading.entry(found)
		if err != nil {
			return err
		}
		boards++
		return each(entry)
	})
	if err == nil && boards == 0 {
		err = &Error{Cause: CauseNoBoard}
	}
	if err != nil {
		return nil, err
	}
	return reading.choices, nil
}

// A reader turns sightings into entries.
type reader struct {
	ctx      context.Context
	text     []byte
	options  Options
	choices  []Choice
	surveyed *survey
}

// survey costs a second scan, so it waits for the first sighting that needs it.
func (r *reader) survey() *survey {
	if r.surveyed == nil {
		r.surveyed = takeSurvey(r.ctx, r.text)
	}
	return r.surveyed
}

func (r *reader) choose(choice Choice) {
	if !slices.Contains(r.choices, choice) {
		r.choices = append(r.choices, choice)
	}
}

func (r *reader) entry(found *sighting) (entry Entry, err error) {
	switch {
	case found.list != nil:
		entry, err = r.listEntry(found)
	case found.squares != nil:
		entry, err = r.squaresEntry(found)
	default:
		entry = found.entry
	}
	switch want := r.options.Size; {
	case r.surveyed != nil && r.surveyed.cancelled != nil:
		err = r.surveyed.cancelled // half a survey settles nothing
	case err == nil && want != 0 && entry.Size() != want:
		err = &Error{Line: found.line, Cause: CauseWrongSize, Got: entry.Size(), Want: want}
	}
	return entry, err
}
