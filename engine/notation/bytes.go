package notation

// A byteSet tells for each byte whether it is a member.
type byteSet [256]bool

var (
	digits  = setOf("0123456789")
	letters = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
)

func setOf(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

// span returns how many bytes at the start of text are members.
func (s *byteSet) span(text string) int {
	for i := range len(text) {
		if !s[text[i]] {
			return i
		}
	}
	return len(text)
}

// holdsAll reports whether text is made of members, and not empty.
func (s *byteSet) holdsAll(text string) bool { return text != "" && s.span(text) == len(text) }

// valueOf returns the value of some digits, or one past every limit if they are many.
func valueOf(text string) int32 {
	value := int32(0)
	for i := range len(text) {
		value = min(10*value+int32(text[i]-'0'), 10*MaxListSize)
	}
	return value
}

func countOf[T any](items []T, isCounted func(T) bool) (count int) {
	for _, item := range items {
		if isCounted(item) {
			count++
		}
	}
	return count
}
