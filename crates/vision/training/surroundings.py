"""What is in a picture besides the board: a table or an app's chrome, hands, light, and other games."""

import math

import shapes
from build import Build
from chance import BLACK, WHITE, Chance, blend, opposite
from lettering import TEXTS, WORDS, Pen
from shapes import BEHIND, BOX, ELLIPSE, IN_FRONT, PICTURE, Shape

Size = tuple[int, int]


def somewhere(chance: Chance, size: Size, kind: int, w: float, h: float, colour: int) -> Shape:
    return Shape(kind, chance.uniform(0, size[0]), chance.uniform(0, size[1]), w, h, colour, PICTURE).at(BEHIND)


def backdrop(chance: Chance, size: Size, colour: int) -> Shape:
    return Shape(BOX, size[0] / 2, size[1] / 2, size[0], size[1], colour, PICTURE).at(BEHIND)


def table(chance: Chance, size: Size, unit: float, build: Build) -> list[Shape]:
    """A table or a floor, and the things on it."""
    drawn = [chance.material(backdrop(chance, size, chance.colour()), True, unit * 2)]
    for index in range(chance.choice((1, 4, 10, 25, 40))):
        reach = unit * chance.spread(0.3, 9 if index < 6 else 2.5)
        kind = chance.choice((BOX, BOX, BOX, ELLIPSE, ELLIPSE, shapes.STAR, shapes.SPIKE))
        thing = somewhere(chance, size, kind, reach, reach * chance.spread(0.1, 1.5), chance.colour())
        form = {BOX: reach * chance.uniform(0, 0.3), shapes.STAR: chance.randint(3, 9)}.get(kind, 1)
        thing = chance.material(thing._replace(angle=chance.within(3), form=form, form2=0.3), True, unit)
        if chance.odds(0.2):
            pattern = chance.choice((shapes.STRIPES, shapes.CHEQUER, shapes.LATTICE, shapes.ROSETTE, shapes.MARBLE))
            thing = thing._replace(pattern=pattern, colour2=chance.colour())
        drawn.append(
            thing._replace(
                bevel=chance.uniform(0, 0.7),
                bevel_width=thing.h * chance.random(),
                gloss=chance.uniform(0, 0.4),
                soft=chance.choice((0, 0, 3, 12)),
            )
        )
    for _ in range(chance.choice((0, 0, 0, 3, 10))):
        spare = somewhere(chance, size, ELLIPSE, unit * 0.45, unit * 0.42, chance.choice(build.checkers))
        drawn.append(spare._replace(bevel=0.4, bevel_width=unit * 0.1))
    return drawn


def chrome(chance: Chance, size: Size, unit: float, build: Build) -> list[Shape]:
    """Panels, buttons, lines of text and avatars."""
    ground = chance.choice((chance.pale(), chance.dark(), chance.colour(), build.frame, build.ground))
    page = backdrop(chance, size, build.ground if build.is_diagram and chance.odds(0.8) else ground)
    drawn = [chance.material(page, False, unit * 2) if chance.odds(0.3) else page]
    pen = Pen(chance)
    for _ in range(chance.choice((0, 1, 3, 6))):
        panel = somewhere(
            chance,
            size,
            BOX,
            size[0] * chance.spread(0.08, 1),
            size[1] * chance.spread(0.03, 0.6),
            chance.choice((chance.near(ground, 0.3), chance.colour())),
        )
        drawn.append(
            panel._replace(form=chance.choice((0, 8)), line=chance.choice((0, 1, 2)), line_colour=chance.colour())
        )
    for _ in range(chance.choice((0, 2, 5, 10))):
        height = chance.spread(6, 22)
        kind = chance.choice((BOX, BOX, ELLIPSE))
        item = somewhere(
            chance,
            size,
            kind,
            height * (1 if kind == ELLIPSE else chance.uniform(1, 4)),
            height,
            chance.choice((chance.colour(), *build.checkers)),
        )
        item = item._replace(form=chance.uniform(0, height), line=chance.choice((0, 1)), line_colour=chance.colour())
        has_plate = chance.odds(0.5)
        is_column = chance.odds(0.6)
        ink = opposite(item.colour if has_plate else page.colour)
        gap = chance.uniform(2.05, 2.8) if has_plate else 1.5
        for index in range(chance.randint(1, 7)):
            spot = (
                item._replace(y=item.y + index * height * gap)
                if is_column
                else item._replace(x=item.x + index * item.w * 2.3)
            )
            drawn += [spot] * has_plate + [
                pen.write(
                    chance.choice(TEXTS if has_plate else WORDS),
                    spot,
                    height * 0.8,
                    ink,
                    item.w * 1.7 if has_plate else 999,
                )
            ]
    return drawn


