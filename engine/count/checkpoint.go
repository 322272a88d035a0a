package count

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// checkpointVersion covers both the text and the numbering of the tasks.
const checkpointVersion = 1

const (
	checkpointHeader = "queens checkpoint %d\n"
	checkpointBody   = "size %d\nboard %x\nunique %t\npart %d/%d\ndone %d/%d\ncount %d\n"
)

// The reasons to refuse a checkpoint.
var (
	ErrCheckpointDamaged  = errors.New("checkpoint is damaged")
	ErrCheckpointNewer    = errors.New("checkpoint is from a newer version")
	ErrCheckpointOtherJob = errors.New("checkpoint is from another job")
)

// A Checkpoint records how far a job has come. It comes from Progress, can be
// stored as text, and goes into Job.Resume. It is a plain value, which can be
// copied and compared.
type Checkpoint struct {
	job         jobID
	done, tasks uint64 // the first done of the job's tasks are finished
	count       uint64 // and this is their sum
}

// A jobID is all that the result depends on: neither threads nor kernel.
type jobID struct {
	size        int
	board       uint64 // a digest of the queens and blocked squares
	unique      bool
	part, parts int
}

// startingPoint returns the state in which a job with so many tasks begins.
func (job *Job) startingPoint(tasks uint64) (Checkpoint, error) {
	size := job.Board.Size
	id := jobID{size: size, unique: job.Unique, part: job.Part, parts: job.Parts}
	if !job.Board.IsBare() {
		digest := sha256.Sum256(fmt.Append(nil, job.Board.Queens[:size], job.Board.Blocked[:size]))
		id.board = binary.BigEndian.Uint64(digest[:])
	}
	switch {
	case job.Resume == Checkpoint{}:
		return Checkpoint{job: id, tasks: tasks}, nil
	case job.Resume.job != id || job.Resume.tasks != tasks:
		return Checkpoint{}, ErrCheckpointOtherJob
	}
	return job.Resume, nil
}

// MarshalText returns a few readable lines, the last a checksum. It never fails.
func (c Checkpoint) MarshalText() ([]byte, error) {
	text := fmt.Appendf(nil, checkpointHeader+checkpointBody, checkpointVersion,
		c.job.size, c.job.board, c.job.unique, c.job.part, c.job.parts, c.done, c.tasks, c.count)
	return fmt.Appendf(text, "crc32 %08x\n", crc32.ChecksumIEEE(text)), nil
}

// UnmarshalText reads what MarshalText wrote. Anything else is
// ErrCheckpointNewer or ErrCheckpointDamaged, and leaves c unchanged.
func (c *Checkpoint) UnmarshalText(text []byte) error {
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	var (
		version int
		read    Checkpoint
	)
	_, err := fmt.Sscanf(string(text), checkpointHeader+checkpointBody, &version,
		&read.job.size, &read.job.board, &read.job.unique, &read.job.part, &read.job.parts,
		&read.done, &read.tasks, &read.count)
	if version > checkpointVersion {
		return ErrCheckpointNewer
	}
	// Writing it again checks the checksum and everything else at once.
	if again, _ := read.MarshalText(); err != nil || !bytes.Equal(again, text) || read.done > read.tasks {
		return ErrCheckpointDamaged
	}
	*c = read
	return nil
}
