//go:build !windows

package filedialog

import "io/fs"

func isMarkedHidden(fs.DirEntry) bool { return false }
