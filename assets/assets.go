// Package assets embeds the artwork and the texts.
package assets

import "embed"

// Texts holds text/LANGUAGE/TOPIC.json: flat objects from key to text.
//
//go:embed text
var Texts embed.FS

// Lessons holds lessons/NUMBER-NAME.json: the stops of each lesson, without their words.
//
//go:embed lessons
var Lessons embed.FS

// Programs holds programs/ALGORITHM/FILE: each algorithm as a whole program.
//
//go:embed programs
var Programs embed.FS

// Queen is an SVG on a 100×100 view box. Whoever draws it replaces #111111
// with the colour of the body and #eeeeee with that of the outline.
//
//go:embed queen.svg
var Queen string

// Icon is icon.svg as a PNG, which is what packagers take.
//
//go:embed icon.png
var Icon []byte
