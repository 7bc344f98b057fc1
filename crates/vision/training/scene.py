"""One picture's worth of shapes from a seed, with the right answer."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import positions
import shapes
import surroundings
from board import board
from build import Build
from camera import Camera, Matrix, project, rays, turn_of
from chance import Chance, channels
from checkers import Checkers
from dice import Dice, Face
from kinds import Kind
from props import props
from shapes import Shape
from surroundings import Size

Floats = NDArray[np.float32]
# Nobody could count the pips on a die that is fewer pixels wide than this.
SMALLEST_FACE = 11


class Scene(NamedTuple):
    shapes: Floats
    setting: Floats  # `Setting` in `paint.cpp`
    crop: list[float]
    corners: Matrix
    points: list[int]
    bar: list[int]
    colours: list[float]
    has_board: bool
    hidden: int  # points that are covered or out of the picture
    is_real: bool
    is_from_play: bool
    faces: Floats  # a row for each die, cube or lookalike: its x, y and width in pixels, and its label
    roll: list[int] | None
    cube: tuple[int, str]


def furnished(chance: Chance, build: Build, layout: positions.Layout) -> tuple[list[Shape], Dice]:
    """A board in play."""
    checkers = Checkers(chance, build, layout)
    dice = Dice(chance, build, checkers)
    if chance.odds(0.7):
        dice.lay_roll()
    if chance.odds(0.65):
        dice.lay_cube()
    drawn = board(chance, build) + checkers.shadows + checkers.drawn + props(chance, build, checkers)
    return drawn + dice.drawn + checkers.labels, dice


def strewn(chance: Chance, build: Build, layout: positions.Layout, camera: Camera) -> tuple[list[Shape], Dice]:
    """A board with dozens of dice and cubes on it."""
    checkers = Checkers(chance, build, layout)
    dice = Dice(chance, build, checkers)
    dice.strew(SMALLEST_FACE / 2 / camera.unit)
    drawn = board(chance, build) + checkers.shadows + checkers.drawn + checkers.labels
    return drawn + ([] if build.is_solid else props(chance, build, checkers)) + dice.drawn, dice


def in_picture(face: Face, camera: Camera) -> tuple[float, float, float, int]:
    """A face's row of `Scene.faces`."""
    shape = face.shape
    spots = [(shape.x, shape.y), (shape.x + 2 * shape.w, shape.y), (shape.x, shape.y + 2 * shape.w)]
    middle, *ends = project(camera.halves[shape.view - shapes.LEFT], spots, shape.top).tolist()
    return middle[0], middle[1], max(math.dist(middle, end) for end in ends), face.label


def neighbour(chance: Chance, build: Build, camera: Camera) -> tuple[list[Shape], list[Matrix]]:
    """The next board along the table, and its views."""
    other = Build(chance, True, False, 0)
    side = chance.sign()
    shift = np.eye(4)
    shift[:2, 3] = side * (build.edge(side) + other.edge(-side) + chance.uniform(0.5, 3)), chance.within(3)
    view = camera.whole @ shift
    x, y = project(view, [(0, 0)])[0]
    # Only a part of it may show, or there would be two right answers.
    if camera.crop[0] < x < camera.crop[2] and camera.crop[1] < y < camera.crop[3]:
        return [], [view, view]
    drawn, _ = furnished(chance, other, positions.layout(chance))
    return [shape._replace(view=shape.view + 2) for shape in drawn], [view, view]


def obstacles(chance: Chance, build: Build, camera: Camera) -> list[Shape]:
    """Hands at the edge of the board, or something over it."""
    if chance.odds(0.045):
        x, y = project(camera.whole, [(chance.within(build.outer), chance.within(build.depth))])[0]
        if build.is_real and chance.odds(0.6):
            return surroundings.arm(chance, (x, y), chance.within(math.pi), camera.unit)
        return surroundings.sheet(chance, (x, y), camera.unit, build.is_real)
    if build.is_real and chance.odds(0.18):
        edge = (chance.within(build.outer + 2), chance.sign() * (build.depth + chance.uniform(0.8, 3)))
        hand, away = project(camera.whole, [edge, (edge[0] + chance.within(2), edge[1] * 1.2)])
        return surroundings.arm(chance, (hand[0], hand[1]), math.atan2(*(away - hand)[::-1]), camera.unit)
    return []


