package judge

import (
	"context"
	"slices"

	"queens/engine"
	"queens/engine/count"
)

// An Answer is the kind of whole and right answer that some boards are. The later, the more it shows.
type Answer int

// Anything but NoAnswer passes check, and only the last two pass with --all.
const (
	NoAnswer Answer = iota // wrong boards, repeats, missing solutions or a wrong total
	OneSolution
	SomeAndTotal // some different solutions, and a line with the true total
	EachPattern  // one solution of each pattern
	NoneExists   // no board, at a size that has no solution
	EverySolution
)

// IsRight reports whether the boards are a whole and right answer.
func (a Answer) IsRight() bool { return a != NoAnswer }

// IsComplete reports whether they are every solution, once each.
func (a Answer) IsComplete() bool { return a >= NoneExists }

// A SizeSummary is the outcome for the boards of one size.
type SizeSummary struct {
	Size, Boards, Solutions int
	// Total is the number of solutions. Above size 14 only a published one is known.
	Total        int
	IsTotalKnown bool
	Answer       Answer

	// problem has the blocked squares that all the boards share, if they have the same.
	problem engine.Board
}

// Missing is the number of solutions that no board gave, if Total is known.
func (s SizeSummary) Missing() int { return s.Total - s.Solutions }

// judgeSize adds to the counts of one size its total, and what kind of answer its boards are.
func (a *Audit) judgeSize(ctx context.Context, s SizeSummary) (SizeSummary, error) {
	total, isKnown := count.Published(s.Size)
	isBare := s.problem.IsBare()
	s.IsTotalKnown = isKnown && isBare
	if s.Size <= maxListedSize && (s.Boards > 1 || !isBare) {
		var err error
		if total, err = count.Run(ctx, count.Job{Board: s.problem}, nil); err != nil {
			return s, err
		}
		s.IsTotalKnown = true
	}
	if s.IsTotalKnown {
		s.Total = int(total)
	}
	s.Answer = a.answerOf(s)
	return s, nil
}

func (a *Audit) answerOf(s SizeSummary) Answer {
	switch {
	case s.Solutions < s.Boards:
		return NoAnswer
	case s.Boards == 0:
		return NoneExists
	case s.IsTotalKnown && s.Missing() == 0:
		return EverySolution
	case s.Boards == 1:
		return OneSolution
	case !s.IsTotalKnown:
		return NoAnswer
	case a.hasEachPatternOnce(s):
		return EachPattern
	case a.statesTotal(s.Size, s.Total):
		return SomeAndTotal
	}
	return NoAnswer
}

// hasEachPatternOnce reports whether the boards of a size, all of them solutions,
// give every solution just once when turned and reflected.
func (a *Audit) hasEachPatternOnce(s SizeSummary) bool {
	if int(engine.SymmetryCount)*s.Solutions < s.Total {
		return false
	}
	patterns, forms := map[string]bool{}, 0
	for _, entry := range a.entries {
		if entry.Size() != s.Size {
			continue
		}
		class := s.problem.Class(placementOf(entry))
		if len(class) == 0 || patterns[keyOf(class[0])] {
			return false
		}
		patterns[keyOf(class[0])] = true
		forms += len(class)
	}
	return forms == s.Total
}

// leastAnswer is the answer of several sizes together.
func leastAnswer(sizes []SizeSummary) Answer {
	if len(sizes) == 0 {
		return NoAnswer
	}
	return slices.MinFunc(sizes, func(a, b SizeSummary) int { return int(a.Answer - b.Answer) }).Answer
}
