// Package style holds the colours and sizes of the app, in light and dark.
package style

import "queens/ui/internal/draw/paint"

// A Palette names colours by their use.
type Palette struct {
	Background, Raised, Control, Rule paint.Color
	Text, Muted                       paint.Color

	// Accent marks what is active, Danger a clash, and Gold a solution.
	Accent, OnAccent, Danger, Gold paint.Color

	// Keyword is for the keywords of a program.
	Keyword paint.Color

	Board BoardColors
}

// BoardColors are for a board and all that stands on it. The board is bright
// in both palettes, so these are dark enough to show on it.
type BoardColors struct {
	// Small is the quiet chequer of a thumbnail.
	Free, Attacked, Small Chequer
	Edge, Blocked         paint.Color

	Ink, Accent, Danger, Gold paint.Color

	Queen, GivenQueen, ClashingQueen paint.Piece
}

// A Chequer is the two colours of a board's squares.
type Chequer struct{ Light, Dark paint.Color }

// Light is also the palette of exported pictures.
var Light = &Palette{
	Background: paint.RGB(0xf6f3ec), Raised: paint.RGB(0xffffff),
	Control: paint.RGB(0xebe7dc), Rule: paint.RGB(0xe0dbce),
	Text: paint.RGB(0x1f2a30), Muted: paint.RGB(0x626b6e),
	Accent: paint.RGB(0x1c6b66), OnAccent: paint.RGB(0xffffff), Danger: paint.RGB(0xb93222), Gold: paint.RGB(0xdfa224),
	Keyword: paint.RGB(0x7a3eb1),
	Board: board(
		Chequer{paint.RGB(0xfcf4d8), paint.RGB(0x7cad91)},
		Chequer{paint.RGB(0xe9e5d6), paint.RGB(0xb5c6b7)},
		Chequer{paint.RGB(0xfffcf0), paint.RGB(0xd9e6d5)},
		paint.RGB(0xa3b5a8)),
}

// Dark has a dark surround, and a board that is only a little dimmer.
var Dark = &Palette{
	Background: paint.RGB(0x14191c), Raised: paint.RGB(0x1e252a),
	Control: paint.RGB(0x2c363c), Rule: paint.RGB(0x303a41),
	Text: paint.RGB(0xeceae3), Muted: paint.RGB(0x9ca8ad),
	Accent: paint.RGB(0x66cbbd), OnAccent: paint.RGB(0x0b201f), Danger: paint.RGB(0xff8f7a), Gold: paint.RGB(0xedbb4f),
	Keyword: paint.RGB(0xc9a2f2),
	Board: board(
		Chequer{paint.RGB(0xf0e7c8), paint.RGB(0x6ba286)},
		Chequer{paint.RGB(0xd3d1c3), paint.RGB(0x9db1a4)},
		Chequer{paint.RGB(0xdfdecb), paint.RGB(0xb9cbb8)},
		paint.RGB(0x55665f)),
}

func board(free, attacked, small Chequer, edge paint.Color) BoardColors {
	return BoardColors{
		Free: free, Attacked: attacked, Small: small, Edge: edge, Blocked: paint.RGB(0x3b464d),
		Ink: paint.RGB(0x25333d), Accent: paint.RGB(0x14605b), Danger: paint.RGB(0xbf3626), Gold: paint.RGB(0xf2c14e),
		Queen:         paint.Piece{Body: paint.RGB(0x22303a), Outline: paint.RGB(0xfbf8ee)},
		GivenQueen:    paint.Piece{Body: paint.RGB(0xfffdf6), Outline: paint.RGB(0x22303a)},
		ClashingQueen: paint.Piece{Body: paint.RGB(0xb9301f), Outline: paint.RGB(0xfff1ea)},
	}
}
