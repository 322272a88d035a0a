package store

import (
	"reflect"
	"slices"
	"testing"

	"queens/engine/search"
)

func TestATableOutlivesARestartAndNonsenseInItDoesNot(t *testing.T) {
	for _, rows := range [][]Row{{}, {{"annealing", "temperature=0.5 cooling=1"}}} {
		state := Fresh()
		state.Table = Table{Sizes: []int{4, 64}, Runs: 50, Rows: rows}
		if read, err := decode(state.appendJSON(nil)); err != nil || !reflect.DeepEqual(read.Table, state.Table) {
			t.Errorf("%v is read as %v, with %v", state.Table, read.Table, err)
		}
	}
	read, _ := decode([]byte(`{"version":3,"table":{"sizes":[8,99],"runs":"x","rows":[
		{"algorithm":"mrv"},{"algorithm":"new"},7,
		{"algorithm":"genetic","settings":"population=-1 x=2 mutation=0.5"}]}}`))
	table := read.Table
	if len(table.Rows) != 1 || table.Runs != 1000 || !slices.Equal(table.Sizes, usualTable().Sizes) {
		t.Fatalf("nonsense is read as %v", table)
	}
	if row := RowOf(table.Rows[0].On(8)); row.Settings != "mutation=0.5" {
		t.Errorf("the row is %v", row)
	}
}

func TestTwoWindowsKeepEachOthersChangesToTheTable(t *testing.T) {
	base := usualTable()
	stored, mine := base.With(Row{Algorithm: "genetic"}), base.With(Row{Algorithm: "min-conflicts"})
	stored.Rows, stored.Runs = stored.Rows[1:], 7
	mine.Rows, mine.Sizes = slices.Delete(mine.Rows, 1, 2), []int{5}
	want := Table{[]int{5}, 7, []Row{base.Rows[2], base.Rows[3], {Algorithm: "min-conflicts"}, {Algorithm: "genetic"}}}
	if got := mergeTable(stored, base, mine); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOldUsualValuesAreNoChoicesUntilTheyAreChosen(t *testing.T) {
	released := Tuning{"genetic.seed": 3, "genetic.population": 24, "genetic.mutation": 0.5}
	want := search.Setup{Seed: 3}
	want.Set(search.Mutation, 0.5)
	if released.Setup("genetic") != want || released.With("genetic", want).Setup("genetic") != want {
		t.Errorf("%v is not read as a seed and a mutation", released)
	}
	want.Set(search.Population, 24)
	if tuned := released.With("genetic", want); tuned.Setup("genetic") != want {
		t.Errorf("the population chosen is lost from %v", tuned)
	}
}
