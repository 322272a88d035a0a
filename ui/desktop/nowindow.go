//go:build nowindow

package desktop

import (
	"errors"

	"fyne.io/fyne/v2"

	"queens/ui/cli"
)

// Run says that there is no window to open.
func Run(cli.Launch, fyne.AppMetadata) error {
	return errors.New("this build has no window; queens --help lists the subcommands, which all work")
}
