//go:build unix

package safefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestTheOwnerSurvives(t *testing.T) {
	const nobody = 65534
	path := filepath.Join(t.TempDir(), "file")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chown(path, nobody, nobody)); err != nil {
		t.Skip("only root can give a file away:", err)
	}
	err := Write(path, writing("new", nil))
	if info, _ := os.Stat(path); err != nil || info.Sys().(*syscall.Stat_t).Uid != nobody {
		t.Errorf("the file is now %+v, with %v", info.Sys(), err)
	}
}

func TestAnOpenDescriptorIsAddedTo(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	_, _ = log.WriteString("old ")
	err = Write(fmt.Sprint("/dev/fd/", log.Fd()), writing("new", nil))
	if data, _ := os.ReadFile(log.Name()); err != nil || string(data) != "old new" {
		t.Errorf("the log holds %q, with %v", data, err)
	}
}
