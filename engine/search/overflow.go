package search

const (
	// StackBytes is the call stack that Windows gives a program by default.
	StackBytes = 1 << 20
	// FrameBytes is an assumption: real frames vary with the compiler and its flags.
	FrameBytes = 128
	// StackCapacity is the number of calls that fit.
	StackCapacity = StackBytes / FrameBytes
)

// OverflowStep returns the first step that the algorithm would take in a call
// that does not fit on the stack, or 0 if there is none.
func (t Task) OverflowStep() int64 {
	if t.Algorithm.Traits().Keeps != ByEndlessCalls {
		return 0 // the others go at most a call deep for each row
	}
	s, err := Start(t)
	if err != nil {
		return 0
	}
	defer s.Close()
	// No step makes more than one call, so this never goes too far.
	for room := int64(StackCapacity); room >= 0; room = StackCapacity - s.Frame().State.Depth {
		if s.Step().Op == OpEnd {
			return 0
		}
		s.Advance(Until{Steps: s.Counters().Steps + room + 1})
	}
	return s.Counters().Steps
}
