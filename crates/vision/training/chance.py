"""Seeded random choices of numbers, colours and materials."""

import colorsys
import math
import random
from typing import TypeVar

import shapes
from shapes import Shape

T = TypeVar("T")
WHITE = 0xFFFFFF
BLACK = 0x000000


def channels(colour: int) -> tuple[float, float, float]:
    return (colour >> 16) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255


def packed(red: float, green: float, blue: float) -> int:
    return int(255 * red) << 16 | int(255 * green) << 8 | int(255 * blue)


def blend(first: int, second: int, share: float) -> int:
    return packed(*(a + (b - a) * share for a, b in zip(channels(first), channels(second))))


def lightness(colour: int) -> float:
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def apart(first: int, second: int) -> float:
    return math.dist(channels(first), channels(second))


def opposite(colour: int) -> int:
    return BLACK if lightness(colour) > 0.5 else WHITE


class Chance(random.Random):
    def odds(self, chance: float) -> bool:
        return self.random() < chance

    def sign(self) -> int:
        return 1 if self.random() < 0.5 else -1

    def within(self, reach: float) -> float:
        return (2 * self.random() - 1) * reach

    def spread(self, least: float, most: float) -> float:
        """As often under the geometric mean as over it."""
        return least * math.pow(most / least, self.random())

    def weighted(self, weights: dict[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def hsv(self, hue: tuple[float, float], saturation: tuple[float, float], value: tuple[float, float]) -> int:
        return packed(*colorsys.hsv_to_rgb(self.uniform(*hue) % 1, self.uniform(*saturation), self.uniform(*value)))

    def pale(self) -> int:
        if self.odds(0.2):
            return WHITE
        return (
            self.hsv((0.08, 0.16), (0.03, 0.35), (0.8, 1)) if self.odds(0.5) else self.hsv((0, 1), (0, 0.1), (0.75, 1))
        )

    def dark(self) -> int:
        return BLACK if self.odds(0.15) else self.hsv((0, 1), (0, 0.45), (0.04, 0.26))

    def light_wood(self) -> int:
        return self.hsv((0.07, 0.13), (0.25, 0.7), (0.62, 0.95))

    def dark_wood(self) -> int:
        return self.hsv((0.0, 0.09), (0.4, 0.88), (0.16, 0.58))

    def wood(self) -> int:
        return self.light_wood() if self.odds(0.5) else self.dark_wood()

    def red(self) -> int:
        return self.hsv((-0.04, 0.04), (0.65, 1), (0.35, 0.95))

    def vivid(self) -> int:
        return self.hsv((0, 1), (0.5, 1), (0.4, 1))

    def any(self) -> int:
        return self.hsv((0, 1), (0, 0.9), (0.1, 1))

    def grey(self) -> int:
        return self.hsv((0, 1), (0, 0.1), (0.25, 0.85))

    def colour(self) -> int:
        return self.choice((self.pale, self.dark, self.wood, self.wood, self.vivid, self.any, self.any, self.grey))()

    def near(self, colour: int, most: float) -> int:
        """A lighter or darker shade of the colour, a little off in hue."""
        share = self.uniform(0.25, 1) * most
        towards = self.choice((WHITE, BLACK, BLACK))
        return blend(blend(colour, towards, share * (0.6 if towards else 1)), self.any(), share * 0.15)

    def against(self, colour: int, least: float = 0.35) -> int:
        """Some colour that shows on the given one."""
        while apart(other := self.colour(), colour) < least:
            pass
        return other

    def material(self, shape: Shape, is_real: bool, unit: float = 1) -> Shape:
        """The shape in wood, felt, stone or flat paint. `unit` is about a checker's width."""
        pattern = self.weighted(
            {
                shapes.PLAIN: 0.3 if is_real else 5,
                shapes.GRADIENT: 0.5,
                shapes.WOOD: 3,
                shapes.SPECKLE: 2,
                shapes.MARBLE: 0.6,
                shapes.LATTICE: 0.25,
            }
        )
        return shape._replace(
            pattern=pattern,
            colour2=self.near(shape.colour, self.spread(0.1, 0.75 if pattern == shapes.WOOD else 0.4)),
            scale=self.spread(0.6, 5) / unit,
            grain=self.choice((0, 0, math.pi / 2, self.within(3))),
            seed=self.getrandbits(16),
        )

    def carved(self, shape: Shape) -> Shape:
        """The shape cut in relief, with its hollows darker."""
        return shape._replace(
            pattern=shapes.RELIEF,
            colour2=blend(shape.colour, BLACK, self.uniform(0.1, 0.7)),
            scale=self.spread(1.5, 5),
            seed=self.getrandbits(16),
        )

    def ornament(self, shape: Shape, ground: int) -> Shape:
        """The shape inlaid, painted or carved on a ground."""
        is_carved = self.odds(0.45)
        return shape._replace(
            colour=ground if self.odds(0.6) else self.near(ground, 0.5) if is_carved else self.colour(),
            colour2=self.near(ground, 0.7) if is_carved else self.colour(),
            line_colour=self.near(ground, 0.8) if is_carved else self.colour(),
            pattern=self.choice((shapes.ROSETTE, shapes.ROSETTE, shapes.LATTICE, shapes.MOSAIC, shapes.RINGS)),
            scale=self.spread(2, 10),
            grain=self.choice((0, math.pi / 4)),
            seed=self.getrandbits(16),
        )
