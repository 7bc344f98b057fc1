"""What a scene is made of. `paint.cpp` draws these, and mirrors their numbers and fields."""

from typing import NamedTuple

ELLIPSE, BOX, SPIKE, STAR, DIAMOND, TEXT, DIE = range(7)
PLAIN, GRADIENT, DOME, WOOD, MARBLE, SPECKLE, STRIPES, RINGS, ROSETTE, MOSAIC, CHEQUER, LATTICE, RELIEF = range(13)

# Views: the picture's own plane, in pixels; the board's two halves; and those of a second board.
PICTURE, LEFT, RIGHT = range(3)
VIEWS = 5
MAX_SHAPES = 1024
KEEP_MARK = 2

# Heights for shapes in the picture's plane, which only order them.
BEHIND = -50.0
IN_FRONT = 50.0


class Shape(NamedTuple):
    """On a board a point is one unit wide, the middle is the origin, y runs down and heights run up."""

    kind: int
    x: float
    y: float
    w: float  # half of the width
    h: float  # half of the height
    colour: int
    view: int = LEFT
    angle: float = 0
    form: float = 0  # a box's corner radius, a spike's curve, a star's rays, a text's index
    form2: float = 0  # a spike's rounded heel, a star's depth, how far a dome's light is off centre
    bottom: float = 0
    top: float = 0
    colour2: int = 0
    pattern: int = PLAIN
    scale: float = 1
    grain: float = 0
    seed: int = 0
    alpha: float = 1
    fill: float = 1
    soft: float = 0
    line: float = 0
    line_colour: int = 0
    bevel: float = 0
    bevel_width: float = 0
    gloss: float = 0
    side: float = 0.7
    mark: int = 0  # 1 or -1 for a checker that counts

    def at(self, height: float) -> "Shape":
        """The same, lying flat at a height."""
        return self._replace(bottom=height, top=height)


def half_of(x: float) -> int:
    return LEFT if x < 0 else RIGHT
