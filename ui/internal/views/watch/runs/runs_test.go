package runs

import "testing"

func TestAShareHasNoMoreDigitsThanItsMargin(t *testing.T) {
	for counts, want := range map[[2]int64][2]string{
		{125, 1000}: {"13%", "±2"}, {1431, 10_000}: {"14.3%", "±0.7"}, {249, 250}: {"99%", "±2"},
		{99_999, 100_000}: {"99.9%", "±0.1"}, {1000, 1000}: {"100%", ""}, {0, 10}: {"0%", "±28"},
	} {
		if share, margin := Share(counts[0], counts[1]); [2]string{share, margin} != want {
			t.Errorf("%v is %s %s, want %v", counts, share, margin, want)
		}
	}
}
