package notation

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"
	"strings"
)

// A Printout is an input whose boards have been found, with their numbers still as printed.
type Printout struct {
	options Options
	queen   rune // from the options, or noMark
	text    string
	drafts  []draft
	choices []Choice
	// members are those of a JSON object that gave no board, such as "count": 92.
	members        []InputLine
	isAllUsed      bool // no line is passed over, but for those members
	headerLine     int  // of a table
	allowsPastEdge bool
}

// Read detects the form of the input, and calls each for every board. It holds the input in memory.
// Bad input gives an *Error before any board. An error from r, ctx or each is returned as it is.
func Read(ctx context.Context, r io.Reader, opts Options, each func(Entry) error) (Report, error) {
	printout, err := Parse(ctx, r, opts)
	if err != nil {
		return Report{}, err
	}
	entries, err := printout.Boards()
	for i := 0; i < len(entries) && err == nil; i++ {
		err = cmp.Or(ctx.Err(), each(entries[i]))
	}
	return printout.Report(), err
}

// Parse is the first half of Read, and Printout.Boards is the second.
func Parse(ctx context.Context, r io.Reader, opts Options) (*Printout, error) {
	p := &Printout{options: opts}
	if opts.Queen != "" {
		if p.queen = markOf(newToken(Plain(opts.Queen)), false); p.queen == noMark {
			return nil, &Error{Cause: CauseNoMark, Text: excerpt(opts.Queen)}
		}
	}
	var err error
	if p.text, err = load(ctx, r); err != nil {
		return nil, err
	}
	// Growing a long list of drafts would cost more than reading them. Unused room is never touched.
	p.drafts = make([]draft, 0, min(strings.Count(p.text, "\n")+1, 1<<19))
	if err := p.findDrafts(ctx); err != nil {
		return nil, err
	}
	p.refuseWordsForEntries()
	p.dropHeaders()
	p.dropDoubtful()
	p.dropSerials()
	return p, p.refuseSourceCode()
}

// findDrafts tries the formats that announce themselves, and then reads line by line.
func (p *Printout) findDrafts(ctx context.Context) error {
	if p.isAllUsed = p.readWritten(); p.isAllUsed {
		return p.checkProgress(ctx)
	}
	p.drafts, p.choices = p.drafts[:0], nil
	switch {
	case strings.Contains(p.head(), "<svg"):
		return &Error{Cause: CausePicture}
	case firstStatement.MatchString(p.head()):
		return p.readParameters()
	case namedValue.MatchString(p.head()) && json.Valid([]byte(p.text)):
		return p.readJSON(ctx)
	}
	if start, header := findTable(p.text); header != nil {
		return p.readTable(ctx, start, header)
	}
	if err := p.refuseUnfinished(); err != nil {
		return err
	}
	return p.readPrinted(ctx, p.text, 1)
}

// checkProgress returns a reason to stop reading, if there is one.
func (p *Printout) checkProgress(ctx context.Context) error {
	if len(p.drafts) > maxBoards {
		return &Error{Cause: CauseTooMany, Want: maxBoards}
	}
	return ctx.Err()
}

// head is as much of the input as it takes to tell what it is.
func (p *Printout) head() string { return p.text[:min(len(p.text), 4096)] }

func (p *Printout) choose(choice Choice) {
	if choice.Kind != "" && !slices.Contains(p.choices, choice) {
		p.choices = append(p.choices, choice)
	}
}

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

// A ChoiceKind says what a Choice was about. Its value names the text that tells of it.
type ChoiceKind string

// Lists that count from 1 and have no 0 involve no choice.
const (
	ChoseBaseZero       ChoiceKind = "baseZero"
	ChoseBaseOne        ChoiceKind = "baseOne" // and 0 is an empty row
	ChoseBothBases      ChoiceKind = "bothBases"
	ChoseSize           ChoiceKind = "size"           // squares were put on a board of Size
	ChoseNumbering      ChoiceKind = "numbering"      // the first number of each list is its serial number
	ChoseMark           ChoiceKind = "mark"           // Mark is a grid's queen
	ChoseNumberedQueens ChoiceKind = "numberedQueens" // the numbers 1 to N in a grid are its queens
	ChoseRowFirst       ChoiceKind = "rowFirst"       // a pair gives the row, and then the column
	ChoseOneBoard       ChoiceKind = "oneBoard"       // a list and its grid beside it are one board
	ChoseBlocked        ChoiceKind = "blocked"        // a grid's N marks are blocked squares, and not its queens
	ChoseBoardsOnly     ChoiceKind = "boardsOnly"     // the numbers under the JSON key Mark are no board
)
