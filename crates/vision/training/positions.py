"""What stands on a drawn board: positions from play, and at random so that a reader cannot lean on habit."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chance import Chance
from games import PLAYED, STARTS, counts


class Layout(NamedTuple):
    points: list[int]  # the top row and then the bottom one, left to right; the first colour is positive
    bar: list[int]
    off: list[int]
    is_long: bool
    is_from_play: bool


@functools.cache
def played(game: str) -> NDArray[np.uint8]:
    with np.load(PLAYED) as stored:
        return np.array(stored[game])


def from_play(chance: Chance, is_long: bool) -> Layout:
    game = "long" if is_long else "short"
    sides = [counts(STARTS[game])] * 2
    if chance.odds(0.96):
        sides = played(game)[chance.randrange(len(played(game)))].tolist()
    # The first side's points 1 to 24, with its home in any corner.
    route = [*range(23, 11, -1), *range(12)]
    if chance.odds(0.5):
        route = [place // 12 * 12 + 11 - place % 12 for place in route]
    if chance.odds(0.5):
        route = [(place + 12) % 24 for place in route]
    points = [0] * 24
    for index, place in enumerate(route):
        theirs = (index + 12) % 24 if is_long else 23 - index
        points[place] = sides[0][index + 1] - sides[1][theirs + 1]
    return Layout(points, [side[25] for side in sides], [15 - sum(side) for side in sides], is_long, True)


def at_random(chance: Chance, is_long: bool) -> Layout:
    points = [0] * 24
    free = chance.sample(range(24), 24)
    bar = [0, 0]
    off = [0, 0]
    for side, sign in enumerate((1, -1)):
        left = 15 if chance.odds(0.4) else chance.randint(6, 19)
        off[side] = max(0, 15 - left)
        if not is_long and chance.odds(0.4):
            bar[side] = chance.choice((1, 1, 1, 2, 2, 3, 3, 4, 5, 6))
            left -= bar[side]
        tallest = chance.choice((3, 5, 7, 9, 15))
        for _ in range(12):
            count = min(left, chance.randint(1, tallest))
            points[free.pop()] = sign * count
            left -= count
    return Layout(points, bar, off, is_long, False)


def layout(chance: Chance) -> Layout:
    is_long = chance.odds(0.38)
    return from_play(chance, is_long) if chance.odds(0.5) else at_random(chance, is_long)
