package engine

// AttackingPairs counts the pairs of queens that share a row, a column or a
// diagonal, whether or not a third stands between them. That is the figure of
// the textbooks; Conflicts lists only the neighbours along each line.
func (b *Board) AttackingPairs() int {
	var rows, columns, rising, falling [2 * MaxSize]int
	pairs := 0
	for queen := range b.Queens.All() {
		up, down := queen.Row+queen.Col, queen.Row-queen.Col+MaxSize
		for _, earlier := range [4]*int{&rows[queen.Row], &columns[queen.Col], &rising[up], &falling[down]} {
			pairs += *earlier
			*earlier++
		}
	}
	return pairs
}
