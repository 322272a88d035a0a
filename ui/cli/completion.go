package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"
)

// forBareBash stands in for the one function that cobra's script takes from the package bash-completion.
const forBareBash = `
if ! declare -F _get_comp_words_by_ref >/dev/null; then
    __queens_init_completion() {
        local line=${COMP_LINE:0:COMP_POINT}
        read -ra words <<<"$line"
        [[ $line == *' ' ]] && words+=('')
        COMPREPLY=() cword=$((${#words[@]} - 1))
        cur=${words[cword]} prev=${words[cword-1]}
    }
fi
`

// completionCommand stands in for cobra's own, which ends with status 0 for a
// shell that it does not know.
func completionCommand(con *console) *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a script that completes commands and flags in a shell.",
		Long:  "Put your shell's line in its start-up file. 'make install' has done as much\nfor the first three.",
		Example: "  eval \"$(queens completion bash)\"\n" +
			"  autoload -U compinit && compinit && source <(queens completion zsh)\n" +
			"  queens completion fish | source\n" +
			"  queens completion powershell | Out-String | Invoke-Expression",
		Args:      atMost(1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, _ []string) error {
			const withDescriptions = true
			switch root := cmd.Root(); cmd.Flags().Arg(0) {
			case "bash":
				if err := root.GenBashCompletionV2(con.stdout, withDescriptions); err != nil {
					return err
				}
				_, err := io.WriteString(con.stdout, forBareBash)
				return err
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
