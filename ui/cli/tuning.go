package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"queens/engine"
	"queens/engine/search"
)

// tuningUsage stands for the flags of a tuning in a command's usage.
const tuningUsage = "[--seed S] [--start FILE] [SETTINGS]"

var settingUsages = map[search.Setting]string{
	search.Sideways:    "allow `K` moves in a row that are no better",
	search.Restarts:    "start afresh at most `K` times",
	search.Temperature: "start at the temperature `T`",
	search.Cooling:     "multiply the temperature by `F` after each move",
	search.Population:  "keep `K` boards",
	search.Mutation:    "move one of a child's queens with the chance `P`",
}

// A tuning is the flags that set up a local search.
type tuning struct {
	cmd   *cobra.Command
	seed  *uint64
	start *string
	// values holds what was given for each setting: one value, or for runs a list.
	values map[search.Setting][]float64
}

func tuningFlags(cmd *cobra.Command, seedUsage string) tuning {
	t := tuning{
		cmd: cmd, values: map[search.Setting][]float64{},
		seed:  numberFlag(cmd, "seed", 0, uint64(math.MaxUint64), seedUsage),
		start: fileFlag(cmd, "start", "begin a local search with the board in `FILE`, whose queens may clash"),
	}
	for _, a := range search.Algorithms() {
		for _, setting := range a.Settings() {
			t.declare(a, setting)
		}
	}
	return t
}

func (t tuning) declare(a search.Algorithm, setting search.Setting) {
	usual := fmt.Sprint(setting.Usual(defaultSize))
	if setting.FollowsSize() {
		usual += fmt.Sprintf(", or %g past N=%d", setting.Usual(engine.MaxSize), search.LargestSmallBoard)
	}
	usage := fmt.Sprintf("%s: %s (default %s)", a, settingUsages[setting], usual)
	funcFlag(t.cmd, string(setting), usage, func(list string) error {
		t.values[setting] = nil
		for given := range strings.SplitSeq(list, ",") {
			value, err := strconv.ParseFloat(given, 64)
			if err != nil {
				value = math.NaN() // which is in no range
			}
			if err := setting.Check(value); err != nil {
				return err
			}
			t.values[setting] = append(t.values[setting], value)
		}
		return nil
	})
}

func (t tuning) hasSeed() bool { return t.cmd.Flags().Changed("seed") }

func (t tuning) isGiven() bool { return t.hasSeed() || *t.start != "" || len(t.values) > 0 }

// check refuses a flag that would have no effect on the algorithm.
func (t tuning) check(a search.Algorithm) error {
	for _, owner := range search.Algorithms() {
		for _, setting := range owner.Settings() {
			if _, isGiven := t.values[setting]; isGiven && !slices.Contains(a.Settings(), setting) {
				return fmt.Errorf("--%s is a setting of --algorithm %s", setting, owner)
			}
		}
	}
	if t.isGiven() && a.Exhaustive() {
		return errors.New("--seed and --start are for a local search, such as --algorithm hill-climbing")
	}
	return nil
}

// prepare returns the one task that the flags describe.
func (t tuning) prepare(ctx context.Context, con *console, a search.Algorithm, from position) (search.Task, error) {
	task, err := t.untuned(ctx, con, a, from)
	if err != nil {
		return task, err
	}
	tasks := t.combinations(task)
	if len(tasks) > 1 {
		return task, errors.New("only 'queens runs' takes a list of values")
	}
	return tasks[0], nil
}

// combinations returns the task at every combination of the values given. The last setting varies fastest.
func (t tuning) combinations(task search.Task) []search.Task {
	tasks := []search.Task{task}
	for _, setting := range task.Algorithm.Settings() {
		var varied []search.Task
		for _, task := range tasks {
			for _, value := range t.values[setting] {
				task.Setup.Set(setting, value)
				varied = append(varied, task)
			}
		}
		if varied != nil {
			tasks = varied
		}
	}
	return tasks
}

// untuned returns the task without its settings. The squares that are blocked in the first board are blocked too.
func (t tuning) untuned(ctx context.Context, con *console, a search.Algorithm, from position) (search.Task, error) {
	setup := a.Setup()
	if err := t.check(a); err != nil {
		return search.Task{}, err
	}
	if t.hasSeed() {
		setup.Seed = *t.seed
	}
	if *from.from == "-" && *t.start == "-" {
		return search.Task{}, errors.New("only one of --from and --start can read standard input")
	}
	board, err := from.board(ctx, con)
	if err != nil || *t.start == "" {
		return search.Task{Algorithm: a, Problem: board, Setup: setup}, err
	}
	size := *from.size
	if *from.from != "" {
		size = board.Size
	}
	first, err := readBoard(ctx, con, "--start", *t.start, size)
	board.Size = first.Size
	for blocked := range first.Blocked.All() {
		board.Blocked.Set(blocked, !board.Queens.Has(blocked))
	}
	task := search.Task{Algorithm: a, Problem: board, Setup: setup}.StartingFrom(first.Queens)
	if task.Setup.IsTurned {
		con.note(english.Get("walk.turned"))
	}
	return task, err
}
