"""An empty board: its ground, points, ornaments, frame and trays."""

import math

import shapes
from build import Build
from chance import BLACK, Chance, apart, blend, opposite
from lettering import WORDS
from shapes import BOX, ELLIPSE, Shape, half_of


def slab(like: Shape, xs: tuple[float, float], ys: tuple[float, float]) -> Shape:
    x = sum(xs) / 2
    return like._replace(x=x, y=sum(ys) / 2, w=abs(xs[1] - x), h=abs(ys[1] - ys[0]) / 2, view=half_of(x))


def ground(chance: Chance, build: Build) -> list[Shape]:
    cloth = Shape(BOX, 0, 0, 1, 1, build.ground)
    if not build.is_diagram:
        cloth = chance.material(cloth, build.is_real)
    well = Shape(BOX, 0, 0, 1, 1, chance.choice((build.ground, build.frame, chance.near(build.frame, 0.6))))
    ys = (-build.foot - 0.02, build.foot + 0.02)
    drawn = []
    for side in (-1, 1):
        drawn.append(slab(well, (-0.02 * side, side * (build.edge(side) - build.rim / 2)), ys))
        field = slab(cloth, (side * build.bar, side * (build.outer + build.padding)), ys)
        drawn.append(field._replace(seed=chance.getrandbits(16)))
    if build.is_real and cloth.pattern == shapes.WOOD and chance.odds(0.3):
        for _ in range(chance.randint(2, 10)):
            x = build.column(chance.randrange(12))
            plank = slab(cloth._replace(colour=chance.near(build.ground, 0.7)), (x - 0.5, x + 0.5), ys)
            drawn.append(plank._replace(seed=chance.getrandbits(16)))
    return drawn


def ornaments(chance: Chance, build: Build) -> list[Shape]:
    """What is printed, inlaid or carved in the middle of each half."""
    if not chance.odds(0.9 if build.is_oriental else 0.15):
        return []
    layers = []
    if build.is_carved:
        kind = chance.choice((BOX, BOX, ELLIPSE, shapes.DIAMOND))
        panel = Shape(kind, 0, 0, chance.uniform(2, 2.95), build.depth * chance.uniform(0.4, 0.85), build.ground)
        layers.append(chance.carved(panel))
    width = chance.uniform(0.7, 2.9)
    height = min(build.depth * 0.75, width * chance.choice((1, 1, chance.uniform(0.5, 2.2))))
    if chance.odds(0.25):
        band = Shape(BOX, 0, 0, 3, chance.uniform(0.1, 0.4) * build.depth, chance.near(build.ground, 0.6))
        band = chance.ornament(band, build.ground) if chance.odds(0.5) else chance.material(band, True)
        layers.append(band._replace(line=chance.uniform(0, 0.12), line_colour=chance.colour()))
    if chance.odds(0.2):
        panel = chance.ornament(Shape(BOX, 0, 0, 2.95, build.depth - chance.uniform(0, 1.6), 0), build.ground)
        layers.append(panel._replace(alpha=chance.uniform(0.3, 1)))
    for _ in range(chance.randint(0, 1) if build.is_carved else chance.randint(1, 4)):
        kind = chance.choice((ELLIPSE, ELLIPSE, shapes.STAR, shapes.DIAMOND, BOX))
        rays = chance.choice((4, 6, 8, 12, 16)) if kind == shapes.STAR else 0
        layer = Shape(kind, 0, 0, width, height, chance.colour(), form=rays, form2=chance.uniform(0.1, 0.6))
        layer = chance.ornament(layer, build.ground) if chance.odds(0.75) else layer
        layers.append(layer._replace(line=chance.choice((0, 0.04, 0.1)), fill=chance.odds(0.85)))
        shrink = chance.uniform(0.4, 0.85)
        width *= shrink
        height *= shrink
    if chance.odds(0.15):
        word = build.pen.write(chance.choice(WORDS), layers[0], chance.uniform(0.3, 1), chance.colour(), 5.5)
        layers = [word] if chance.odds(0.7) else [*layers, word]
    xs = (-build.inner - 3, build.inner + 3)
    return [layer._replace(x=x, view=half_of(x)) for x in xs for layer in layers]


