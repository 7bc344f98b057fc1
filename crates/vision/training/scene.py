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
from props import props
from shapes import Shape
from surroundings import Size

Floats = NDArray[np.float32]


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


def furnished(chance: Chance, build: Build, layout: positions.Layout) -> list[Shape]:
    checkers = Checkers(chance, build, layout)
    return board(chance, build) + checkers.shadows + checkers.drawn + props(chance, build, checkers)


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
    return [shape._replace(view=shape.view + 2) for shape in furnished(chance, other, positions.layout(chance))], [
        view,
        view,
    ]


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
    # A point cut off by the picture's edge counts double: the sender can always mend that.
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


def scene(seed: int, size: Size) -> Scene:
    chance = Chance(seed)
    layout = positions.layout(chance)
    is_real = chance.odds(0.52)
    turn = turn_of(chance, is_real)
    build = Build(chance, is_real, layout.is_long, turn)
    camera = Camera(chance, build, turn, size, is_cut=chance.odds(0.04))
    has_board = chance.odds(0.95)
    behind = surroundings.table if is_real != chance.odds(0.1) else surroundings.chrome
    drawn = behind(chance, size, camera.unit, build)
    others = camera.halves
    if is_real and chance.odds(0.1):
        beside, others = neighbour(chance, build, camera)
        drawn += beside
    if has_board:
        drawn += furnished(chance, build, layout)
    elif chance.odds(0.6):
        drawn += surroundings.other_game(chance, build)
    over = obstacles(chance, build, camera)
    drawn += over
    if is_real or chance.odds(0.08):
        drawn += surroundings.lighting(chance, size)
    drawn = drawn[:1] + drawn[1:][1 - shapes.MOST_SHAPES :]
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
    )


def joined(scenes: list[Scene]) -> tuple[Floats, Floats]:
    """The settings and the shapes of some scenes, as the painter takes them."""
    settings = np.stack([one.setting for one in scenes])
    settings[1:, shapes.VIEWS * 12] = np.cumsum([len(one.shapes) for one in scenes[:-1]])
    return settings, np.concatenate([one.shapes for one in scenes])
