package search

// Traits say what an algorithm is. Whatever narrates, draws or compares one
// asks these, and never looks at its name.
type Traits struct {
	// Topic is the name under which its texts and its programs are filed.
	Topic  string
	Family Family
	Keeps  Keeping
	// Call writes the calls of one that keeps its place ByCalls. It is a format such
	// as "place(%d)", for the row or, if it looks ahead, the depth.
	Call   string
	Order  Order
	Prunes Pruning
	Shows  Exhibits
	// Scales says that solve.Repair is its form for boards past engine.MaxSize.
	Scales bool
}

// A Family is a way of looking for solutions.
type Family uint8

// The families.
const (
	Backtracking Family = iota // walks a tree, and finds every solution
	LookingAhead               // the same, but keeps track of what each queen leaves for the others
	LocalSearch                // repairs a full board, and stops at one
)

// Keeping is how an algorithm remembers where to go on.
type Keeping uint8

// The ways to keep it.
const (
	ByLoop         Keeping = iota // in the variables of one loop
	ByCalls                       // in a call for each queen
	ByStack                       // on a stack of its own, in one loop
	ByEndlessCalls                // on such a stack, in calls that never return
)

// An Order says in which order an algorithm comes to the squares.
type Order uint8

// The orders.
const (
	FreeOrder    Order = iota // it chooses as it goes
	RowOrder                  // rows from the top, each from the left
	MirrorOrder               // RowOrder in half of the first row, reflecting what it finds
	ClassicOrder              // RowOrder, with a try of every square
)

// Pruning says which branches an algorithm never enters.
type Pruning uint8

// The kinds of pruning.
const (
	PrunesNothing  Pruning = iota // it tests only full boards
	PrunesAttacked                // those below an attacked square
	PrunesAhead                   // also those in which some other row or column has run out
)

// Exhibits are what an algorithm has to show beside its queens. They are bits.
type Exhibits uint16

// The exhibits.
const (
	ShowsCode        Exhibits = 1 << iota // an outline, programs, and its State
	ShowsTree                             // its Tree
	ShowsDomains                          // its Domains
	ShowsArcs                             // a queue of arcs, and squares without support
	ShowsCourse                           // a Walk, with its cost over time
	ShowsCosts                            // the cost of every move, of which the user may choose one
	ShowsRestarts                         // walks that get stuck, and start afresh
	ShowsTemperature                      // a Walk's temperature, and the random throws
	ShowsPopulation                       // a Generation
)

// Has reports whether the set holds an exhibit.
func (e Exhibits) Has(exhibit Exhibits) bool { return e&exhibit != 0 }

// Shows reports whether the algorithm has any of the exhibits.
func (a Algorithm) Shows(exhibits Exhibits) bool { return a.Traits().Shows.Has(exhibits) }
