"""Dice and doubling cubes: how they look, where they lie, and the things that are easily taken for them."""

import math
from typing import NamedTuple

import shapes
from build import Build
from chance import BLACK, WHITE, Chance, apart, blend, lightness, opposite
from checkers import Checkers
from lettering import COUNTS, INDEX, PIPS, WORDS, Pen
from shapes import BOX, DIE, ELLIPSE, Shape, half_of

# What a face can show, in the order of the face reader's outputs. `faces.rs` has the same list.
DOTS = [f"{count} pips" for count in range(1, 7)]
NUMERALS = ["1", "2", "3", "4", "5", "6", "8", "16", "32", "64"]
LABELS = ["nothing", *DOTS, *NUMERALS]
CUBE_NUMERALS = ["2", "4", "8", "16", "32", "64"]
OTHER_WRITING = ["0", "0", "7", "10", "11", "12", "13", "15", "24", *PIPS[:6], *COUNTS[:8], *WORDS[-11:], "OK"]

CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIP_PLACES = [[(0, 0)], CORNERS[:2], [(0, 0), *CORNERS[:2]], CORNERS, [(0, 0), *CORNERS], [*CORNERS, (-1, 0), (1, 0)]]


class Face(NamedTuple):
    """The upper face of a die, a cube or a lookalike."""

    shape: Shape
    label: int  # an index into `LABELS`


