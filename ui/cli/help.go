package cli

import (
	"flag"
	"fmt"
	"io"
	"strings"
)

const helpWidth = 80

func printMainHelp(w io.Writer, flags *flag.FlagSet) error {
	var help strings.Builder
	help.WriteString("Queens: play with, watch and solve the N-queens puzzle.\n\nUsage:\n" +
		"  queens [FILE] [-n N] [--algorithm A] [--lang en|zh]   open the window\n" +
		"  queens COMMAND [flags]                                needs no display\n\nCommands:\n")
	for _, cmd := range commands {
		fmt.Fprintf(&help, "  %-9s%s\n", cmd.name, cmd.summary)
	}
	writeFlags(&help, flags)
	help.WriteString("\nRun 'queens COMMAND --help' for the flags of a command.\n" +
		"Exit status: 0 done, 1 the answer is no, 2 bad usage or input.\n")
	_, err := io.WriteString(w, help.String())
	return err
}

func printCommandHelp(w io.Writer, cmd command, flags *flag.FlagSet) error {
	var help strings.Builder
	fmt.Fprintf(&help, "Usage: queens %s %s\n\n%s\n", cmd.name, cmd.arguments, cmd.summary)
	if cmd.details != "" {
		fmt.Fprintf(&help, "\n%s\n", cmd.details)
	}
	writeFlags(&help, flags)
	_, err := io.WriteString(w, help.String())
	return err
}

// writeFlags lists the flags in two columns, and wraps the second.
func writeFlags(help *strings.Builder, flags *flag.FlagSet) {
	const indent = 20
	help.WriteString("\nFlags:\n")
	flags.VisitAll(func(f *flag.Flag) {
		valueName, usage := flag.UnquoteUsage(f)
		if isSwitch(f) {
			valueName = ""
		}
		line := fmt.Sprintf("%-*s", indent, "  "+spell(f.Name)+" "+valueName)
		for word := range strings.FieldsSeq(usage) {
			if len(line)+1+len(word) > helpWidth {
				help.WriteString(line + "\n")
				line = strings.Repeat(" ", indent)
			}
			line += " " + word
		}
		help.WriteString(line + "\n")
	})
}
