package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

// completionCommand stands in for cobra's own, which ends with status 0 for a
// shell that it does not know.
func completionCommand(con *console) *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a script that completes commands and flags in a shell.",
		Long:  "Put your shell's line in its start-up file. 'make install' has done as much\nfor the first three.",
		Example: "  source <(queens completion bash)\n" +
			"  source <(queens completion zsh)\n" +
			"  queens completion fish | source\n" +
			"  queens completion powershell | Out-String | Invoke-Expression",
		Args:      atMost(1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, _ []string) error {
			const withDescriptions = true
			switch root := cmd.Root(); cmd.Flags().Arg(0) {
			case "bash":
				return root.GenBashCompletionV2(con.stdout, withDescriptions)
			case "zsh":
				return root.GenZshCompletion(con.stdout)
			case "fish":
				return root.GenFishCompletion(con.stdout, withDescriptions)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(con.stdout)
			}
			return errors.New("completion needs one of bash, zsh, fish, powershell")
		},
	}
}