def hidden_points(build: Build, camera: Camera, over: list[Shape]) -> int:
    spots = [
        (build.column(index), row * (build.depth - along))
        for row in (-1, 1)
        for index in range(12)
        for along in (0.7, 2)
    ]
    left, top, right, bottom = camera.crop
    seen = project(camera.whole, spots).tolist()
    is_cut = [not (left < x < right and top < y < bottom) for x, y in seen]
    is_covered = [any(surroundings.covers(shape, x, y) for shape in over) for x, y in seen]
    # A point cut off by the picture's edge counts double: the sender can always correct that.
    return sum(2 if is_cut[index] else is_covered[index] or is_covered[index + 1] for index in range(0, 48, 2))


def tone(chance: Chance, is_real: bool) -> list[float]:
    """Gains, lift, gamma, saturation and noise."""
    if not is_real and chance.odds(0.85):
        return [1, 1, 1, 0, 1, 1, 0]
    exposure = chance.triangular(0.55, 1.5, 1.1)
    warmth = chance.gauss(0, 0.08)
    gains = [exposure * (1 + warmth), exposure * (1 + chance.gauss(0, 0.03)), exposure * (1 - warmth)]
    return [
        *gains,
        chance.uniform(-0.06, 0.1),
        chance.spread(0.75, 1.35),
        chance.uniform(0.7, 1.35),
        chance.spread(0.01, 0.14),
    ]


def scene(seed: int, size: Size, is_strewn: bool = False, kind: Kind = Kind.ORDINARY) -> Scene:
    """A strewn scene has dozens of dice and cubes, and nothing that would hide them. Only an ordinary scene may lack
    a board or cut it off."""
    chance = Chance(seed)
    layout = positions.at_random(chance, chance.odds(0.3)) if is_strewn else positions.layout(chance, kind)
    is_real = chance.odds({Kind.ORDINARY: 0.52, Kind.BAR: 0.35, Kind.CARVED: 1}.get(kind, 0))
    is_whole = is_strewn or kind != Kind.ORDINARY
    turn = turn_of(chance, is_real)
    build = Build(chance, is_real, layout.is_long, turn, kind)
    camera = Camera(chance, build, turn, size, is_cut=not is_whole and chance.odds(0.04))
    has_board = is_whole or chance.odds(0.95)
    behind = surroundings.table if is_real != chance.odds(0.1) else surroundings.chrome
    drawn = behind(chance, size, camera.unit, build)
    others = camera.halves
    if is_real and not is_strewn and chance.odds(0.1):
        beside, others = neighbour(chance, build, camera)
        drawn += beside
    on_board, dice = strewn(chance, build, layout, camera) if is_strewn else furnished(chance, build, layout)
    if has_board:
        drawn += on_board
    elif chance.odds(0.6):
        drawn += surroundings.other_game(chance, build)
    over = [] if is_strewn else obstacles(chance, build, camera)
    drawn += over
    if is_real or chance.odds(0.08):
        drawn += surroundings.lighting(chance, size)
    drawn = drawn[:1] + drawn[1:][1 - shapes.MAX_SHAPES :]
    views = [number for view in (camera.whole, *camera.halves, *others) for number in rays(view)]
    setting = [*views, 0, len(drawn), *build.light, *tone(chance, is_real), *camera.crop]
    return Scene(
        np.array(drawn, np.float32),
        np.array(setting, np.float32),
        camera.crop,
        camera.corners(build),
        layout.points,
        layout.bar,
        [part for colour in build.checkers for part in channels(colour)],
        has_board,
        hidden_points(build, camera, over),
        is_real,
        layout.is_from_play,
        np.array([in_picture(face, camera) for face in dice.faces], np.float32).reshape(-1, 4),
        dice.roll,
        dice.cube,
    )


def joined(scenes: list[Scene]) -> tuple[Floats, Floats]:
    """The settings and the shapes of some scenes, as the painter takes them."""
    settings = np.stack([one.setting for one in scenes])
    settings[1:, shapes.VIEWS * 12] = np.cumsum([len(one.shapes) for one in scenes[:-1]])
    return settings, np.concatenate([one.shapes for one in scenes])
