"""What stands on a drawn board: positions from play, and at random so that a reader cannot lean on habit."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chance import Chance
from games import PLAYED, STARTS, counts
from kinds import Kind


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


def with_crowded_bar(chance: Chance, layout: Layout) -> Layout:
    """The layout after so many hits that one side, or both, has at least three on the bar."""
    points, bar = list(layout.points), list(layout.bar)
    for side in chance.sample((0, 1), 1 + chance.odds(0.2)):
        sign = 1 - 2 * side
        for _ in range(chance.choice((3, 3, 3, 4, 4, 5, 6)) - bar[side]):
            if held := [place for place, count in enumerate(points) if count * sign > 0]:
                points[chance.choice(held)] -= sign
                bar[side] += 1
    return layout._replace(points=points, bar=bar)


def suits(layout: Layout, kind: Kind) -> bool:
    if kind == Kind.BAR:
        return not layout.is_long and not (layout.is_from_play and any(layout.off))
    if kind == Kind.CARVED:
        return layout.is_long
    return kind == Kind.ORDINARY or sum(abs(count) > 5 for count in layout.points) > 1


def layout(chance: Chance, kind: Kind = Kind.ORDINARY) -> Layout:
    while True:
        is_long = chance.odds(0.38)
        drawn = from_play(chance, is_long) if chance.odds(0.5) else at_random(chance, is_long)
        if suits(drawn, kind):
            return with_crowded_bar(chance, drawn) if kind == Kind.BAR else drawn
