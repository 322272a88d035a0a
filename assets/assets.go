// Package assets embeds the artwork and the texts.
package assets

import "embed"

// Texts holds text/LANGUAGE/TOPIC.json: flat objects from key to text.
//
//go:embed text
var Texts embed.FS
