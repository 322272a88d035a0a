package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var joinedSize = regexp.MustCompile(`^-n([0-9]+)$`)

// respell lets any flag have one dash or two, as in "-format fen" and "--n 4".
// It gives each flag its long name, and moves the other arguments behind "--",
// where cobra takes none for a command.
func respell(cmd *cobra.Command, args []string) []string {
	var flags, others []string
	for i := 0; i < len(args); i++ {
		arg := joinedSize.ReplaceAllString(args[i], "-n=$1")
		if arg == "--" {
			others = append(others, args[i+1:]...)
			break
		}
		if arg == "-" || !strings.HasPrefix(arg, "-") {
			others = append(others, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		switch flag := findFlag(cmd, name); {
		case name == "help" || name == "h":
			return append(flags, "--help")
		case flag == nil:
			return append(flags, "--"+name+"=") // refused as one word: -output is not -o utput
		case hasValue:
			flags = append(flags, "--"+flag.Name+"="+value)
		case flag.NoOptDefVal != "": // a switch
			flags = append(flags, "--"+flag.Name)
		case i == len(args)-1:
			return append(flags, "--"+flag.Name) // refused for lack of a value
		default:
			i++
			flags = append(flags, "--"+flag.Name+"="+args[i])
		}
	}
	return append(append(flags, "--"), others...)
}

func findFlag(cmd *cobra.Command, name string) *pflag.Flag {
	if len(name) == 1 {
		return cmd.Flags().ShorthandLookup(name)
	}
	return cmd.Flags().Lookup(name)
}

// spell writes a flag's name as the usage lines do.
func spell(name, shorthand string) string {
	switch {
	case shorthand != "":
		return "-" + shorthand
	case len(name) == 1:
		return "-" + name
	}
	return "--" + name
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag, cause := invalid.GetFlag(), invalid.Unwrap()
		if flag.NoOptDefVal != "" {
			cause = errors.New("must be true or false")
		}
		return fmt.Errorf("%s %q: %w", spell(flag.Name, flag.Shorthand), invalid.GetValue(), cause)
	}
	if lacking, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		flag := lacking.GetFlag()
		return fmt.Errorf("%s needs a value", spell(flag.Name, flag.Shorthand))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := unknown.GetSpecifiedName()
		var known []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		if meant := suggest("--"+name, known); meant != "" && len(name) > 2 {
			return fmt.Errorf("unknown flag --%s; did you mean %s?", name, meant)
		}
		return fmt.Errorf("unknown flag %s; %s", spell(name, ""), seeHelp(cmd))
	}
	return fmt.Errorf("%w; %s", err, seeHelp(cmd))
}

// suggest names the known words that typed may be a slip for, or returns "".
func suggest(typed string, known []string) string {
	// Cobra lends its measure of likeness only through commands.
	words := &cobra.Command{SuggestionsMinimumDistance: 2}
	for _, word := range known {
		words.AddCommand(&cobra.Command{Use: word, Run: func(*cobra.Command, []string) {}})
	}
	return strings.Join(words.SuggestionsFor(typed), " or ")
}

func seeHelp(cmd *cobra.Command) string { return fmt.Sprintf("see '%s --help'", cmd.CommandPath()) }