class Look:
    """One make of dice or cube."""

    def __init__(self, chance: Chance, build: Build, size: float, is_cube: bool) -> None:
        """`size` is half of the width."""
        self.chance = chance
        self.build = build
        self.size = size
        self.is_solid = build.is_solid or (not build.is_diagram and chance.odds(0.12))
        self.is_thrown = build.is_solid or chance.odds(0.7 if self.is_solid else 0.18)
        colour = chance.choice(
            (chance.pale(), chance.pale(), chance.colour(), chance.red(), chance.dark(), *build.checkers)
        )
        self.ink = blend(opposite(colour), colour, chance.uniform(0, 0.25))
        if chance.odds(0.2):
            while abs(lightness(ink := chance.colour()) - lightness(colour)) < 0.3:
                pass
            self.ink = ink
        elif lightness(colour) > 0.25 and chance.odds(0.15):
            self.ink = BLACK
        self.spread = chance.uniform(0.4, 0.55) if self.is_solid else chance.uniform(0.4, 0.64)
        self.pip = min(self.spread * 0.46, chance.uniform(0.12, 0.25))
        self.is_clear = self.is_solid and chance.odds(0.25)
        self.body = self._solid(colour) if self.is_solid else self._flat(colour)
        self.pen = Pen(chance, build.pen.angle)
        # A cube often has its numeral on a round or square panel, set in a body of another colour.
        self.panel = None
        if not build.is_diagram and chance.odds(0.45 if is_cube else 0.08):
            reach = size * chance.uniform(0.76, 0.97)
            self.panel = Shape(chance.choice((BOX, ELLIPSE)), 0, 0, reach, reach, colour, form=reach * 0.2)
            frame = chance.against(colour, 0.25)
            self.body = self.body._replace(colour=frame, colour2=frame)

    def _solid(self, colour: int) -> Shape:
        chance = self.chance
        return Shape(
            DIE,
            0,
            0,
            self.size,
            self.size,
            colour,
            form=chance.uniform(0.04, 0.35),
            form2=chance.uniform(1.34, 1.5) if chance.odds(0.6) else 2,
            top=2 * self.size,
            colour2=chance.near(colour, 0.6 if self.is_clear else 0.15),
            scale=chance.uniform(0, 0.15) if self.build.is_solid else chance.uniform(0.1, 0.7),
            alpha=chance.uniform(0.75, 1) if self.is_clear else 1,
            line=self.pip,
            line_colour=self.ink,
            bevel_width=self.spread,
            gloss=chance.spread(0.03, 0.9),
            side=chance.uniform(0.5, 1),
        )

    def _flat(self, colour: int) -> Shape:
        chance = self.chance
        size = self.size
        body = Shape(BOX, 0, 0, size, size, colour, form=size * chance.choice((0, 0.6, 0.6)) * chance.random())
        if self.build.is_diagram or chance.odds(0.5) or apart(colour, self.build.ground) < 0.12:
            ink = chance.choice((self.ink, self.ink, chance.colour(), blend(colour, opposite(colour), 0.4)))
            body = body._replace(line=size * chance.spread(0.03, 0.17), line_colour=ink)
        if not self.build.is_diagram and chance.odds(0.45):
            body = body._replace(
                bevel=chance.uniform(0, 0.6),
                bevel_width=size * chance.uniform(0.08, 0.4),
                gloss=chance.uniform(0, 0.3),
                pattern=chance.choice((shapes.PLAIN, shapes.GRADIENT, shapes.DOME, shapes.MARBLE, shapes.WOOD)),
                colour2=chance.near(colour, 0.35),
                scale=4,
            )
        return body

    def blank(self, x: float, y: float, z: float) -> list[Shape]:
        """The shadow, if there is one, and then the body."""
        chance = self.chance
        is_square = not self.is_thrown or chance.odds(0.15)
        angle = chance.within(math.pi) if not is_square else chance.gauss(0, 0.05) * self.is_thrown
        body = self.body._replace(x=x, y=y, view=half_of(x), angle=angle, bottom=z, top=z + self.body.top)
        if not self.is_solid and (self.build.is_diagram or chance.odds(0.7)):
            return [body]
        reach = self.size * chance.uniform(0.1, 1.1 if self.is_solid else 0.3)
        across, down = (-reach * part for part in self.build.light)
        shadow = Shape(BOX, x + across, y + down, self.size, self.size, BLACK, body.view, angle, self.size / 2).at(z)
        return [shadow._replace(alpha=chance.uniform(0.15, 0.7), soft=self.size * chance.uniform(0.2, 1)), body]

    def panel_on(self, body: Shape) -> list[Shape]:
        if not self.panel:
            return []
        return [self.panel._replace(x=body.x, y=body.y, view=body.view, angle=body.angle).at(body.top)]

    def dots(self, body: Shape, places: list[tuple[int, int]]) -> list[Shape]:
        chance = self.chance
        angle = body.angle + chance.randrange(2) * math.pi / 2
        cos, sin = (self.spread * self.size * part(angle) for part in (math.cos, math.sin))
        radius = self.pip * self.size * (chance.uniform(1, 1.8) if len(places) == 1 and chance.odds(0.35) else 1)
        is_red = len(places) in (1, 4) and chance.odds(0.12) and apart(body.colour, 0xD01010) > 0.5
        pip = Shape(ELLIPSE, 0, 0, radius, radius, 0xD01010 if is_red else self.ink, body.view).at(body.top)
        if not self.is_solid and chance.odds(0.03):
            pip = pip._replace(kind=BOX, angle=angle)
        if not self.build.is_diagram and chance.odds(0.4):
            pip = pip._replace(bevel=-chance.uniform(0.1, 0.6), bevel_width=radius, gloss=chance.uniform(0, 0.4))
        narrow = chance.uniform(0.8, 1) if len(places) == 6 else 1
        return [
            pip._replace(x=body.x + a * narrow * cos - b * sin, y=body.y + a * narrow * sin + b * cos)
            for a, b in places
        ]

    def die(self, value: int, x: float, y: float, z: float) -> tuple[list[Shape], Face]:
        chance = self.chance
        *shadow, body = self.blank(x, y, z)
        first, second = (chance.choice((n, 7 - n)) for n in chance.sample(sorted({1, 2, 3} - {value, 7 - value}), 2))
        body = body._replace(seed=first + 8 * second)
        drawn = [*shadow, body, *self.panel_on(body)]
        if self.is_clear:
            below = body._replace(x=x + chance.within(self.size / 4), y=y + chance.within(self.size / 4))
            faintness = chance.uniform(0, 0.2)
            drawn += [pip._replace(alpha=faintness, soft=pip.w) for pip in self.dots(below, PIP_PLACES[6 - value])]
        return drawn + self.dots(body, PIP_PLACES[value - 1]), Face(body, value)

    def numbered(self, text: str, x: float, y: float, z: float) -> tuple[list[Shape], Face]:
        chance = self.chance
        *shadow, body = self.blank(x, y, z)
        if self.is_solid:
            body = body._replace(grain=self.pen.first + INDEX[chance.choice(CUBE_NUMERALS)])
        elif chance.odds(0.25):
            body = body._replace(h=body.h * chance.uniform(0.82, 1.2))
        writing = self.pen.write(text, body, self.size * chance.uniform(0.7, 1.45), self.ink, self.size * 1.6)
        writing = writing._replace(alpha=chance.uniform(0.5, 1) if chance.odds(0.2) else 1)
        is_turned = text in CUBE_NUMERALS and chance.odds(0.35)
        angle = body.angle + writing.angle + is_turned * chance.randint(1, 3) * math.pi / 2
        drawn = [*shadow, body, *self.panel_on(body)]
        if text in NUMERALS[:6] and not self.is_solid and chance.odds(0.1):
            drawn += [pip._replace(alpha=0.3) for pip in self.dots(body, PIP_PLACES[int(text) - 1])]
        return [*drawn, writing._replace(angle=angle)], Face(body, LABELS.index(text) if text in LABELS else 0)

    def lookalike(self, x: float, y: float, z: float) -> tuple[list[Shape], Face]:
        """A button, an icon, an inlay, a hinge or a numbered disc."""
        chance = self.chance
        kind = chance.weighted({"writing": 3, "disc": 4, "icon": 3, "inlay": 2, "hinge": 1, "bare": 2, "wide": 1.5})
        if kind == "writing":
            return self.numbered(chance.choice(OTHER_WRITING), x, y, z)
        body = self._flat(self.body.colour)._replace(x=x, y=y, view=half_of(x)).at(z)
        numeral = self.pen.write(chance.choice(NUMERALS), body, self.size * chance.uniform(0.7, 1.3), self.ink)
        mark = Shape(BOX, x, y, self.size * chance.uniform(0.4, 0.7), self.size * 0.1, self.ink, body.view).at(z)
        if kind == "disc":
            centre = mark._replace(kind=ELLIPSE, h=mark.w * 0.6, w=mark.w * 0.6)
            drawn = [body._replace(kind=ELLIPSE), numeral if chance.odds(0.8) else centre]
        elif kind == "bare":
            drawn = [numeral]
        elif kind == "wide":
            drawn = [body._replace(w=body.w * chance.uniform(1.2, 1.6), h=body.h * 0.6), numeral]
        elif kind == "inlay":
            drawn = [chance.ornament(body, self.build.ground)._replace(angle=chance.choice((0, math.pi / 4)))]
        elif kind == "hinge":
            screws = [mark._replace(kind=ELLIPSE, w=mark.h, y=y + row * self.size) for row in (-1, 0, 1)]
            drawn = [body._replace(w=body.w * 0.7, h=body.h * 1.6), *screws]
        else:
            icons: tuple[list[Shape], ...] = (
                [],
                [mark._replace(y=y + row * self.size * 0.4) for row in (-1, 0, 1)],
                [mark._replace(angle=turn) for turn in chance.choice(((0, math.pi / 2), (0.8, -0.8)))],
                [mark._replace(kind=shapes.STAR, h=mark.w, form=chance.randint(4, 8), form2=0.5)],
                [mark._replace(kind=shapes.SPIKE, h=mark.w, form=1, angle=chance.randrange(4) * math.pi / 2)],
                [mark._replace(kind=ELLIPSE, h=mark.w, fill=0, line=mark.h * 1.5, line_colour=self.ink)],
            )
            drawn = [body, *chance.choice(icons)]
        return drawn, Face(body, 0)


