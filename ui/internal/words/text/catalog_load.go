package text

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"queens/assets"
)

// A translator has the texts of one language, and its rules for plurals and numbers.
type translator struct {
	localizer *i18n.Localizer
	printer   *message.Printer
}

// Each language is loaded when it is first used. Loading panics on a broken
// file: the files are compiled in, and the tests load them all.
var texts, translators = findLanguages(assets.Texts)

func findLanguages(files fs.FS) (map[Language]func() map[Key]string, map[Language]func() translator) {
	texts := map[Language]func() map[Key]string{}
	speakers := map[Language]func() translator{}
	folders, _ := fs.Glob(files, "text/*") // the pattern is well formed
	for _, folder := range folders {
		name := Language(path.Base(folder))
		texts[name] = sync.OnceValue(func() map[Key]string { return readTexts(files, folder) })
		speakers[name] = sync.OnceValue(func() translator {
			bundle := i18n.NewBundle(language.English)
			bundle.MustAddMessages(language.English, messages(texts[English]())...)
			tag := language.MustParse(string(name))
			bundle.MustAddMessages(tag, messages(texts[name]())...)
			return translator{i18n.NewLocalizer(bundle, string(name)), message.NewPrinter(tag)}
		})
	}
	return texts, speakers
}

func readTexts(files fs.FS, folder string) map[Key]string {
	all := map[Key]string{}
	names, _ := fs.Glob(files, folder+"/*.json") // the pattern is well formed
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = json.Unmarshal(data, &all)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
	}
	return all
}

// messages joins each text with its plural forms.
func messages(all map[Key]string) []*i18n.Message {
	var joined []*i18n.Message
	for key, text := range all {
		joined = append(joined, &i18n.Message{
			ID: string(key), Other: text,
			Zero: all[key+".zero"], One: all[key+".one"], Two: all[key+".two"],
			Few: all[key+".few"], Many: all[key+".many"],
		})
	}
	return joined
}
