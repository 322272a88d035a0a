package filedialog

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"queens/ui/internal/files/safefile"
)

// An entry is a file or a folder in a list.
type entry struct {
	name     string
	isFolder bool
	isHidden bool
	size     int64
	changed  time.Time
	// order sorts as people do: without case, and 9 before 10.
	order string
}

var digits = regexp.MustCompile(`[0-9]+`)

func orderOf(name string) string {
	padded := func(number string) string { return fmt.Sprintf("%020s", number) }
	return digits.ReplaceAllStringFunc(strings.ToLower(name), padded)
}

// list returns a folder's folders and then its files. It follows links, and
// leaves out devices and pipes. It takes a system call for each entry.
func list(ctx context.Context, folder string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var folders, files []entry
	for _, item := range found {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		e := entry{name: item.Name(), isFolder: item.IsDir(), order: orderOf(item.Name())}
		e.isHidden = strings.HasPrefix(e.name, ".") || isMarkedHidden(item)
		// What cannot be looked at is still listed, and choosing it says why not.
		if info, err := os.Stat(filepath.Join(folder, e.name)); err == nil {
			if safefile.IsSpecial(info) {
				continue
			}
			e.isFolder, e.size, e.changed = info.IsDir(), info.Size(), info.ModTime()
		}
		if e.isFolder {
			folders = append(folders, e)
		} else {
			files = append(files, e)
		}
	}
	inOrder := func(a, b entry) int { return cmp.Compare(a.order, b.order) }
	slices.SortStableFunc(folders, inOrder)
	slices.SortStableFunc(files, inOrder)
	return append(folders, files...), nil
}

// narrowed returns the entries whose names hold a text, in any case. Hidden ones
// show only if asked for, or if the text begins with a dot.
func narrowed(entries []entry, text string, withHidden bool) []entry {
	text = strings.ToLower(text)
	withHidden = withHidden || strings.HasPrefix(text, ".")
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return e.isHidden && !withHidden || !strings.Contains(strings.ToLower(e.name), text)
	})
}

// pathOf returns what a typed text names, seen from a folder. It takes paths as
// shells and file managers copy them: with ~, in quotes, or as a file: address.
func pathOf(typed, folder, home string) string {
	path := strings.TrimSpace(typed)
	for _, quote := range []string{`"`, `'`} {
		if len(path) >= 2 && strings.HasPrefix(path, quote) && strings.HasSuffix(path, quote) {
			path = path[1 : len(path)-1]
		}
	}
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" && address.Path != "" {
		path = pathOfAddress(address)
	}
	switch {
	case path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/"):
		return filepath.Join(home, path[1:])
	case filepath.VolumeName(path) != "" && filepath.VolumeName(path) == path:
		return path + string(filepath.Separator)
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	case strings.HasPrefix(filepath.ToSlash(path), "/"): // on Windows, from the top of the present drive
		return filepath.Join(filepath.VolumeName(folder), path)
	}
	return filepath.Join(folder, path)
}

func pathOfAddress(address *url.URL) string {
	switch path := address.Path; {
	case address.Host != "" && address.Host != "localhost": // file://server/share
		return "//" + address.Host + path
	case filepath.VolumeName(path[1:]) != "": // file:///C:/
		return path[1:]
	default:
		return path
	}
}

// sizeText writes a number of bytes to two or three digits.
func sizeText(bytes int64) string {
	value, unit := float64(bytes), "B"
	for _, larger := range []string{"kB", "MB", "GB", "TB"} {
		if value >= 999.5 {
			value, unit = value/1000, larger
		}
	}
	if value < 9.95 && unit != "B" {
		return fmt.Sprintf("%.1f %s", value, unit)
	}
	return fmt.Sprintf("%.0f %s", value, unit)
}
