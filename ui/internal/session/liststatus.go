package session

import (
	"queens/engine/count"
	"queens/engine/playback"
	"queens/engine/search"
)

// ListTitle says what the list holds.
func (s *Session) ListTitle() string {
	switch {
	case s.shelf.imported != nil:
		return s.Words().Get("list.imported")
	case s.shelf.problem.Queens.Len() > 0:
		return s.Words().Get("list.completions")
	}
	return s.Words().Get("list.solutions")
}

// ListCount returns how many items there are, and out of how many if that is known.
func (s *Session) ListCount() (listed, of int) {
	sh := &s.shelf
	switch total, known := s.listTotal(); {
	case sh.imported != nil:
		return sh.imported.summary.Boards, 0
	case sh.filtered && s.tally.known && s.tally.subject == sh.problem:
		return s.ListLen(), int(s.tally.distinct)
	case sh.filtered:
		return s.ListLen(), 0
	case sh.all != nil:
		return total, 0
	case sh.found != nil && known:
		return int(sh.found.Reached), total
	case sh.found != nil:
		return int(sh.found.Reached), 0
	}
	return 0, 0
}

// ListPlaceholder says why the list is empty.
func (s *Session) ListPlaceholder() string {
	words, found := s.Words(), s.shelf.found
	total, known := s.listTotal()
	switch {
	case s.shelf.imported != nil:
		return words.Get("list.no-problems")
	case known && total == 0 && (found == nil || s.shelf.all != nil), found != nil && found.Step.Outcome == search.Finished:
		return words.Get("list.none")
	case found != nil:
		return words.Get("list.none.yet")
	}
	if s.Size() > count.MaxIndexSize {
		return words.Sentences(words.Get("list.empty"), words.Get("list.too-large", count.MaxIndexSize))
	}
	return words.Get("list.empty")
}

// ListNote says what there is to know about the list as a whole.
func (s *Session) ListNote() string {
	words, sh := s.Words(), &s.shelf
	if sh.imported != nil {
		note := words.Summary(sh.imported.summary)
		if s.ListLen() >= playback.MaxKept {
			note = words.Sentences(note, words.Get("list.bounded", playback.MaxKept))
		}
		if len(sh.imported.problems) > 0 {
			note = words.Sentences(note, words.Get("list.legend"))
		}
		return note
	}
	note := s.countNote()
	if sh.all == nil && sh.found != nil && sh.found.Reached > playback.MaxKept {
		note = words.Sentences(words.Get("list.kept", playback.MaxKept), note)
	} else if sh.filtered && s.ListLen() == playback.MaxKept {
		note = words.Sentences(words.Get("list.bounded", playback.MaxKept), note)
	}
	return note
}

func (s *Session) countNote() string {
	words, t := s.Words(), &s.tally
	bare := t.subject.IsBare()
	switch {
	case !t.known && bare && t.subject.Size > count.MaxSize:
		return words.Get("count.too-large", count.MaxSize)
	case !t.known:
		return ""
	case t.total == 0:
		return "" // the empty list says so
	case !bare:
		return words.Plural("count.position", int64(t.total), t.distinct)
	}
	note := words.Plural("count.bare", int64(t.total), t.distinct, t.subject.Size)
	if published, ok := count.Published(t.subject.Size); ok && published == t.total && t.subject.Size > largestUnasked {
		note = words.Sentences(note, words.Get("count.published"))
	}
	return note
}
