package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// checkSpelling refuses what cobra would misread: it takes -output for "-o utput".
func checkSpelling(root *cobra.Command, args []string) error {
	cmd, _, _ := root.Find(args) // with no such command, it is the root
	if cmd != root && args[0] != cmd.Name() {
		return fmt.Errorf("the command comes before its flags: queens %s [flags]", cmd.Name())
	}
	for _, arg := range args {
		if arg == "--" || arg == cobra.ShellCompRequestCmd || arg == cobra.ShellCompNoDescRequestCmd {
			break
		}
		typed, _, _ := strings.Cut(arg, "=")
		for _, long := range longFlags(cmd) {
			if len(typed) > 2 && strings.HasPrefix(long[1:], typed) {
				return fmt.Errorf("a long flag has two dashes: write %s for %s", long, typed)
			}
		}
	}
	return nil
}

func longFlags(cmd *cobra.Command) []string {
	names := []string{"--help"}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// spell writes a flag's name as the usage lines do.
func spell(flag *pflag.Flag) string {
	if flag.Shorthand != "" {
		return "-" + flag.Shorthand
	}
	return "--" + flag.Name
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if first := cmd.Flags().Arg(0); !cmd.HasParent() && first != "" && first != "-" {
		if wrong := checkFile(cmd, first); wrong != nil {
			return wrong // or a mistyped command would be blamed on its flags
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag, cause := invalid.GetFlag(), invalid.Unwrap()
		if flag.NoOptDefVal != "" {
			cause = errors.New("must be true or false")
		}
		return fmt.Errorf("%s %q: %w", spell(flag), invalid.GetValue(), cause)
	}
	if lacking, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("%s needs a value", spell(lacking.GetFlag()))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := unknown.GetSpecifiedName()
		switch meant := suggest("--"+name, longFlags(cmd)); {
		case unknown.GetSpecifiedShortnames() != "":
			return fmt.Errorf("unknown flag -%s; %s", unknown.GetSpecifiedShortnames(), seeHelp(cmd))
		case len(name) == 1 && cmd.Flags().ShorthandLookup(name) != nil:
			return fmt.Errorf("a short flag has one dash: write -%[1]s for --%[1]s", name)
		case meant != "" && len(name) > 2:
			return fmt.Errorf("unknown flag --%s; did you mean %s?", name, meant)
		}
		return fmt.Errorf("unknown flag --%s; %s", name, seeHelp(cmd))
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
