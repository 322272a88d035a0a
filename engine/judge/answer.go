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
}

// Missing is the number of solutions that no board gave, if Total is known.
func (s SizeSummary) Missing() int { return s.Total - s.Solutions }

// A sizeTally counts the boards of one size.
type sizeTally struct {
	// problem has the blocked squares that all of them share, if they have the same.
	problem           engine.Board
	boards, solutions int
}

// judgeSize says what kind of answer the boards of one size are.
func (a *Audit) judgeSize(ctx context.Context, tally *sizeTally) (SizeSummary, error) {
	s := SizeSummary{Size: tally.problem.Size, Boards: tally.boards, Solutions: tally.solutions}
	total, isKnown := count.Published(s.Size)
	isBare := tally.problem.IsBare()
	s.IsTotalKnown = isKnown && isBare
	if s.Size <= maxListedSize && (s.Boards > 1 || !isBare) {
		var err error
		if total, err = count.Run(ctx, count.Job{Board: tally.problem}, nil); err != nil {
			return s, err
		}
		s.IsTotalKnown = true
	}
	if s.IsTotalKnown {
		s.Total = int(total)
	}
	s.Answer = a.answerOf(s, &tally.problem)
	return s, nil
}

func (a *Audit) answerOf(s SizeSummary, problem *engine.Board) Answer {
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
	case a.hasEachPatternOnce(s, problem):
		return EachPattern
	case a.statesTotal(s.Size, s.Total):
		return SomeAndTotal
	}
	return NoAnswer
}

// hasEachPatternOnce reports whether the solutions, turned and reflected, give every solution just once.
func (a *Audit) hasEachPatternOnce(s SizeSummary, problem *engine.Board) bool {
	if int(engine.SymmetryCount)*s.Solutions < s.Total {
		return false
	}
	patterns, forms := solutionSet{}, 0
	for solution := range a.solutions.all() {
		if len(solution) != s.Size {
			continue
		}
		class := problem.Class(solution)
		if len(class) == 0 || patterns.has(class[0]) {
			return false
		}
		patterns.add(class[0])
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