def other_game(chance: Chance, build: Build) -> list[Shape]:
    """A board of squares, with discs or writing on some of them."""
    columns = chance.randint(4, 12)
    cell = 2 * build.outer / columns
    rows = max(2, min(12, round(2 * build.depth / cell)))
    drawn = [Shape(BOX, 0, 0, build.outer + build.rim, rows * cell / 2 + build.rim, build.frame)]
    gap = chance.choice((0.5, chance.uniform(0.4, 0.5)))
    is_chequered = chance.odds(0.6)
    crowd = chance.random()
    for row in range(rows):
        for column in range(columns):
            first, second = build.points
            colour = (
                (first, second)[(row + column) % 2] if is_chequered else blend(first, second, chance.random() * crowd)
            )
            square = Shape(
                BOX, (column + 0.5) * cell - build.outer, (row + 0.5 - rows / 2) * cell, cell * gap, cell * gap, colour
            )
            drawn.append(square)
            if chance.odds(crowd * 0.7):
                disc = square._replace(
                    kind=ELLIPSE,
                    w=cell * 0.4,
                    h=cell * 0.4,
                    colour=chance.choice(build.checkers),
                    top=build.thickness,
                    line=0.03,
                )
                drawn.append(
                    disc
                    if crowd < 0.85
                    else build.pen.write(chance.choice(TEXTS), square, cell / 3, opposite(colour), cell)
                )
    return drawn


def arm(chance: Chance, hand: tuple[float, float], heading: float, unit: float) -> list[Shape]:
    """A hand at a spot, with its arm running off along `heading`."""
    skin = chance.hsv((0, 0.08), (0.2, 0.55), (0.4, 0.95))

    def limb(start: float, length: float, width: float, aside: float, colour: int) -> Shape:
        along = unit * (start + length / 2)
        x = hand[0] + along * math.cos(heading) - unit * aside * math.sin(heading)
        y = hand[1] + along * math.sin(heading) + unit * aside * math.cos(heading)
        part = Shape(
            BOX,
            x,
            y,
            unit * length / 2,
            unit * width,
            colour,
            PICTURE,
            heading,
            unit * width,
            bevel=0.3,
            bevel_width=unit * width,
        )
        return part._replace(pattern=shapes.MARBLE, colour2=blend(colour, BLACK, 0.25), scale=0.6 / unit).at(IN_FRONT)

    fingers = [limb(-chance.uniform(1.2, 2.4), 2.6, 0.22, aside, skin) for aside in (-0.7, -0.25, 0.2, 0.65)]
    return [
        *fingers,
        limb(-1, 2.8, 0.95, 0, skin),
        limb(0.5, 24, 0.75, 0, skin),
        limb(chance.uniform(1.5, 6), 24, chance.uniform(1, 1.7), 0, chance.colour()),
    ]


def sheet(chance: Chance, spot: tuple[float, float], unit: float, is_real: bool) -> list[Shape]:
    """A paper, a phone or a dialog that covers part of the board."""
    cover = Shape(
        BOX, *spot, unit * chance.uniform(1.5, 5), unit * chance.uniform(1.5, 5), chance.colour(), PICTURE
    ).at(IN_FRONT)
    cover = chance.material(cover._replace(angle=chance.within(3) * is_real, form=chance.uniform(0, 10)), is_real, unit)
    return [cover] + [
        Pen(chance).write(chance.choice(WORDS), cover, unit * 0.6, opposite(cover.colour), cover.w * 1.8)
    ] * chance.odds(0.5)


def covers(shape: Shape, x: float, y: float) -> bool:
    along = (x - shape.x) * math.cos(shape.angle) + (y - shape.y) * math.sin(shape.angle)
    across = (y - shape.y) * math.cos(shape.angle) - (x - shape.x) * math.sin(shape.angle)
    return abs(along) < shape.w and abs(across) < shape.h


def lighting(chance: Chance, size: Size) -> list[Shape]:
    """Glare, shade, and the shadow of whoever takes the photo."""
    drawn = []
    for _ in range(chance.randint(1, 5)):
        reach = max(size) * chance.spread(0.06, 0.7)
        is_glare = chance.odds(0.4)
        colour = chance.hsv((0, 1), (0, 0.25), (1, 1)) if is_glare else chance.hsv((0.55, 0.75), (0, 1), (0, 0.15))
        patch = somewhere(
            chance, size, chance.choice((ELLIPSE, ELLIPSE, BOX)), reach, reach * chance.spread(0.3, 1), colour
        )
        softness = patch.h * (chance.uniform(0.8, 2) if chance.odds(0.85) else 0.08)
        drawn.append(
            patch._replace(angle=chance.within(3), soft=softness, alpha=chance.spread(0.08, 0.55)).at(IN_FRONT)
        )
    if chance.odds(0.15):
        sheen = backdrop(chance, size, WHITE)._replace(
            pattern=shapes.MARBLE, scale=chance.spread(0.003, 0.03), seed=chance.getrandbits(16)
        )
        drawn.append(sheen._replace(alpha=chance.uniform(0.05, 0.2), soft=1).at(IN_FRONT))
    return drawn