def point_parts(chance: Chance, build: Build, has_pockets: bool) -> list[list[Shape]]:
    """The two looks of a point of the top row, at x = 0."""
    length = build.depth * chance.uniform(0.6, 0.95)
    if build.is_oriental and chance.odds(0.5):
        length = build.depth * chance.uniform(0.15, 0.65)
    width = 0.5 if chance.odds(0.55) else chance.uniform(0.2 if build.is_oriental else 0.36, 0.5)
    spike = Shape(shapes.SPIKE, 0, length / 2 - build.depth, width, length / 2, 0, form=1)
    if chance.odds(0.25):
        spike = spike._replace(form=chance.spread(0.6, 3.5), form2=chance.choice((0, 0.5, chance.uniform(0.2, 1))))
    if build.is_diagram or chance.odds(0.25) or min(apart(build.ground, colour) for colour in build.points) < 0.06:
        ink = opposite(build.ground) if build.is_diagram or chance.odds(0.4) else chance.against(build.ground)
        spike = spike._replace(
            line=chance.spread(0.012, 0.07), line_colour=blend(ink, build.ground, chance.uniform(0, 0.4))
        )
    if chance.odds(0.12):
        spike = spike._replace(alpha=chance.uniform(0.25, 0.8))
    looks = [spike._replace(colour=colour) for colour in build.points]
    finish = chance.random()
    if build.is_diagram:
        if finish < 0.25:
            hatch = chance.choice((shapes.STRIPES, shapes.CHEQUER, shapes.SPECKLE))
            looks[0] = looks[0]._replace(pattern=hatch, scale=chance.uniform(4, 12), grain=chance.within(2))
    elif finish < (0.3 if build.is_oriental else 0.04):
        inlay = chance.ornament(spike, build.ground)._replace(scale=chance.uniform(4, 10))
        looks = [inlay._replace(colour=colour) for colour in build.points]
    elif finish < 0.55:
        looks = [chance.material(look, build.is_real) for look in looks]
    parts = [[look] for look in looks]
    if chance.odds(0.14):
        core = chance.uniform(0.4, 0.8)
        colour = chance.choice((build.ground, chance.colour()))
        for part in parts:
            part.append(spike._replace(y=core * spike.h - build.depth, w=width * core, h=core * spike.h, colour=colour))
    if build.is_oriental and chance.odds(0.25):
        size = chance.uniform(0.08, 0.3)
        tip = Shape(chance.choice((ELLIPSE, shapes.DIAMOND)), 0, length - build.depth, size, size, 0)
        parts = [[*part, tip._replace(colour=part[0].colour)] for part in parts]
    return [[], []] if has_pockets and chance.odds(0.7 if build.is_carved else 0.3) else parts


def teeth(chance: Chance, build: Build) -> list[Shape]:
    """The wood that is left standing between the pockets of a carved board."""
    length = build.diameter * chance.uniform(0.35, 0.8)
    tooth = Shape(
        shapes.SPIKE, 0, 0, chance.uniform(0.25, 0.5), length / 2, build.frame, form=chance.uniform(0.2, 0.45)
    )
    tooth = tooth._replace(top=build.rim_height * chance.uniform(0.3, 1), side=chance.uniform(0.45, 0.9))
    return [
        tooth._replace(x=x, y=row * (build.depth - tooth.h), view=half_of(x), angle=math.pi * (row > 0))
        for x in (side * (build.inner + step) for side in (-1, 1) for step in range(7))
        for row in (-1, 1)
    ]


def points(chance: Chance, build: Build) -> list[Shape]:
    has_pockets = build.is_carved or (build.is_oriental and chance.odds(0.6))
    parts = point_parts(chance, build, has_pockets)
    drawn = []
    if has_pockets:
        reach = chance.uniform(0.25, 0.65) * build.diameter
        strip = chance.material(
            Shape(BOX, 0, 0, 1, 1, chance.choice((build.frame, chance.near(build.ground, 0.7)))), True
        )
        for side in (-1, 1):
            for row in (-1, 1):
                drawn.append(
                    slab(
                        strip,
                        (side * build.bar, side * (build.outer + build.padding)),
                        (row * build.foot, row * (build.depth - reach)),
                    )
                )
        radius = min(0.5, build.diameter * chance.uniform(0.48, 0.56))
        pocket = Shape(
            ELLIPSE,
            0,
            radius - build.depth,
            radius,
            radius,
            build.ground,
            bevel=-chance.uniform(0, 0.6),
            bevel_width=0.12,
        )
        if chance.odds(0.3):
            pocket = pocket._replace(colour=chance.near(build.ground, 0.35))
        is_under = chance.odds(0.4)
        parts = [[pocket, *part] if is_under else [*part, pocket] for part in parts]
    if build.is_carved and chance.odds(0.6):
        drawn += teeth(chance, build)
    shift = chance.odds(0.85)
    for index in range(12):
        x = build.column(index)
        view = half_of(x)
        drawn += [
            part._replace(x=x, view=view, seed=part.seed + index * (part.pattern == shapes.WOOD))
            for part in parts[index % 2]
        ]
        drawn += [part._replace(x=x, y=-part.y, view=view, angle=math.pi) for part in parts[(index + shift) % 2]]
    return drawn


