package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"queens/engine/count"
	"queens/ui/internal/files/safefile"
)

// A checkpoint is saved after a tenth of the time so far, within these limits.
// A short count then loses little to a kill, and a long one spares the disk.
const shortestSaveGap, longestSaveGap = time.Second, 30 * time.Second

// runWithCheckpoint is count.Run, resumed from the file at path and saved to it.
// The file stays when the count ends, so the same command then answers at once.
func (con *console) runWithCheckpoint(
	ctx context.Context, job count.Job, path string, report func(count.Progress),
) (uint64, error) {
	var err error
	if job.Resume, err = loadCheckpoint(path); err != nil {
		return 0, explainCheckpoint(path, err)
	}
	con.unsaved.Lock()
	defer con.unsaved.Unlock()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	file := checkpointFile{path: path, saved: job.Resume, latest: job.Resume, con: con}
	start := time.Now()
	due := start // at once, so that a bad path shows before any work is lost
	total, err := count.Run(ctx, job, func(progress count.Progress) {
		report(progress)
		file.latest = progress.Checkpoint
		if time.Now().Before(due) {
			return
		}
		if file.save() != nil {
			stop()
		}
		due = time.Now().Add(min(max(time.Since(start)/10, shortestSaveGap), longestSaveGap))
	})
	if err := file.save(); err != nil {
		return 0, fmt.Errorf("--checkpoint: %w", inWords(err))
	}
	return total, explainCheckpoint(path, err)
}

// A checkpointFile follows the progress of one count.
type checkpointFile struct {
	path          string
	saved, latest count.Checkpoint
	con           *console
	wasBusy       bool  // at the last save
	failure       error // once set, nothing more is saved
}

// save writes the latest progress. A file that another program is reading is
// no failure: it keeps the earlier progress, and the next save tries again.
func (f *checkpointFile) save() error {
	if f.latest == f.saved || f.failure != nil {
		return f.failure
	}
	content, _ := f.latest.MarshalText() // it holds only numbers
	err := safefile.WriteBytes(f.path, content)
	isBusy := errors.Is(err, safefile.ErrBusy)
	switch {
	case err == nil:
		f.saved = f.latest
	case !isBusy:
		f.failure = err
	case !f.wasBusy:
		f.con.note(fmt.Sprintf("--checkpoint: %v; until it is closed, it keeps the earlier progress", inWords(err)))
	}
	f.wasBusy = isBusy
	return f.failure
}

// loadCheckpoint returns the zero Checkpoint for a missing file, or an empty
// one such as mktemp makes.
func loadCheckpoint(path string) (saved count.Checkpoint, err error) {
	const longest = 4096 // far more than any checkpoint
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return saved, nil
	case err == nil && (safefile.IsSpecial(info) || info.IsDir()):
		return saved, fmt.Errorf("--checkpoint: %s is not an ordinary file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return saved, fmt.Errorf("--checkpoint: %w", inWords(err))
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, longest))
	if err == nil && len(content) > 0 {
		err = saved.UnmarshalText(content)
	}
	return saved, err
}

// explainCheckpoint words a refusal of the file, and passes other errors on.
func explainCheckpoint(path string, err error) error {
	switch {
	case errors.Is(err, count.ErrCheckpointOtherJob):
		const cause = "the board, --unique or --part differs"
		return fmt.Errorf("%s is the checkpoint of another count: %s; use another file", path, cause)
	case errors.Is(err, count.ErrCheckpointNewer):
		return fmt.Errorf("%s is a checkpoint from a newer version of queens; resume it with that version", path)
	case errors.Is(err, count.ErrCheckpointDamaged):
		return fmt.Errorf("%s is damaged or not a checkpoint; use another file", path)
	}
	return err
}
