package progress

import (
	"time"

	"queens/engine/puzzle"
)

// A Day is a date, counted from 1 January 1970. It has no time zone.
type Day int

const secondsInADay = 24 * 60 * 60

// DayAt returns the date that a moment has in its own time zone.
func DayAt(moment time.Time) Day {
	year, month, date := moment.Date()
	return Day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / secondsInADay)
}

// DayOf returns the day whose puzzle this is, if it is a daily one.
func DayOf(spec puzzle.Spec) (Day, bool) {
	seed := int(spec.Seed)
	day := DayAt(time.Date(seed/10_000, time.Month(seed/100%100), seed%100, 0, 0, 0, 0, time.UTC))
	return day, day > 0 && day.Puzzle() == spec
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsInADay, 0).UTC() }

// Puzzle returns the day's puzzle.
func (d Day) Puzzle() puzzle.Spec { return puzzle.OfDay(d.Time()) }

// IsLate reports whether a puzzle that is solved today was an earlier day's. One
// that has been open since its own day is still in time just past midnight.
func IsLate(spec puzzle.Spec, opened, today Day) bool {
	day, isDaily := DayOf(spec)
	return isDaily && today > day && (opened > day || today > day+1)
}

// Run returns how many days in a row were solved in time. It is unbroken while
// today's is still to be solved. For one who has travelled west it may end tomorrow.
func (r Records) Run(today Day) (days int) {
	isKept := func(day Day) bool {
		attempt := r.Of(day.Puzzle())
		return attempt.Outcome == Solved && !attempt.IsLate
	}
	last := today + 1
	for last >= today && !isKept(last) {
		last--
	}
	for isKept(last - Day(days)) {
		days++
	}
	return days
}
