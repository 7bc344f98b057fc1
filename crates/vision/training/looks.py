"""What the networks are shown of a scene, and what they should answer."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from camera import Matrix
from networks import COLUMN, FINDER_SIZE, READER_HEIGHT
from scene import Scene, joined, scene
from surroundings import Size

SIZES = [(768, 576), (768, 576), (576, 768), (928, 432), (432, 928), (672, 672), (896, 512)]
HALF_TURN = [6, 7, 4, 5, 2, 3, 0, 1]
OUTER = [0, 5, 6, 3]
SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


class Batch(NamedTuple):
    size: Size
    settings: Tensor
    shapes: Tensor
    is_real: Tensor
    finder_map: Tensor  # from the finder's input to the picture
    corners: Tensor  # in the finder's input
    has_board: Tensor
    reader_maps: Tensor  # from the reader's input to the picture: left half, bar, right half
    points: Tensor
    bar: Tensor
    colours: Tensor
    is_whole: Tensor  # 1 or 0, or a half where either answer will do


class Readings(NamedTuple):
    """The part of a `Batch` that the reader is judged by."""

    is_real: Tensor
    points: Tensor
    bar: Tensor
    colours: Tensor
    is_whole: Tensor


def homography(source: Matrix, target: Matrix) -> Matrix:
    rows = []
    for (x, y), (u, v) in zip(source.tolist(), target.tolist()):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(rows, target.ravel()), 1).reshape(3, 3)


def mapped(matrix: Matrix, spots: Matrix) -> Matrix:
    moved = spots @ matrix[:, :2].T + matrix[:, 2]
    return moved[:, :2] / moved[:, 2:]


def finder_map(one: Scene, chance: np.random.Generator) -> Matrix:
    """The whole picture; or, as at a second look, the board roughly straightened."""
    if chance.random() < 0.6:
        left, top, right, bottom = one.crop
        side = max(right - left, bottom - top)
        return homography(SQUARE * FINDER_SIZE, (SQUARE - 0.5) * side + [(left + right) / 2, (top + bottom) / 2])
    outer = np.roll(one.corners[OUTER], chance.choice(4, p=(0.75, 0.04, 0.17, 0.04)), 0)
    error = chance.normal(0, chance.choice((0.008, 0.02, 0.045)), (4, 2)).clip(-0.1, 0.1)
    return homography((0.14 + 0.72 * SQUARE + error) * FINDER_SIZE, outer)


def reader_maps(corners: Matrix) -> Matrix:
    def box(left: float, right: float) -> Matrix:
        corners: Matrix = SQUARE * [(right - left) * COLUMN, READER_HEIGHT - 2 * COLUMN] + [left * COLUMN, COLUMN]
        return corners

    # The bar's strip is two columns wide, at the scale of the points beside it.
    middles = (corners[[1, 2]] + corners[[4, 7]]) / 2
    across = (corners[[1, 2]] - corners[[0, 3]] + corners[[5, 6]] - corners[[4, 7]]) / 12
    strip = np.vstack([middles - across, middles + across])[[0, 2, 3, 1]]
    return np.stack(
        [homography(box(0.5, 6.5), corners[:4]), homography(box(7, 9), strip), homography(box(9.5, 15.5), corners[4:])]
    )


def jittered(corners: Matrix, chance: np.random.Generator, is_astray: bool) -> Matrix:
    """The corners as a finder might give them: a little off, or quite wrong."""
    in_columns = SQUARE * [6, 12]
    errors: NDArray[np.float64] = chance.normal(0, chance.choice((0.025, 0.06, 0.11)), (2, 4, 2)) * [1, 1.5]
    errors[..., 1] += chance.normal(0, 0.1, 2)[[0, 0, 1, 1]]
    if is_astray:
        if chance.random() < 0.3:
            across = homography(SQUARE * [13, 12], np.roll(corners[OUTER], 1, 0))
            return mapped(across, np.vstack([in_columns, in_columns + [7, 0]]))
        way = chance.choice((-1, 1)) * chance.uniform(0.85, 2)
        if chance.random() < 0.7:
            errors[chance.integers(2), [[0, 3], [1, 2], [0, 1, 2, 3]][chance.integers(3)], 0] += way
        else:
            errors[:, [[0, 1], [2, 3]][chance.integers(2)], 1] += 2.2 * way
    halves = (corners[:4], corners[4:])
    return np.vstack([mapped(homography(in_columns, half), in_columns + error) for half, error in zip(halves, errors)])


def reader_look(one: Scene, chance: np.random.Generator) -> tuple[Matrix, list[int], float]:
    """The maps from the reader's input to the picture, the points as they lie there, and `Batch.is_whole`."""
    is_upside_down = one.corners[0, 1] + one.corners[5, 1] > one.corners[3, 1] + one.corners[6, 1]
    is_turned = is_upside_down != (chance.random() < 0.1)
    is_astray = chance.random() < 0.04
    return (
        reader_maps(jittered(one.corners[HALF_TURN] if is_turned else one.corners, chance, is_astray)),
        one.points[::-1] if is_turned else one.points,
        0 if is_astray or not one.has_board or one.hidden > 3 else 0.5 if one.hidden > 1 else 1,
    )


def answers(one: Scene, chance: np.random.Generator) -> tuple[object, ...]:
    to_picture = finder_map(one, chance)
    maps, points, is_whole = reader_look(one, chance)
    return (
        one.is_real,
        to_picture,
        mapped(np.linalg.inv(to_picture).astype(np.float64), one.corners),
        one.has_board,
        maps,
        points,
        one.bar,
        one.colours,
        is_whole,
    )


class Batches(torch.utils.data.Dataset):
    """The batch of each step, the same whenever it is asked for."""

    def __init__(self, scenes: int) -> None:
        self.scenes = scenes

    def __getitem__(self, step: int) -> Batch:
        chance = np.random.default_rng(step)
        size = SIZES[step % len(SIZES)]
        scenes = [scene(((step + 1) << 32) + index, size) for index in range(self.scenes)]
        fields = zip(*(answers(one, chance) for one in scenes))
        return Batch(
            size,
            *map(torch.from_numpy, joined(scenes)),
            *(torch.from_numpy(np.array(field, np.float32)) for field in fields),
        )
