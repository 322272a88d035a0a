package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// helpTemplate puts the usage first, and wraps the flags to 80 columns. A
// command's Long adds to its Short.
const helpTemplate = `Usage: {{with .Parent}}{{.Name}} {{end}}{{.Use}}

{{.Short}}
{{with .Long}}
{{.}}
{{end}}{{with .Example}}
Examples:
{{.}}
{{end}}{{if .HasSubCommands}}
Commands:
{{range .Commands}}{{if not .Hidden}}  {{rpad .Name 11}} {{.Short}}
{{end}}{{end}}{{end}}{{if .HasAvailableLocalFlags}}
Flags:
{{.LocalFlags.FlagUsagesWrapped 80}}{{end}}`

func helpCommand(*console) *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Print the help of a command.",
		Args:  atMost(1),
		ValidArgsFunction: func(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
			return commandNames(cmd.Root()), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			if len(args) == 0 {
				return root.Help()
			}
			topic := subcommand(root, args[0])
			if topic == nil {
				return fmt.Errorf("%q is not a command; %s", args[0], offerCommands(root, args[0]))
			}
			return topic.Help()
		},
	}
}

func commandNames(root *cobra.Command) []string {
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	return names
}

// offerCommands answers a word that is not a command.
func offerCommands(root *cobra.Command, typed string) string {
	if meant := suggest(typed, commandNames(root)); meant != "" {
		return "did you mean " + meant + "?"
	}
	return "the commands are " + strings.Join(commandNames(root), ", ")
}