def frame(chance: Chance, build: Build) -> list[Shape]:
    timber = Shape(BOX, 0, 0, 1, 1, build.frame, top=build.rim_height, side=chance.uniform(0.45, 0.95))
    if build.is_diagram or chance.odds(0.1):
        timber = timber._replace(line=chance.spread(0.015, 0.1), line_colour=opposite(build.frame))
    elif build.is_carved and chance.odds(0.6):
        timber = chance.carved(timber)
    elif build.is_oriental and chance.odds(0.3):
        timber = chance.ornament(timber, build.frame)
    else:
        timber = chance.material(timber, build.is_real)
    if build.is_solid or (not build.is_diagram and chance.odds(0.3)):
        timber = timber._replace(
            bevel=chance.uniform(0.1, 0.6), bevel_width=chance.uniform(0.04, 0.2), gloss=chance.uniform(0, 0.3)
        )
    bar = (
        timber
        if chance.odds(0.75)
        else timber._replace(colour=chance.choice((build.ground, chance.near(build.frame, 0.5), chance.colour())))
    )
    ys = (-build.foot, build.foot)
    is_split = build.is_solid or chance.odds(0.3)
    pieces = [] if is_split else [slab(bar, (-build.bar, build.bar), ys)]
    for side in (-1, 1):
        edge = side * build.edge(side)
        field = build.outer + build.padding
        if is_split:
            pieces.append(slab(bar, (0, side * build.bar), ys))
        pieces.append(slab(timber, (edge - side * build.rim, edge), ys))
        pieces += [slab(timber, (0, edge), (row * build.foot, row * (build.foot + build.rim))) for row in (-1, 1)]
        if build.trays[side]:
            pieces.append(slab(timber, (side * field, side * (field + build.divider)), ys))
            xs = (side * (field + build.divider), edge - side * build.rim)
            middle = chance.uniform(0.1, 1.3)
            wall = chance.choice((middle, 0.2))
            pieces += [slab(timber, xs, (row * (middle - wall), row * middle)) for row in (-1, 1)]
    if not build.is_solid and chance.odds(0.75):
        return pieces
    reach = chance.uniform(0, 0.9) * (build.rim_height or 0.2)
    shade = Shape(BOX, 0, 0, 1, 1, BLACK, alpha=chance.uniform(0.1, 0.6), soft=chance.uniform(0.1, 0.7))
    across, down = (-reach * part for part in build.light)
    return [
        shade._replace(x=p.x + across, y=p.y + down, w=p.w + 0.08, h=p.h + 0.08, view=p.view) for p in pieces
    ] + pieces


def fittings(chance: Chance, build: Build) -> list[Shape]:
    """Hinges, screws and the numbers of the points."""
    drawn = []
    if chance.odds(0.7 if build.is_solid else 0.25):
        metal = chance.choice((chance.grey, chance.pale, chance.light_wood, chance.colour))()
        hinge = Shape(
            BOX,
            0,
            0,
            min(build.bar + 0.1, chance.uniform(0.08, 0.45)),
            chance.uniform(0.3, 1.1),
            metal,
            form=chance.uniform(0, 0.12),
        )
        hinge = chance.material(hinge, True)._replace(bevel=0.5, bevel_width=0.08, gloss=0.4).at(build.rim_height)
        y = build.depth * chance.uniform(0.35, 0.85)
        for row in (-1, 1):
            drawn += [hinge._replace(y=row * y), hinge._replace(y=row * y, w=0.03, colour=blend(metal, BLACK, 0.6))]
    if chance.odds(0.03 if build.is_real else 0.6):
        is_inside = chance.odds(0.12)
        height = chance.uniform(0.22, 0.55)
        y = build.depth - 0.3 if is_inside else build.foot + max(build.rim / 2, height * 0.7)
        colour = chance.choice((opposite(build.frame), chance.against(build.frame)))
        numbers = [*range(13, 25), *range(12, 0, -1)]
        order = chance.choice((numbers, numbers[::-1], numbers[12:] + numbers[:12], numbers[11::-1] + numbers[:11:-1]))
        for place, number in enumerate(order):
            x = build.column(place % 12)
            spot = Shape(BOX, x, y if place > 11 else -y, 1, 1, 0, half_of(x), top=0 if is_inside else build.rim_height)
            drawn.append(build.pen.write(str(number), spot, height, colour, 0.9))
    return drawn


def board(chance: Chance, build: Build) -> list[Shape]:
    middle = ornaments(chance, build)
    return ground(chance, build) + middle + points(chance, build) + frame(chance, build) + fittings(chance, build)
