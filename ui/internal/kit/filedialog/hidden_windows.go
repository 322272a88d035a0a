package filedialog

import (
	"io/fs"
	"syscall"
)

func isMarkedHidden(item fs.DirEntry) bool {
	info, err := item.Info()
	if err != nil {
		return false
	}
	details, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && details.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
