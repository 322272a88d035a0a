package notation

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
)

// Read detects the form of the input, calls each for every board in turn, and
// tells how it read them. Input that is malformed, ambiguous, past a
// limit or without a board gives an *Error before any board. An error from r,
// ctx or each is returned as it is.
//
// It holds the input in memory, and takes time in proportion to it.
func Read(ctx context.Context, r io.Reader, opts Options, each func(Entry) error) (Report, error) {
	printout, err := Parse(ctx, r, opts)
	if err != nil {
		return Report{}, err
	}
	entries, err := printout.Boards()
	if err != nil {
		return Report{}, err
	}
	for _, entry := range entries {
		if err = cmp.Or(ctx.Err(), each(entry)); err != nil {
			break
		}
	}
	return printout.Report(), err
}

// A Printout is an input whose boards have been found, with their numbers still as printed.
type Printout struct {
	options Options
	text    string
	drafts  []draft
	choices []Choice
	// members are those of a JSON object that gave no board, such as "count": 92.
	members []InputLine
	// isAllUsed says that every line is part of a board, and headerLine is that of a table.
	isAllUsed  bool
	headerLine int
	// allowsPastEdge is set by AllowPastEdge.
	allowsPastEdge bool
}

// Parse is the first half of Read, and Printout.Boards is the second.
func Parse(ctx context.Context, r io.Reader, opts Options) (*Printout, error) {
	opts.Queen = Plain(opts.Queen)
	if _, isMark := queenCell(opts.Queen); !isMark && opts.Queen != "" {
		return nil, &Error{Cause: CauseNoMark, Text: excerpt(opts.Queen)}
	}
	text, err := load(ctx, r)
	if err != nil {
		return nil, err
	}
	p := &Printout{options: opts, text: text}
	// Growing a long list of drafts would cost more than reading them. Unused room is never touched.
	p.drafts = make([]draft, 0, min(strings.Count(text, "\n")+1, 1<<19))
	if err := p.findDrafts(ctx); err != nil {
		return nil, err
	}
	p.keepBoards()
	return p, p.refuseSourceCode()
}

// findDrafts tries the formats that announce themselves, and then reads line by line.
func (p *Printout) findDrafts(ctx context.Context) error {
	switch {
	case p.readWritten():
		return p.checkProgress(ctx)
	case strings.Contains(p.head(), "<svg"):
		return &Error{Cause: CauseNoBoard, Seems: Picture}
	case firstStatement.MatchString(p.head()):
		return p.readParameters(ctx)
	case isJSONObject(p.text):
		return p.readJSON(ctx)
	}
	if start, header := findTable(p.text); header != nil {
		return p.readTable(ctx, start, header)
	}
	if err := checkClosed(p.text); err != nil {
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
	if choice.Kind != 0 && !slices.Contains(p.choices, choice) {
		p.choices = append(p.choices, choice)
	}
}
