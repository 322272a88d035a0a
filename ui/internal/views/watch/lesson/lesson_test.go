package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"queens/engine"
	"queens/engine/search"
	"queens/ui/internal/words/text"
)

var english = text.Catalog{Language: text.English}

var prepared = sync.OnceValues(func() ([]Lesson, error) {
	lessons, err := All()
	for i := range lessons {
		err = errors.Join(err, lessons[i].Prepare(context.Background()))
	}
	return lessons, err
})

func eachStop(t *testing.T, visit func(stop *Stop)) {
	lessons, err := prepared()
	if err != nil || len(lessons) == 0 {
		t.Fatalf("%d lessons, error %v", len(lessons), err)
	}
	for _, lesson := range lessons {
		for i := range lesson.Stops {
			visit(&lesson.Stops[i])
		}
	}
}

func TestEachLessonIsShortAndAsksTwice(t *testing.T) {
	eachStop(t, func(stop *Stop) {
		if words := len(strings.Fields(stop.Text(english, Body))); words > 45 {
			t.Errorf("%s has %d words", stop.key, words)
		}
	})
	lessons, _ := prepared()
	for _, lesson := range lessons {
		questions := slices.DeleteFunc(slices.Clone(lesson.Stops), func(s Stop) bool { return s.Ask == "" })
		if len(lesson.Stops) < 6 || len(lesson.Stops) > 12 || len(questions) < 2 {
			t.Errorf("%s has %d stops and %d questions", lesson.Name, len(lesson.Stops), len(questions))
		}
	}
}

func TestWhatDoesNotExistIsAnError(t *testing.T) {
	for name, stop := range map[string]Stop{
		"a moment past the end": {Scene: Scene{At: []Moment{"record", "record", "record"}}},
		"a misspelt moment":     {Scene: Scene{At: []Moment{"plaice"}}},
		"an earlier moment":     {PlaysFrom: []Moment{"gamble"}},
		"a figure":              {Figures: []Figure{{Of: "luck"}}},
	} {
		lesson := Lesson{Scene: Scene{Algorithm: search.Default, Size: 4}, Stops: []Stop{stop}}
		if lesson.Prepare(t.Context()) == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

// naive fills the rows from the top, and counts its tries and placements up to some solution, or to the end for 0.
func naive(size, solutions int) (tried, placed, found int) {
	var fill func(queens []int) bool
	fill = func(queens []int) (isDone bool) {
		if len(queens) == size {
			found++
			return found == solutions
		}
		for col := range size {
			if tried++; attackingPairs(append(queens, col)) == 0 {
				if placed++; fill(append(queens, col)) {
					return true
				}
			}
		}
		return false
	}
	fill(nil)
	return tried, placed, found
}

func attackingPairs[Column int | engine.Column](queens []Column) (pairs int) {
	for row, col := range queens {
		for above, other := range queens[:row] {
			if apart := int(col - other); apart == 0 || apart == row-above || apart == above-row {
				pairs++
			}
		}
	}
	return pairs
}

func TestFiguresAgreeWithANaiveSearch(t *testing.T) {
	checked := 0
	eachStop(t, func(stop *Stop) {
		for _, f := range stop.Figures {
			want := map[string]int{}
			solutions, ok := map[string]int{"[record]": 1, "[stop]": 0}[fmt.Sprint(f.At)]
			if ok && f.Algorithm == search.Default {
				want["tried"], want["placed"], want["solutions"] = naive(f.Size, solutions)
			}
			if slices.Equal(f.At, stop.At) && !f.Algorithm.Exhaustive() {
				want["pairs"] = attackingPairs(stop.Frame().Queens)
			}
			if value, ok := want[f.Of]; ok {
				if checked++; float64(value) != f.Value {
					t.Errorf("%s: %s is %v, want %d", stop.key, f.Of, f.Value, value)
				}
			}
		}
	})
	if checked < 20 {
		t.Errorf("only %d figures were checked", checked)
	}
}

// The squares were worked out from the boards, and count from 1. The best moves are those of the textbook's figure.
func TestTheRightAnswers(t *testing.T) {
	want := map[text.Key]string{
		"backtracking.first": "2,3", "backtracking.dead-end": "2,4", "backtracking.corner": "1,2",
		"four-ways.calls": "3", "four-ways.stack": "3,2", "four-ways.no-return": "12",
		"symmetry.turn": "5,7", "symmetry.mirror": "2,4", "symmetry.four-forms": "4", "symmetry.half": "1,028",
		"pruning.waste": "16", "pruning.next": "3,2", "pruning.eight": "2,056",
		"looking-ahead.count": "7", "looking-ahead.support": "3,4",
		"looking-ahead.fewest": "6,1 6,2 6,3 6,4 6,5 6,6 6,7 6,8",
		"climbing.best":        "2,1 2,3 5,2 5,8 6,1 6,3 7,2 7,8", "climbing.often": "14%",
		"heat.worse": "6", "heat.cooling": "0.476", "heat.parents": "5",
	}
	eachStop(t, func(stop *Stop) {
		var right []string
		for i, choice := range stop.Choices {
			if choice.Value == stop.Figures[0].Value {
				right = append(right, stop.ChoiceLabel(english, i))
			}
		}
		for at := 0; at < stop.Size*stop.Size && stop.Ask != "" && stop.Choices == nil; at++ {
			square := engine.Square{Row: at / stop.Size, Col: at % stop.Size}
			if stop.objection(english, square) == "" {
				right = append(right, fmt.Sprintf("%d,%d", square.Row+1, square.Col+1))
			}
		}
		if got := strings.Join(right, " "); got != want[stop.key[len("lessons."):]] {
			t.Errorf("%s takes %q", stop.key, got)
		}
	})
}
