// Queens is a desktop app and a command line for the N-queens puzzle.
package main

import (
	_ "embed"
	"fmt"
	"os"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"queens/assets"
	"queens/ui/cli"
	"queens/ui/desktop"
)

// A plain go build leaves the manifest out, and with it the name and the version.
//
//go:embed FyneApp.toml
var manifest string

func metadata() fyne.AppMetadata {
	var read struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &read); err != nil {
		panic(err) // it is compiled in
	}
	return fyne.AppMetadata{
		ID: read.Details.ID, Name: read.Details.Name, Version: read.Details.Version, Build: read.Details.Build,
		Icon: fyne.NewStaticResource("queens.png", assets.Icon), Migrations: read.Migrations,
	}
}

// commit is empty unless the build was made in a clone.
func commit() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf(" (%.7s)", setting.Value)
			}
		}
	}
	return ""
}

func main() {
	about := metadata()
	openWindow := func(launch cli.Launch) error { return desktop.Run(launch, about) }
	os.Exit(cli.Main(os.Args[1:], about.Version+commit(), openWindow))
}
