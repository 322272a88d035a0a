package search

// An Algorithm names one way to search.
type Algorithm string