def dimmed(chance: Chance, drawn: list[Shape], towards: int) -> list[Shape]:
    """A die as an app shows it once it has been played."""
    share = chance.uniform(0.3, 0.72)
    return [
        part._replace(
            colour=blend(part.colour, towards, share),
            colour2=blend(part.colour2, towards, share),
            line_colour=blend(part.line_colour, towards, share),
        )
        for part in drawn
    ]


class Dice:
    """Collects the dice and cubes of one board."""

    def __init__(self, chance: Chance, build: Build, checkers: Checkers) -> None:
        self.chance = chance
        self.build = build
        self.checkers = checkers
        self.drawn: list[Shape] = []
        self.faces: list[Face] = []
        self.roll: list[int] | None = None
        self.cube = (1, "center")
        self.taken = [(shape.x, shape.y, shape.w) for shape in checkers.drawn if shape.mark in (1, -1)]

    def _look(self, is_cube: bool, least: float = 0) -> Look:
        chance = self.chance
        if self.build.is_real:
            size = chance.uniform(0.28, 0.72) if is_cube else chance.spread(0.14, 0.38)
        else:
            size = chance.uniform(0.27, 0.58) if chance.odds(0.92) else chance.uniform(0.5, 0.95)
        return Look(chance, self.build, max(size, least), is_cube)

    def _is_free(self, x: float, y: float, size: float) -> bool:
        return all(math.hypot(x - a, y - b) > 0.99 * (size + reach) for a, b, reach in self.taken)

    def _height(self, x: float, y: float) -> float:
        """Anything off the playing surface lies as high as the rim."""
        build = self.build
        return 0 if build.bar + 0.2 < abs(x) < build.outer and abs(y) < build.depth else build.rim_height

    def _add(self, drawn: list[Shape], face: Face, is_dim: bool = False) -> None:
        towards = self.chance.choice((self.build.ground, self.build.ground, blend(BLACK, WHITE, 0.45)))
        self.drawn += dimmed(self.chance, drawn, towards) if is_dim else drawn
        self.faces.append(face)
        self.taken.append((face.shape.x, face.shape.y, face.shape.w * (1.25 if face.shape.angle else 1)))

    def _anywhere(self) -> tuple[float, float]:
        chance = self.chance
        build = self.build
        along = chance.within(build.depth - 0.7)
        place = chance.weighted({"field": 7, "bar": 1, "tray": 3, "outside": 0 if build.is_real else 1.5})
        if place == "field":
            return chance.sign() * chance.uniform(build.inner + 0.5, build.outer - 0.5), along
        if place == "outside":
            return chance.within(build.outer + 3), chance.sign() * (build.foot + chance.uniform(0.8, 2))
        return 0 if place == "bar" else build.tray(chance.sign()), along

    def _busy_patch(self) -> Shape:
        """Filigree, grain or cloth whose specks are about as large as pips."""
        chance = self.chance
        x, y = self._anywhere()
        w, h = chance.uniform(0.6, 2.5), chance.uniform(0.6, 2.5)
        patch = Shape(chance.choice((BOX, ELLIPSE)), x, y, w, h, chance.choice((self.build.ground, chance.colour())))
        return patch._replace(
            view=half_of(x),
            colour2=chance.choice((chance.near(patch.colour, 0.7), chance.colour())),
            pattern=chance.choice((shapes.ROSETTE, shapes.LATTICE, shapes.RELIEF, shapes.RELIEF, shapes.MARBLE)),
            scale=chance.spread(3, 12),
            grain=chance.within(3),
            seed=chance.getrandbits(16),
        )

    def strew(self, least: float) -> None:
        """Lays many faces of many makes, for the networks to learn from. `least` is the smallest half width."""
        chance = self.chance
        self.drawn += [self._busy_patch() for _ in range(chance.randint(0, 5))]
        for _ in range(36):
            kind = chance.weighted({"dice": 8 if self.build.is_real else 5, "cube": 4.5, "lookalike": 1.8})
            look = self._look(kind != "dice", least)
            room = look.size * (1.7 if look.is_solid else 1.2)
            x, y = next((spot for _ in range(8) if self._is_free(*(spot := self._anywhere()), room)), (0, 0))
            for _ in range(2 if kind == "dice" and chance.odds(0.45) else 1):
                if not self._is_free(x, y, look.size):
                    break
                z = self._height(x, y)
                # A cube in a tray stands on its floor.
                if kind == "cube" and 2 * look.size > z and look.is_solid and abs(x) > self.build.outer:
                    z *= chance.randrange(2)
                if kind == "dice":
                    is_dim = not self.build.is_real and chance.odds(0.15)
                    self._add(*look.die(chance.randint(1, 6), x, y, z), is_dim)
                elif kind == "cube":
                    is_die = not look.is_solid and chance.odds(0.4)
                    text = chance.choice(NUMERALS[:6] if is_die else ["2", "2", "4", "64", *CUBE_NUMERALS])
                    self._add(*look.numbered(text, x, y, z))
                else:
                    self._add(*look.lookalike(x, y, z))
                step = look.size * (chance.uniform(2.3, 3.2) if look.is_thrown or chance.odds(0.6) else 2)
                x, y = (x + step, y) if chance.odds(0.7) else (x, y + step)

    def lay_roll(self) -> None:
        """Lays a roll as it would lie in play, and sometimes the dimmed one before it."""
        chance = self.chance
        build = self.build
        look = self._look(False)
        values = [chance.randint(1, 6), chance.randint(1, 6)]
        has_digits = not look.is_solid and chance.odds(0.1)
        half = chance.sign()
        middle = (half * (build.inner + 3), 0.0)
        is_on_board = build.is_real or chance.odds(0.88)
        if not is_on_board:
            middle = (chance.within(build.outer - 2), chance.sign() * (build.foot + build.rim + look.size + 0.2))
        count = 4 if values[0] == values[1] and not build.is_real and look.size < 0.55 and chance.odds(0.4) else 2
        pitch = look.size * chance.uniform(2.6 if look.is_thrown else 2.1, 3)
        used = chance.randrange(count) if not build.is_real and chance.odds(0.15) else None
        for index in range(count):
            x, y = middle[0] + (index - (count - 1) / 2) * pitch, middle[1]
            for _ in range(20 * build.is_solid):
                x, y = middle[0] + chance.within(2.5), chance.gauss(0, build.depth / 4)
                if self._is_free(x, y, look.size * 1.3):
                    break
            value = values[index % 2]
            z = self._height(x, y)
            self._add(*(look.numbered(str(value), x, y, z) if has_digits else look.die(value, x, y, z)), index == used)
        if not build.is_solid and is_on_board and used is None and chance.odds(0.1):
            for side in (-1, 1):
                self._add(*look.die(chance.randint(1, 6), side * pitch / 2 - middle[0], 0, 0), True)
        self.roll = sorted(values, reverse=True)

    def lay_cube(self) -> None:
        """Lays the cube on the bar or in a tray: in the middle, or turned and at its owner's end."""
        chance = self.chance
        build = self.build
        look = self._look(True)
        row = chance.choice((0, 0, -1, 1))
        x = 0 if chance.odds(0.5) else build.tray(chance.sign())
        y = row * (build.depth - chance.uniform(0.4, 1.5))
        if not self._is_free(x, y, look.size):
            return
        text = chance.choice(("2", "2", "2", "4", "4", "8", "16", "32") if row else ("64", "64", "64", "1", "2"))
        self._add(*look.numbered(text, x, y, build.rim_height))
        self.checkers.on_bar += [y] * (x == 0)
        if row:
            self.cube = (int(text), "top" if row < 0 else "bottom")
