package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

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
	cmd    *cobra.Command
	seed   *uint64
	start  *string
	values map[search.Setting]float64
}

func tuningFlags(cmd *cobra.Command, seedUsage string) tuning {
	t := tuning{
		cmd: cmd, values: map[search.Setting]float64{},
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
	usual := a.Setup()
	usage := fmt.Sprintf("%s: %s (default %g)", a, settingUsages[setting], usual.Value(setting))
	funcFlag(t.cmd, string(setting), usage, func(given string) error {
		value, err := strconv.ParseFloat(given, 64)
		if err != nil {
			value = math.NaN() // which is in no range
		}
		t.values[setting] = value
		return setting.Check(value)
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

// prepare returns the task that the flags describe. The squares that are
// blocked in the first board are blocked too.
func (t tuning) prepare(ctx context.Context, con *console, a search.Algorithm, from position) (search.Task, error) {
	setup := a.Setup()
	if err := t.check(a); err != nil {
		return search.Task{}, err
	}
	if t.hasSeed() {
		setup.Seed = *t.seed
	}
	for setting, value := range t.values {
		setup.Set(setting, value)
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
	board.Size, setup.Start = first.Size, first.Queens
	for blocked := range first.Blocked.All() {
		board.Blocked.Set(blocked, !board.Queens.Has(blocked))
	}
	return search.Task{Algorithm: a, Problem: board, Setup: setup}, err
}
