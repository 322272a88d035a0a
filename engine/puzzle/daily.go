package puzzle

import "time"

// week gives each weekday its size and level. Like the seeds, it must not change.
var week = [7]Spec{
	time.Monday:    {Size: 8, Level: Easy},
	time.Tuesday:   {Size: 7, Level: Medium},
	time.Wednesday: {Size: 8, Level: Medium},
	time.Thursday:  {Size: 9, Level: Medium},
	time.Friday:    {Size: 7, Level: Hard},
	time.Saturday:  {Size: 8, Level: Hard},
	time.Sunday:    {Size: 9, Level: Hard},
}

// OfDay returns the puzzle of the date that day has in its own time zone. The
// seed is that date, as in 20270131, and the week grows harder from Monday on.
func OfDay(day time.Time) Spec {
	year, month, date := day.Date()
	spec := week[day.Weekday()]
	spec.Seed = Seed(year*10_000 + int(month)*100 + date)
	return spec
}
