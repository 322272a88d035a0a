package program

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"queens/engine/search"
)

// An event is a moment in the real run of a Python program.
type event struct {
	Line      int
	Depth     int64
	Variables map[string]int
}

// shows reports whether a beat is true of the event: its line is lit, and the
// variables and the depth on show are the real ones. A call or a return is
// shown with its effect on the stack, which its line alone does not have.
func (e event) shows(listing Listing, frame *search.Frame) bool {
	if listing.Lines[e.Line-1].Acts&frame.Act == 0 {
		return false
	}
	const calls = search.ActBegin | search.ActDown | search.ActNext | search.ActResume | search.ActRetreat
	isLoop := slices.Contains([]search.Algorithm{"matrix", "iterative", "stack"}, frame.Algorithm)
	switch depth := frame.State.Depth; {
	case isLoop && frame.Act == search.ActDown:
		return true // stack returns the new values, and has no line that holds them
	case isLoop && frame.Act == search.ActLift && frame.Algorithm == "stack":
		return true
	case isLoop:
	case frame.Act&calls != 0, frame.Act == search.ActUp && frame.Algorithm == "stack-calls":
		return depth == e.Depth+1
	case frame.Act&(search.ActReturn|search.ActUp) != 0:
		return depth == e.Depth-1
	case depth != e.Depth:
		return false
	}
	return e.hasVariablesOf(frame)
}

func (e event) hasVariablesOf(frame *search.Frame) bool {
	for _, shown := range Python.Renumber(frame.State).Variables {
		if actual, ok := e.Variables[shown.Name]; ok && shown.Value != search.Blank && shown.Value != actual {
			return false
		}
	}
	return true
}

func TestTheBeatsAreWhatADebuggerSees(t *testing.T) {
	for _, a := range search.Algorithms() {
		if !a.Exhaustive() {
			continue // its random numbers differ
		}
		t.Run(string(a), func(t *testing.T) {
			listing, _ := Load(a, Python)
			source := build(t, listing)[1]
			events := json.NewDecoder(strings.NewReader(run(t, ".", "python3", "testdata/debugger.py", source, "4")))
			var latest event
			eachBeat(a, 4, func(frame *search.Frame) {
				for frame.Act&listing.Acts() != 0 && (latest.Line == 0 || !latest.shows(listing, frame)) {
					latest = event{}
					if err := events.Decode(&latest); err != nil {
						t.Fatalf("step %d, %q, with %+v never happens", frame.Counters.Steps, frame.Act, frame.State)
					}
				}
			})
		})
	}
}
