package text

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/big"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unicode"
	"unicode/utf8"
)

// Sentences joins two sentences, either of which may be empty.
func (c Catalog) Sentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return c.Get("sentences", first, second)
}

// Format names a format of file.
func (c Catalog) Format(name string) string { return c.Get("format." + Key(name)) }

// Clock writes seconds as a stopwatch does.
func Clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Roughly writes a wait in the largest unit of which it has at least two.
func (c Catalog) Roughly(wait time.Duration) string {
	const day = 24 * time.Hour
	in := func(key Key, unit time.Duration) string {
		return c.Get(key, int64(math.Ceil(float64(wait)/float64(unit))))
	}
	switch {
	case wait >= 2*365*day:
		return in("time.years", 365*day)
	case wait >= 2*day:
		return in("time.days", day)
	case wait >= 2*time.Hour:
		return in("time.hours", time.Hour)
	case wait >= 2*time.Minute:
		return in("time.minutes", time.Minute)
	}
	return in("time.seconds", time.Second)
}

// Measured writes a measured time to three digits.
func Measured(took time.Duration) string {
	value, unit := float64(took)/1e3, "µs"
	for _, larger := range []string{"ms", "s"} {
		if value >= 999.5 {
			value, unit = value/1000, larger
		}
	}
	return fmt.Sprintf("%.3g %s", value, unit)
}

// Share writes a part of a whole in per cent. Only all is 100%, and only none 0%.
func Share(part, whole int64) string {
	percent := 100 * float64(part) / float64(whole)
	if 0 < part && part < whole {
		percent = min(max(percent, 0.1), 99.9)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", percent), ".0") + "%"
}

// Capital begins a sentence as the language does.
func (c Catalog) Capital(sentence string) string {
	if c.Language != English {
		return sentence // names from the code keep their small letter
	}
	first, width := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[width:]
}

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// PowerOfTen writes 10 with an exponent.
func PowerOfTen(exponent int) string { return "10" + superscripts.Replace(strconv.Itoa(exponent)) }

// Large writes a number in full up to a thousand billion, and then to two digits.
func (c Catalog) Large(number *big.Int) string {
	if number.IsInt64() && number.Int64() < 1e12 {
		return c.Number(number.Int64())
	}
	digits, power, _ := strings.Cut(fmt.Sprintf("%.1e", new(big.Float).SetInt(number)), "e")
	exponent, _ := strconv.Atoi(power) // fmt wrote it
	return digits + " × " + PowerOfTen(exponent)
}

// nameAt picks from a text that is names with spaces between them.
func (c Catalog) nameAt(key Key, index int) string {
	if names := strings.Fields(c.Get(key)); index < len(names) {
		return names[index]
	}
	return Catalog{Language: English}.nameAt(key, index)
}

// Weekday returns the short name of a date's day.
func (c Catalog) Weekday(date time.Time) string {
	return c.nameAt("date.short-days", int(date.Weekday()))
}

// Month names a date's month and year.
func (c Catalog) Month(date time.Time) string {
	return c.Get("date.month", c.nameAt("date.months", int(date.Month())-1), strconv.Itoa(date.Year()))
}

// Date writes a date with its weekday.
func (c Catalog) Date(date time.Time, withYear bool) string {
	month := c.nameAt("date.months", int(date.Month())-1)
	if withYear {
		month = c.Month(date)
	}
	return c.Get("date.whole", c.nameAt("date.days", int(date.Weekday())), date.Day(), month)
}

// FileError explains why a file could not be used. Any other error speaks for itself.
func (c Catalog) FileError(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return c.Get("read.inFile", failure.Path, c.Explain(failure.Err, fileCauses))
	}
	return err.Error()
}

var fileCauses = map[error]Key{
	fs.ErrNotExist: "read.file.missing", fs.ErrPermission: "read.file.forbidden",
	syscall.EISDIR: "read.file.folder", syscall.ENOSPC: "read.file.diskFull", syscall.EROFS: "read.file.readOnly",
}

// Explain gives the text that keys has for err, or for the error that it wraps. Any other error speaks for itself.
func (c Catalog) Explain(err error, keys map[error]Key) string {
	for known, key := range keys {
		if errors.Is(err, known) {
			return c.Get(key)
		}
	}
	return err.Error()
}
