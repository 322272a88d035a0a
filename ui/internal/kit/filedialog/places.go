package filedialog

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/adrg/xdg"

	"queens/ui/internal/words/text"
)

// A place is a folder that is one click away.
type place struct {
	name, path string
	icon       icon
}

// findPlaces returns those of the usual places that exist. A drive may take a while to say.
func findPlaces(words text.Catalog, home string) []place {
	usual := []place{
		{words.Get("place.home"), home, homeIcon},
		{words.Get("place.desktop"), xdg.UserDirs.Desktop, screenIcon},
		{words.Get("place.documents"), xdg.UserDirs.Documents, pageIcon},
		{words.Get("place.downloads"), xdg.UserDirs.Download, arrowIcon},
		{words.Get("place.pictures"), xdg.UserDirs.Pictures, pictureIcon},
	}
	// Started from a terminal, the app is likely to be beside the user's own program.
	if working, err := os.Getwd(); err == nil && working != filepath.Dir(working) {
		usual = append(usual, place{filepath.Base(working), working, folderIcon})
	}
	var places []place
	for _, p := range append(usual, drives(words)...) {
		isRepeat := slices.ContainsFunc(places, func(other place) bool { return other.path == p.path })
		if info, err := os.Stat(p.path); err == nil && info.IsDir() && !isRepeat {
			places = append(places, p)
		}
	}
	return places
}

// drives returns where disks and memory sticks may be.
func drives(words text.Catalog) (places []place) {
	if runtime.GOOS == "windows" {
		for letter := 'C'; letter <= 'Z'; letter++ {
			places = append(places, place{string(letter) + ":", string(letter) + `:\`, driveIcon})
		}
		return places
	}
	places = append(places, place{words.Get("place.computer"), "/", driveIcon})
	for _, mounts := range []string{"/Volumes", os.ExpandEnv("/media/$USER"), os.ExpandEnv("/run/media/$USER")} {
		mounted, _ := os.ReadDir(mounts) // each system has one of these
		for _, drive := range mounted {
			places = append(places, place{drive.Name(), filepath.Join(mounts, drive.Name()), driveIcon})
		}
	}
	return places
}

// trailTo returns the folders that lead to one, from home if it lies there, and otherwise from the top.
func trailTo(folder string, home place) []place {
	parent := filepath.Dir(folder)
	switch folder {
	case home.path:
		return []place{home}
	case parent:
		return []place{{name: folder, path: folder}}
	}
	return append(trailTo(parent, home), place{name: filepath.Base(folder), path: folder})
}
