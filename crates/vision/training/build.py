"""The measures and colours of one board, which its frame, points, checkers and camera all follow."""

import math

from chance import Chance, apart, blend, lightness
from kinds import Kind
from lettering import Pen


def checker_colours(chance: Chance, is_real: bool) -> list[int]:
    """Two colours that can be told apart, the lighter first."""
    makers = chance.weighted(
        {
            (chance.pale, chance.dark): 8,
            (chance.pale, chance.red): 2,
            (chance.pale, chance.dark_wood): 2,
            (chance.light_wood, chance.dark_wood): 4 if is_real else 1.5,
            (chance.light_wood, chance.wood): 1 if is_real else 0.2,
            (chance.red, chance.dark): 1,
            (chance.pale, chance.colour): 2.5,
            (chance.vivid, chance.vivid): 2,
            (chance.colour, chance.colour): 3,
        }
    )
    while apart(*(pair := [make() for make in makers])) < 0.24:
        pass
    return sorted(pair, key=lightness, reverse=True)


def carved_checker_colours(chance: Chance, ground: int) -> list[int]:
    """Bare and stained wood. One of them is often the board's own wood, and shows only by its shape."""
    while True:
        pair = [chance.choice((chance.light_wood, chance.pale))(), chance.choice((chance.dark_wood, chance.dark))()]
        if chance.odds(0.5):
            pair[lightness(ground) < 0.5] = chance.near(ground, 0.25)
        if apart(*pair) >= 0.24:
            return sorted(pair, key=lightness, reverse=True)


class Build:
    def __init__(self, chance: Chance, is_real: bool, is_long: bool, turn: float, kind: Kind = Kind.ORDINARY) -> None:
        """`turn` is the angle at which the board will lie in the picture."""
        self.kind = kind
        self.is_real = is_real
        self.is_labelled = kind in (Kind.TAGS, Kind.NUMERALS)
        # A screen may show a solid board too.
        self.is_solid = is_real or (not self.is_labelled and chance.odds(0.14))
        self.is_diagram = not self.is_solid and chance.odds(0.17)
        self.is_oriental = kind == Kind.CARVED or (not self.is_diagram and chance.odds(0.6 if is_long else 0.2))
        # A carved board is all of one wood, with pockets for points. It is mostly photographed from a seat.
        self.is_carved = kind == Kind.CARVED or (is_real and self.is_oriental and chance.odds(0.5))
        self.diameter = chance.uniform(0.86, 1.0) if chance.odds(0.72) else chance.uniform(0.6, 0.9)
        depths = (5.2, 8.4) if is_real else (4.8, 6.8) if chance.odds(0.7) else (4.0, 10.0)
        self.depth = self.diameter * chance.uniform(*depths)  # from the middle to the foot of a point
        if self.is_carved:
            self.depth = self.diameter * chance.uniform(6.5, 9.5)
        self.padding = chance.uniform(0, 0.35) if chance.odds(0.35) else 0.0
        bar = (
            chance.uniform(0.7, 1.4)
            if chance.odds(0.65)
            else chance.choice((0.02, chance.uniform(0.05, 0.7), chance.uniform(0.1, 2.1)))
        )
        self.bar = bar / 2  # half of its width
        self.foot = self.depth + (chance.uniform(0, 0.25) if chance.odds(0.25) else 0)
        self.rim = chance.uniform(0.22, 0.9) if self.is_solid or chance.odds(0.8) else chance.uniform(0.02, 0.2)
        self.rim_height = chance.uniform(0.25, 1.15) if self.is_solid and chance.odds(0.9) else 0.0
        self.thickness = self.diameter * chance.uniform(0.14, 0.4) if self.is_solid else 0.0
        tray = chance.uniform(0.9, 1.5)
        trays = chance.choice(((0, 0), (0, 0), (1, 1), (1, 1), (0, 1), (1, 0)))
        if self.is_carved and chance.odds(0.75):
            # Such a case is two boxes with thick walls and no trays, and the walls that meet are its bar.
            self.rim = chance.uniform(0.5, 1.1)
            self.bar = self.rim * chance.uniform(0.6, 1)
            trays = (0, 0)
        self.inner = self.bar + self.padding
        self.outer = self.inner + 6
        self.trays = {side: tray * has for side, has in zip((-1, 1), trays)}
        self.divider = chance.uniform(0.05, 0.5)
        light = chance.within(math.pi) if is_real else -math.pi / 2 + chance.within(1.2)
        self.light = (math.cos(light), math.sin(light))
        self.pen = Pen(chance, -turn if not self.is_solid and chance.odds(0.6) else 0)
        self._choose_colours(chance)

    def _choose_colours(self, chance: Chance) -> None:
        self.checkers = checker_colours(chance, self.is_real)
        self.ground = chance.wood() if self.is_oriental and chance.odds(0.8) else chance.colour()
        self.frame = chance.choice((chance.dark, chance.dark_wood, chance.wood, chance.colour))()
        if chance.odds(0.15):
            self.frame = chance.near(self.ground, 0.4) if chance.odds(0.7) else self.ground
        self.points = [chance.against(self.ground, 0.15) for _ in range(2)]
        scheme = chance.random()
        if scheme < 0.25:
            self.points = [blend(colour, self.ground, chance.uniform(0, 0.15)) for colour in self.checkers]
        elif scheme < 0.45:
            self.points = [chance.near(self.ground, 0.6) for _ in range(2)]
        elif scheme < 0.55:
            self.points[1] = self.points[0]
        if self.is_carved:
            self.ground = chance.wood()
            if chance.odds(0.7):
                self.checkers = carved_checker_colours(chance, self.ground)
            self.frame = chance.near(self.ground, 0.5)
            self.points = [chance.near(self.ground, 0.5)] * 2
        if self.is_diagram:
            self.ground = self.frame = chance.pale()
            self.points = [self.ground, chance.grey() if chance.odds(0.8) else chance.dark()]
            if chance.odds(0.85):
                self.checkers = [self.ground, chance.dark() if chance.odds(0.75) else blend(chance.grey(), 0, 0.15)]
        chance.shuffle(self.points)

    def column(self, index: int) -> float:
        """The x of one of the twelve columns."""
        return -self.outer + index + 0.5 if index < 6 else self.inner + index - 5.5

    def edge(self, side: int) -> float:
        """How far the case reaches from the middle, to the left (-1) or right (1)."""
        tray = self.trays[side] + self.divider if self.trays[side] else 0
        return self.outer + self.padding + tray + self.rim

    def tray(self, side: int) -> float:
        """The x of a tray's middle, or of the place beside a case that has none."""
        if not self.trays[side]:
            return side * (self.edge(side) + 0.7)
        return side * (self.outer + self.padding + self.divider + self.trays[side] / 2)
