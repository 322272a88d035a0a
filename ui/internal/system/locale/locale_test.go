package locale

import "testing"

func TestReadable(t *testing.T) {
	for locales, want := range map[string]string{
		"zh_CN.UTF-8":           "zh_CN",
		"de_DE@euro":            "de_DE",
		"sr_RS.UTF-8@latin":     "sr_RS",
		"C.UTF-8":               "en",
		"POSIX":                 "en",
		"UTF-8":                 "en", // as some terminals on macOS send over ssh
		"ca@valencia::zh_CN:C:": "ca:zh_CN",
	} {
		if got := readable(locales); got != want {
			t.Errorf("%s became %s, want %s", locales, got, want)
		}
	}
}
