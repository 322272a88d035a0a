package jobs

import "context"

const (
	// screenful is more items than a window shows at once.
	screenful = 400
	// margin is how many more are fetched on each side.
	margin = 200
)

// A Page is a run of the items of a long list.
type Page[T any] struct {
	first int
	items []T
}

// A Fetch returns count items from first on, or as many as there are. It runs in the background.
type Fetch[T any] func(first, count int) []T

// PageAround fetches the page for a screen that starts at the given item.
func PageAround[T any](item int, fetch Fetch[T]) Page[T] {
	first := max(0, item-margin)
	return Page[T]{first, fetch(first, item-first+screenful+margin)}
}

// A Pager keeps the part of a list that is on screen in memory. The zero value holds nothing.
type Pager[T any] struct {
	page     Page[T]
	fetching Job
}

// Reset starts on another list, of which a page may be at hand.
func (p *Pager[T]) Reset(page Page[T]) {
	p.fetching.Stop()
	p.page = page
}

// At returns an item, if it is in memory.
func (p *Pager[T]) At(i int) (item T, ok bool) {
	if i -= p.page.first; i >= 0 && i < len(p.page.items) {
		return p.page.items[i], true
	}
	return item, false
}

// Held returns the range of the items in memory.
func (p *Pager[T]) Held() (first, end int) { return p.page.first, p.page.first + len(p.page.items) }

// Follow fetches a new page if a screen that starts at the given item comes
// near the edge of the one in memory. Call it after every change.
func (p *Pager[T]) Follow(r *Runner, item, length int, fetch Fetch[T]) {
	first, end := p.Held()
	covered := first <= max(0, item-margin/2) && end >= min(length, item+screenful+margin/2)
	if covered || item >= length || p.fetching.Running() {
		return
	}
	r.Start(&p.fetching, func(_ context.Context, deliver Deliver) {
		page := PageAround(item, fetch)
		deliver(func() { p.page = page })
	})
}
