"""What lies on a board besides its checkers and dice: cups, or an app's buttons, arrows and highlights."""

import math

import shapes
from build import Build
from chance import BLACK, Chance, opposite
from checkers import Checkers
from lettering import PIPS, WORDS
from shapes import BOX, ELLIPSE, KEEP_MARK, Shape, half_of


def placed(shape: Shape, x: float, y: float, z: float = 0) -> Shape:
    return shape._replace(x=x, y=y, view=half_of(x), bottom=shape.bottom + z, top=shape.top + z)


def free_on_bar(chance: Chance, build: Build, checkers: Checkers) -> list[float]:
    ends = build.depth - chance.uniform(0.4, 1)
    between = build.depth * chance.uniform(0.2, 0.7)
    return [y for y in (0, ends, -ends, between, -between) if all(abs(y - taken) > 1 for taken in checkers.on_bar)]


def bar_items(chance: Chance, build: Build, checkers: Checkers) -> list[Shape]:
    """The pip counts and buttons that an app puts on the bar."""
    free = free_on_bar(chance, build, checkers)
    drawn = []
    if not build.is_real and chance.odds(0.45):
        plate = Shape(
            BOX, 0, 0, chance.uniform(0.4, 0.6), chance.uniform(0.2, 0.4), chance.colour(), form=chance.uniform(0, 0.3)
        )
        has_plate = chance.odds(0.3)
        height = chance.uniform(0.22, 0.42)
        for y in free[-2:] if chance.odds(0.5) else [y for y in free if y][:2]:
            spot = placed(plate, 0, y, build.rim_height)
            ink = opposite(plate.colour if has_plate else build.frame)
            drawn += [spot] * has_plate + [build.pen.write(chance.choice(PIPS), spot, height, ink, 0.95)]
    return drawn


def cups(chance: Chance, build: Build, checkers: Checkers) -> list[Shape]:
    drawn = []
    colour = chance.choice((build.frame, chance.dark(), chance.colour()))
    for _ in range(chance.randint(1, 2)):
        x = (
            chance.sign() * chance.uniform(build.inner + 1.5, build.outer - 1.5)
            if chance.odds(0.4)
            else build.tray(chance.sign()) * 1.1
        )
        cup = Shape(
            ELLIPSE,
            x,
            chance.within(0.8),
            chance.uniform(0.7, 1),
            chance.uniform(0.5, 0.9),
            colour,
            half_of(x),
            top=chance.uniform(1, 2.2),
        )
        if all(math.dist((x, cup.y), (tip.x, tip.y)) > 1.8 for tip in checkers.tips):
            hollow = cup._replace(
                w=cup.w - 0.1, h=cup.h - 0.1, colour=chance.near(colour, 0.8), bevel=-0.7, bevel_width=0.5
            )
            drawn += [cup, hollow.at(cup.top)]
    return drawn


def arrow(chance: Chance, start: tuple[float, float], end: tuple[float, float], colour: int, z: float) -> list[Shape]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0]) - math.pi / 2
    width = chance.uniform(0.03, 0.14)
    middle = [(a + b) / 2 for a, b in zip(start, end)]
    shaft = Shape(
        BOX, middle[0], middle[1], width, math.dist(start, end) / 2 + 0.01, colour, angle=angle, mark=KEEP_MARK
    )
    shaft = shaft._replace(alpha=chance.uniform(0.5, 1)).at(z)
    return [shaft, shaft._replace(kind=shapes.SPIKE, x=end[0], y=end[1], w=width + 0.16, h=0.25, form=1)]


def overlays(chance: Chance, build: Build, checkers: Checkers) -> list[Shape]:
    """What an app or a commentator draws over the board."""
    drawn = []
    colour = chance.vivid() if chance.odds(0.8) else chance.colour()
    radius = build.diameter / 2
    z = build.thickness
    tips = chance.sample(checkers.tips, min(len(checkers.tips), chance.randint(1, 5)))
    ring = Shape(
        ELLIPSE,
        0,
        0,
        radius,
        radius,
        colour,
        fill=0,
        line=chance.uniform(0.03, 0.1),
        line_colour=colour,
        mark=KEEP_MARK,
    )
    if chance.odds(0.2):
        glow = ring._replace(w=radius * 1.1, h=radius * 1.1, fill=chance.choice((0, 0, 0.25)))
        drawn += [placed(glow, tip.x, tip.y, tip.top) for tip in tips]
    if chance.odds(0.18):
        for tip in tips[:3]:
            end = (
                build.column(chance.randrange(12)),
                chance.sign() * (build.depth - radius - build.diameter * chance.randrange(4)),
            )
            ghost = ring._replace(
                colour=tip.colour,
                fill=chance.uniform(0, 0.4),
                line_colour=chance.choice((colour, tip.colour)),
                alpha=0.8,
                line=0.03,
            )
            drawn += [placed(ghost, *end, z)] * chance.odds(0.4) + arrow(chance, (tip.x, tip.y), end, colour, z)
    if chance.odds(0.15):
        size = chance.uniform(0.08, 0.25)
        beam = Shape(
            shapes.SPIKE,
            0,
            build.depth * 0.6,
            0.5,
            build.depth * 0.4,
            colour,
            form=1,
            alpha=chance.uniform(0.15, 0.4),
            soft=0.05,
        )
        hint = chance.choice(
            (
                beam,
                beam._replace(kind=BOX, form=0),
                Shape(ELLIPSE, 0, build.depth - chance.uniform(-0.2, 1), size, size, colour),
            )
        )
        for _ in range(chance.randint(1, 4)):
            row = chance.sign()
            drawn.append(
                placed(hint, build.column(chance.randrange(12)), row * hint.y)._replace(angle=math.pi * (row > 0))
            )
    for _ in range(chance.choice((0, 0, 0, 1, 1, 2))):
        x = chance.choice((-build.inner - 3, build.inner + 3, 0 if not checkers.on_bar else build.inner + 3))
        plate = Shape(
            BOX,
            0,
            0,
            chance.uniform(0.6, 1.9),
            chance.uniform(0.25, 0.55),
            chance.colour(),
            form=chance.uniform(0, 0.4),
        )
        plate = placed(
            plate._replace(alpha=chance.choice((1, 1, 0.6, 0))), x, chance.within(0.7), max(z, build.rim_height)
        )
        drawn += [plate, build.pen.write(chance.choice(WORDS), plate, plate.h, opposite(plate.colour), plate.w * 1.8)]
    if chance.odds(0.06):
        mark = build.pen.write(chance.choice(WORDS), ring.at(z), chance.uniform(0.8, 2), chance.colour(), 12)
        drawn.append(
            mark._replace(y=chance.within(build.depth), alpha=chance.uniform(0.15, 0.5), angle=chance.within(0.6))
        )
    if chance.odds(0.08):
        pointer = Shape(shapes.SPIKE, 0, 0, 0.16, 0.26, chance.pale(), angle=2.7, form=1, line=0.03, line_colour=BLACK)
        drawn.append(placed(pointer, chance.within(build.outer), chance.within(build.depth), z))
    return drawn


def props(chance: Chance, build: Build, checkers: Checkers) -> list[Shape]:
    drawn = bar_items(chance, build, checkers)
    if build.is_real and chance.odds(0.3):
        drawn += cups(chance, build, checkers)
    if not build.is_real or chance.odds(0.08):
        drawn += overlays(chance, build, checkers)
    return drawn
