"""From where a board is seen, and where it falls in the picture."""

import math

import numpy as np
from numpy.typing import NDArray

from build import Build
from chance import Chance
from kinds import Kind

Matrix = NDArray[np.float64]


def turn_of(chance: Chance, is_real: bool) -> float:
    """The angle at which the board lies in the picture."""
    quarters = chance.weighted({0: 6, 1: 1.2, 2: 0.3, 3: 1.2} if is_real else {0: 16, 1: 1.2, 2: 0.2, 3: 1.2})
    askew = chance.within(math.pi) if chance.odds(0.13) else chance.gauss(0, 0.06)
    return quarters * math.pi / 2 + askew * is_real


def rotation(first: int, second: int, angle: float) -> Matrix:
    matrix = np.eye(4)
    matrix[first, first] = matrix[second, second] = math.cos(angle)
    matrix[second, first] = math.sin(angle)
    matrix[first, second] = -math.sin(angle)
    return matrix


def project(matrix: Matrix, spots: list[tuple[float, float]], height: float = 0) -> Matrix:
    seen: Matrix = np.array([(x, y, height, 1) for x, y in spots]) @ matrix.T
    return seen[:, :2] / seen[:, 2:]


def rays(matrix: Matrix) -> list[float]:
    """The eye, and the matrix from a pixel to its ray, as the painter takes them."""
    inverse = np.linalg.inv(matrix[:, :3])
    return [*(-inverse @ matrix[:, 3]), *inverse.ravel()]


class Camera:
    def __init__(self, chance: Chance, build: Build, turn: float, size: tuple[int, int], is_cut: bool) -> None:
        distance = 300.0
        tilt = 0.0
        if build.is_solid:
            distance = chance.spread(13, 45) * max(1, build.depth / 6.5)
            tilt = chance.uniform(0, 0.3) if chance.odds(0.45) else chance.uniform(0.2, 0.98 if build.is_real else 0.7)
            if build.kind == Kind.CARVED or (build.is_carved and chance.odds(0.7)):
                tilt = chance.uniform(0.5, 1)
        elif chance.odds(0.08):  # a photo of a screen or a page
            distance = chance.spread(20, 60)
            tilt = chance.uniform(0, 0.5)
            turn += chance.gauss(0, 0.06)
        # The near side is mostly at the bottom of the picture.
        roll = chance.choice((1, 2, 3)) * math.pi / 2 if build.is_real and chance.odds(0.1) else 0
        pose = rotation(1, 2, tilt) @ rotation(0, 1, turn - roll)
        if build.is_real:
            pose = rotation(0, 1, roll + chance.gauss(0, 0.03)) @ rotation(0, 2, chance.gauss(0, 0.08)) @ pose
            pose[:2, 3] = chance.gauss(0, 1), chance.gauss(0, 1)
        stretch = chance.spread(0.7, 1.45) if chance.odds(0.12) else 1
        lens = np.array([[stretch, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1, distance]]) @ pose
        self.whole = self._framed(chance, build, lens, size, is_cut)
        # An open case does not lie flat.
        fold = chance.gauss(0, 0.035) if build.is_real and chance.odds(0.5) else 0
        self.halves = [self.whole @ rotation(0, 2, side * fold) for side in (-1, 1)]

    def _framed(self, chance: Chance, build: Build, lens: Matrix, size: tuple[int, int], is_cut: bool) -> Matrix:
        is_tight = chance.odds(0.2)
        xs = (-build.outer, build.outer) if is_tight else (-build.edge(-1), build.edge(1))
        y = build.depth if is_tight else build.foot + build.rim
        outline = project(lens, [(x, row * y) for x in xs for row in (-1, 1)])
        low = outline.min(0)
        extent = outline.max(0) - low
        fill = chance.uniform(0.85, 1.05) if chance.odds(0.6) else chance.uniform(0.5 if build.is_real else 0.36, 0.95)
        scale = fill * min(size / extent)
        corner = (size - scale * extent) * [chance.betavariate(2, 2) for _ in size]
        if is_cut:
            scale *= chance.uniform(1, 1.7)
            axis = chance.randrange(2)
            lost = chance.uniform(0.12, 0.55) * scale * extent[axis]
            corner[axis] = -lost if chance.odds(0.5) else size[axis] - scale * extent[axis] + lost
        # The picture may have been cropped to the board, along either axis.
        self.crop = [0.0, 0.0, float(size[0]), float(size[1])]
        is_cropped = chance.odds(0.45)
        for axis in range(2 * is_cropped):
            margins = [scale * extent[axis] * chance.choice((0, 0.02, chance.uniform(-0.015, 0.2))) for _ in range(2)]
            self.crop[axis] = max(0, corner[axis] - margins[0])
            self.crop[axis + 2] = min(size[axis], corner[axis] + scale * extent[axis] + margins[1])
        if min(self.crop[2] - self.crop[0], self.crop[3] - self.crop[1]) < 64:
            self.crop = [0.0, 0.0, float(size[0]), float(size[1])]
        self.unit = float(scale * min(extent) / (2 * y))  # about a point's width, in pixels
        shift = corner - scale * low
        framing: Matrix = np.array([[scale, 0, shift[0]], [0, scale, shift[1]], [0, 0, 1]])
        return framing @ lens

    def corners(self, build: Build) -> Matrix:
        """Those of each half's six points, clockwise from the top left."""
        spans = ((-build.outer, -build.inner), (build.inner, build.outer))
        y = build.depth
        return np.vstack(
            [project(half, [(a, -y), (b, -y), (b, y), (a, y)]) for half, (a, b) in zip(self.halves, spans)]
        )
