package paint

import "math"

// A Pose maps points to where they lie when a picture is turned or squeezed.
type Pose func(Point) Point

// Move takes a box to where its middle goes, and leaves it upright.
func (pose Pose) Move(box Box) Box {
	from := box.Center()
	to := pose(from)
	return box.Moved(to.X-from.X, to.Y-from.Y)
}

// Posed returns a surface that draws on a screen in a pose. Boxes lose their
// round corners; discs, rings, queens and texts move, and stay upright.
func Posed(screen Screen, pose Pose) Surface { return posed{screen, pose} }

type posed struct {
	screen Screen
	pose   Pose
}

func cornersOf(box Box) [4]Point {
	left, top, right, bottom := box.X, box.Y, box.X+box.W, box.Y+box.H
	return [4]Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

func isRound(box Box, radius float64) bool { return 2*radius >= math.Max(box.W, box.H)-1 }

// Fill overlaps its neighbours a little, or the smoothed edges would let the background through.
func (p posed) Fill(box Box, radius float64, c Color) {
	if isRound(box, radius) {
		p.screen.Fill(p.pose.Move(box), radius, c)
		return
	}
	corners := cornersOf(box.Inset(-0.5))
	for i, corner := range corners {
		corners[i] = p.pose(corner)
	}
	p.screen.Quad(corners, c)
}

func (p posed) Outline(box Box, radius, width float64, c Color) {
	if isRound(box, radius) {
		p.screen.Outline(p.pose.Move(box), radius, width, c)
		return
	}
	corners := cornersOf(box.Inset(width / 2))
	for i, corner := range corners {
		p.Line(corner, corners[(i+1)%len(corners)], width, c)
	}
}

func (p posed) Line(from, to Point, width float64, c Color) {
	p.screen.Line(p.pose(from), p.pose(to), width, c)
}

func (p posed) Queen(box Box, piece Piece, opacity float64) {
	p.screen.Queen(p.pose.Move(box), piece, opacity)
}

func (p posed) Text(at Point, text string, t Type) { p.screen.Text(p.pose(at), text, t) }
