package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"queens/ui/internal/text"
)

// parse sets the flags from args and returns the FILE among them, if any.
// Unlike FlagSet.Parse it reads flags after the file too, and its errors spell
// a flag as the help does.
func parse(flags *flag.FlagSet, args []string, takesFile bool) (file string, err error) {
	var others []string
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			others, args = append(others, args...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			others = append(others, arg)
		default:
			if args, err = setFlag(flags, arg, args); err != nil {
				return "", err
			}
		}
	}
	if takesFile && len(others) > 0 {
		file, others = others[0], others[1:]
	}
	if len(others) > 0 {
		return "", fmt.Errorf("unexpected argument %q; see '%s --help'", others[0], flags.Name())
	}
	return file, nil
}

// setFlag sets the flag arg, taking its value from rest if need be, and
// returns the arguments that remain.
func setFlag(flags *flag.FlagSet, arg string, rest []string) ([]string, error) {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	f := flags.Lookup(name)
	switch {
	case f == nil && (name == "help" || name == "h"):
		return nil, flag.ErrHelp
	case f == nil:
		return nil, fmt.Errorf("unknown flag %s; see '%s --help'", arg, flags.Name())
	case hasValue:
	case isSwitch(f):
		value = "true"
	case len(rest) == 0:
		return nil, fmt.Errorf("%s needs a value", spell(name))
	default:
		value, rest = rest[0], rest[1:]
	}
	if err := flags.Set(name, value); err != nil {
		return nil, fmt.Errorf("%s %q: %w", spell(name), value, err)
	}
	return rest, nil
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

// spell writes a flag's name with one dash or two.
func spell(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// numberFlag declares a flag for a whole number from least to most. Its value
// is 0 until it is given. As with every flag, a word of usage in `backquotes`
// names the value in the help.
func numberFlag[T int | uint64](flags *flag.FlagSet, name string, least, most T, usage string) *T {
	value := new(T)
	flags.Func(name, usage, func(given string) error {
		number, err := strconv.ParseUint(given, 10, 64)
		if err != nil || number < uint64(least) || number > uint64(most) {
			return fmt.Errorf("must be a whole number from %s to %s", text.Number(least), text.Number(most))
		}
		*value = T(number)
		return nil
	})
	return value
}

// choiceFlag declares a flag that takes one of the choices, and appends them
// to its usage. Its value is "" until it is given.
func choiceFlag[T ~string](flags *flag.FlagSet, name string, choices []T, usage string) *T {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	value, listed := new(T), strings.Join(names, ", ")
	flags.Func(name, usage+": "+listed, func(given string) error {
		if !slices.Contains(names, given) {
			return errors.New("must be one of " + listed)
		}
		*value = T(given)
		return nil
	})
	return value
}
