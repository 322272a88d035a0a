package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// canStandIn reports whether the old file has no other name that a rename would leave behind.
func canStandIn(_ *os.File, target string, _ fs.FileInfo) bool {
	old, err := os.Open(target)
	if err != nil {
		return true
	}
	defer old.Close()
	var details syscall.ByHandleFileInformation
	return syscall.GetFileInformationByHandle(syscall.Handle(old.Fd()), &details) != nil || details.NumberOfLinks <= 1
}
