package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"queens/ui/internal/words/text"
)

// atMost is the Args of a command that takes up to that many arguments.
func atMost(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return fmt.Errorf("unexpected argument %q; %s", args[most], seeHelp(cmd))
		}
		return nil
	}
}

// shorthands are the flags that have a letter too.
var shorthands = map[string]string{"size": "n", "output": "o"}

// funcFlag declares a flag whose value goes to set, and which the shell
// completes with the choices. As with every flag, a word of usage in
// `backquotes` names the value in the help.
func funcFlag(cmd *cobra.Command, name, usage string, set func(string) error, choices ...string) {
	cmd.Flags().FuncP(name, shorthands[name], usage, set)
	complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder)
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that is not declared
}

// numberFlag declares a flag for a whole number from least to most. Its value
// is 0 until it is given.
func numberFlag[T int | uint64](cmd *cobra.Command, name string, least, most T, usage string) *T {
	value := new(T)
	funcFlag(cmd, name, usage, func(given string) (err error) {
		*value, err = parseNumber(given, least, most)
		return err
	})
	return value
}

func parseNumber[T int | uint64](given string, least, most T) (T, error) {
	number, err := strconv.ParseUint(given, 10, 64)
	if err != nil || number < uint64(least) || number > uint64(most) {
		return 0, fmt.Errorf("must be a whole number from %s to %s", text.Number(least), text.Number(most))
	}
	return T(number), nil
}

// choiceFlag declares a flag that takes one of the choices, and appends them
// to its usage. Its value is zero until it is given.
func choiceFlag[T any](cmd *cobra.Command, name string, choices []T, usage string) *T {
	names := namesOf(choices)
	value, listed := new(T), strings.Join(names, ", ")
	funcFlag(cmd, name, usage+": "+listed, func(given string) error {
		at := slices.Index(names, given)
		if at < 0 {
			return errors.New("must be one of " + listed)
		}
		*value = choices[at]
		return nil
	}, names...)
	return value
}

func namesOf[T any](values []T) (names []string) {
	for _, value := range values {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

// fileFlag declares a flag that names a file. Its value is "" until it is given.
func fileFlag(cmd *cobra.Command, name, usage string) *string {
	return cmd.Flags().StringP(name, shorthands[name], "", usage)
}
