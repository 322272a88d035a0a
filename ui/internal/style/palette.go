// Package style holds the colours and sizes of the app, in light and dark.
package style

import "queens/ui/internal/paint"

// A Palette names colours by their use.
type Palette struct {
	Background, Raised, Control, Rule paint.Color
	Text, Muted                       paint.Color

	// Accent marks what is active, Danger a clash, and Gold a solution.
	Accent, OnAccent, Danger, Gold paint.Color

	LightSquare, DarkSquare, Frame paint.Color
	// Shade lies over attacked squares, and Ink is for what is written on squares.
	Shade, Ink paint.Color

	Queen, GivenQueen, ClashingQueen paint.Piece
}

// Light is also the palette of exported pictures.
var Light = &Palette{
	Background: paint.RGB(0xf8f6f1), Raised: paint.RGB(0xffffff), Control: paint.RGB(0xebe7de), Rule: paint.RGB(0xdcd7cb),
	Text: paint.RGB(0x222c33), Muted: paint.RGB(0x626b70),
	Accent: paint.RGB(0x1c6b66), OnAccent: paint.RGB(0xffffff), Danger: paint.RGB(0xbf3626), Gold: paint.RGB(0xe3a92c),
	LightSquare: paint.RGB(0xf1ecdc), DarkSquare: paint.RGB(0xc9d5c3), Frame: paint.RGB(0x7f948a),
	Shade: paint.Fade(paint.RGB(0xb3a59f), 0.76), Ink: paint.RGB(0x2c3940),
	Queen:         paint.Piece{Body: paint.RGB(0x25333d), Outline: paint.RGB(0xfbf8ee)},
	GivenQueen:    paint.Piece{Body: paint.RGB(0xfffdf6), Outline: paint.RGB(0x25333d)},
	ClashingQueen: paint.Piece{Body: paint.RGB(0xb02e20), Outline: paint.RGB(0xfff1ea)},
}

// Dark is the palette for dark desktops.
var Dark = &Palette{
	Background: paint.RGB(0x181d21), Raised: paint.RGB(0x22292e), Control: paint.RGB(0x2c353b), Rule: paint.RGB(0x343e45),
	Text: paint.RGB(0xe8e6df), Muted: paint.RGB(0x9aa5aa),
	Accent: paint.RGB(0x62c7bb), OnAccent: paint.RGB(0x0e2221), Danger: paint.RGB(0xff8873), Gold: paint.RGB(0xe9b648),
	LightSquare: paint.RGB(0x617277), DarkSquare: paint.RGB(0x4f5f65), Frame: paint.RGB(0x74868c),
	Shade: paint.Fade(paint.RGB(0x23252f), 0.74), Ink: paint.RGB(0xf1efe6),
	Queen:         paint.Piece{Body: paint.RGB(0xf6f1e1), Outline: paint.RGB(0x1a2227)},
	GivenQueen:    paint.Piece{Body: paint.RGB(0x161c20), Outline: paint.RGB(0xf6f1e1)},
	ClashingQueen: paint.Piece{Body: paint.RGB(0xff8873), Outline: paint.RGB(0x2c1210)},
}
