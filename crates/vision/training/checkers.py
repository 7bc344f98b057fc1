"""The checkers: how they look, and where they lie on the points, the bar and the trays."""

import math

import shapes
from build import Build
from chance import BLACK, WHITE, Chance, apart, blend, opposite
from kinds import Kind
from lettering import WORDS
from positions import Layout
from shapes import BOX, ELLIPSE, KEEP_MARK, Shape, half_of
from stacks import Stacking


def designs(chance: Chance, build: Build, overlaps: bool) -> list[list[Shape]]:
    """For each colour, a checker at the origin: its body, then what is drawn on its face."""
    radius = build.diameter / 2
    is_shaded = build.is_solid or (not build.is_diagram and chance.odds(0.55))
    squash = chance.uniform(0.8, 1) if not build.is_solid and chance.odds(0.06) else 1
    body = Shape(ELLIPSE, 0, 0, radius, radius * squash, 0, top=build.thickness, side=chance.uniform(0.5, 0.95))
    if is_shaded:
        body = body._replace(
            bevel=chance.uniform(0.08, 0.6),
            bevel_width=radius * chance.spread(0.08, 0.6),
            gloss=chance.choice((0.03, 0.1, chance.uniform(0.05, 0.6))),
            pattern=chance.weighted(
                {
                    shapes.PLAIN: 3,
                    shapes.DOME: 3,
                    shapes.GRADIENT: 1.5,
                    shapes.WOOD: 2,
                    shapes.MARBLE: 1.5,
                    shapes.RINGS: 0.5,
                }
            ),
            scale=chance.spread(2, 9),
            form2=chance.uniform(0, 0.7),
        )
    outline = chance.weighted(
        {"none": 12 if build.is_real else 3, "black": 2, "shade": 2.5, "opposite": 1.5, "one": 1.2}
    )
    outline = "black" if build.is_diagram else outline
    width = chance.spread(0.015, 0.09)
    trim = chance.colour()
    depth = chance.uniform(0.08, 0.45)
    rings = sorted((chance.uniform(0.2, 0.88) for _ in range(chance.choice((0, 0, 1, 1, 1, 2, 3)))), reverse=True)
    rings = [] if build.is_diagram and chance.odds(0.85) else rings
    emblem = chance.weighted(
        {"none": 12, "rosette": 3 if build.is_oriental else 0.7, "star": 0.7, "letter": 0.5, "shine": 1.5}
    )
    if build.is_carved and chance.odds(0.6):
        emblem = chance.choice(("rosette", "relief", "relief"))
    both = []
    for colour in build.checkers:
        inks = {
            "black": BLACK,
            "shade": blend(colour, opposite(colour), depth + 0.15),
            "opposite": opposite(colour),
            "one": trim,
        }
        own = body._replace(colour=colour, colour2=chance.near(colour, depth))
        if outline != "none":
            own = own._replace(line=width, line_colour=inks[outline])
        is_lost = (
            apart(own.line_colour if own.line else colour, build.ground) < 0.15 and apart(colour, build.ground) < 0.15
        )
        is_merged = overlaps and (not own.line or apart(own.line_colour, colour) < 0.1) and chance.odds(0.85)
        if is_lost and build.is_solid:
            own = own._replace(gloss=max(own.gloss, 0.15), bevel=max(own.bevel, 0.3))
        elif is_lost or (is_merged and not is_shaded):
            own = own._replace(line=width, line_colour=inks["shade"])
        both.append([own])
    face = Shape(ELLIPSE, 0, 0, radius, radius, 0, mark=KEEP_MARK).at(build.thickness)
    for share in rings:
        ring = face._replace(w=radius * share, h=radius * share * squash)
        is_line = chance.odds(0.2 if build.is_real else 0.5)
        relief = chance.sign() * chance.uniform(0.15, 0.7) * is_shaded
        slope = radius * share * chance.uniform(0.15, 1)
        tint = chance.uniform(0, 0.3)
        towards = chance.choice((None, None, BLACK, WHITE))
        for design in both:
            own = design[0]
            shade = blend(own.colour, opposite(own.colour) if towards is None else towards, tint + 0.2 * is_line)
            if is_line:
                design.append(ring._replace(fill=0, line=width, line_colour=shade))
            else:
                design.append(ring._replace(colour=shade, bevel=relief, bevel_width=slope, gloss=own.gloss, alpha=0.85))
    size = radius * chance.uniform(0.4, 0.8)
    carving = face._replace(w=size, h=size, seed=chance.getrandbits(16), scale=chance.uniform(6, 16))
    for design in both:
        colour = design[0].colour
        shade = blend(colour, opposite(colour), depth + 0.15)
        if emblem == "rosette":
            design.append(carving._replace(colour=colour, colour2=shade, pattern=shapes.ROSETTE))
        elif emblem == "relief":
            cut = carving._replace(colour=colour, colour2=blend(colour, BLACK, 1.3 * depth), pattern=shapes.RELIEF)
            design.append(cut._replace(w=radius * 0.82, h=radius * 0.82, scale=carving.scale / 1.5))
        elif emblem == "star":
            design.append(carving._replace(kind=shapes.STAR, colour=shade, form=4 + carving.seed % 5, form2=0.5))
        elif emblem == "letter":
            design.append(build.pen.write(WORDS[-1 - carving.seed % 11], face, size * 1.2, shade, size * 1.4))
        elif emblem == "shine" and is_shaded:
            x, y = (radius * 0.4 * part for part in build.light)
            design.append(
                face._replace(x=x, y=y, w=size / 2, h=size / 3, colour=WHITE, soft=size / 2, alpha=depth + 0.2)
            )
    return both


class Checkers:
    """Collects the checkers of one board."""

    def __init__(self, chance: Chance, build: Build, layout: Layout) -> None:
        self.chance = chance
        self.build = build
        self.layout = layout
        self.stacking = Stacking(chance, build, layout.is_long)
        self.designs = designs(chance, build, self.stacking.habit != "numeral" and not build.is_solid)
        self.shadows: list[Shape] = []
        self.drawn: list[Shape] = []
        # Numerals and their plates are drawn last, so that a button or a die does not hide them.
        self.labels: list[Shape] = []
        # The free ends of the stacks, and the stretches of the bar that checkers take.
        self.tips: list[Shape] = []
        self.on_bar: list[float] = []
        reach = chance.uniform(0.1, 1) * (build.thickness or 0.1)
        radius = build.diameter * chance.uniform(0.5, 0.56)
        across, down = (-reach * part for part in build.light)
        shadow = Shape(
            ELLIPSE,
            across,
            down,
            radius,
            radius,
            BLACK,
            alpha=chance.uniform(0.15, 0.75),
            soft=chance.spread(0.04, 0.35),
        )
        self.shadow = shadow if build.is_solid or (not build.is_diagram and chance.odds(0.35)) else None
        # A flat picture may fake thickness with a darker disc below each checker.
        self.lip = chance.uniform(0.05, 0.2) if not build.is_solid and not build.is_diagram and chance.odds(0.12) else 0
        self.variation = chance.spread(0.02, 0.25) if build.is_real else 0
        self.numeral_height = build.diameter * chance.uniform(0.2, 0.35 if build.kind == Kind.NUMERALS else 0.6)
        self.numeral_colour = chance.vivid() if chance.odds(0.12) else None
        # A numeral that lies half on a checker needs a ground of its own.
        is_at_edge = self.stacking.numeral_at == "edge"
        self.has_badge = chance.odds(0.85 if is_at_edge else 0.3 if self.stacking.numeral == "plus" else 0.12)
        self.badge_colour = chance.colour() if chance.odds(0.5) else None
        self.badge_rounding = chance.choice((1, 1, chance.uniform(0.1, 0.5)))
        if is_at_edge:
            self.numeral_height = min(self.numeral_height, build.diameter * 0.36)
        self._points()
        self._bar()
        self._trays()

    def _put(self, side: int, x: float, y: float, z: float, counts: bool = True) -> Shape:
        chance = self.chance
        view = half_of(x)
        body, *face = self.designs[side]
        top = z + body.top
        if self.shadow:
            shadow = self.shadow._replace(x=x + self.shadow.x, y=y + self.shadow.y, view=view, bottom=z, top=z)
            (self.shadows if self.build.is_solid and not z else self.drawn).append(shadow)
        body = body._replace(x=x, y=y, view=view, bottom=z, top=top, mark=(1 - 2 * side) * counts)
        if self.variation:
            tint = blend(
                body.colour,
                chance.choice((BLACK, body.colour2, self.build.checkers[1 - side])),
                chance.random() * self.variation * 0.7,
            )
            body = body._replace(
                colour=tint,
                seed=chance.getrandbits(16),
                grain=chance.within(3),
                gloss=body.gloss * chance.uniform(0.4, 1.4),
            )
        if self.lip:
            self.drawn.append(body._replace(y=y + self.lip, colour=blend(body.colour, BLACK, 0.35), mark=0))
        self.drawn.append(body)
        self.drawn += [part._replace(x=x + part.x, y=y + part.y, view=view, bottom=top, top=top) for part in face]
        return body

    def _number(self, on: Shape, text: str, ground: int, badge: int | None = None) -> None:
        """Writes on a ground of the given colour. A `badge` colour puts a plate under the text on any board."""
        colour = opposite(ground)
        writing = self.build.pen.write(text, on, self.numeral_height, colour, self.build.diameter * 0.78)
        if badge is None and self.has_badge:
            badge = colour if self.badge_colour is None else self.badge_colour
        if badge is not None:
            height = writing.h * 1.5
            plate = Shape(
                BOX, on.x, on.y, max(height, writing.w + writing.h / 2), height, badge, on.view, writing.angle
            )
            self.labels.append(plate._replace(form=height * self.badge_rounding, mark=KEEP_MARK).at(on.top))
            colour = opposite(badge)
        elif self.numeral_colour is not None and apart(self.numeral_colour, ground) > 0.5:
            colour = self.numeral_colour
        self.labels.append(writing._replace(colour=colour))

    def _points(self) -> None:
        build = self.build
        points = self.layout.points
        tip_is_on_top = self.chance.odds(0.9)
        for place, signed in enumerate(points):
            if not signed:
                continue
            count = abs(signed)
            facing = abs(points[(place + 12) % 24])
            taken = max(
                min(facing * self.stacking.pitch * 1.08, build.depth),
                2 * build.depth * facing / (facing + count) if count > 5 < facing else 0,
            )
            slots = self.stacking.slots(count, 2 * build.depth - taken - 0.1)
            row = 1 if place > 11 else -1
            x = build.column(place % 12)
            spots = []
            for slot in slots if tip_is_on_top or any(slot.layer or slot.numeral for slot in slots) else slots[::-1]:
                y = row * (build.depth - slot.along)
                spot = Shape(BOX, x + slot.across, y, 1, 1, build.ground, half_of(x))
                if not slot.is_drawn and slot.across:
                    spot = spot.at(build.thickness)
                if slot.is_drawn:
                    spot = self._put(signed < 0, x + slot.across, y, slot.layer * build.thickness)
                    spots.append(spot)
                if slot.numeral:
                    self._number(spot, slot.numeral, spot.colour)
            self.tips.append(spots[-1])

    def _bar(self) -> None:
        if self.build.is_real:
            self._bar_by_hand()
        else:
            self._bar_in_app()

    def _bar_by_hand(self) -> None:
        """People lay hit checkers along the bar, loosely or leaning on each other, and sometimes beside it."""
        chance = self.chance
        build = self.build
        row = chance.sign()
        for side, count in enumerate(self.layout.bar):
            row = -row
            is_piled = count > 1 and chance.odds(0.15)
            step = build.diameter * (chance.uniform(0.2, 0.6) if is_piled else chance.uniform(1, 1.25))
            length = step * (count - 1)
            nearest = 0.5 if all(self.layout.bar) else -0.5 - length / 2
            start = chance.uniform(nearest, max(nearest, min(build.depth * 0.6, build.depth - length)))
            for index in range(count):
                x, y = chance.gauss(0, 0.14), row * min(build.depth + 0.3, start + index * step)
                z = build.rim_height + is_piled * index * build.thickness
                if count == 1 and chance.odds(0.1):
                    x, y, z = chance.sign() * (build.bar + chance.uniform(0.55, 1.5)), chance.within(0.4), 0
                self._put(side, x, y, z)
                self.on_bar.append(y)

    def _bar_in_app(self) -> None:
        """An app draws all of them in a row, or only the first few and a numeral."""
        chance = self.chance
        build = self.build
        size = build.diameter
        # Each row starts near the middle, at the quarter or at the end of the bar, or has its centre at the quarter.
        anchor = chance.weighted({"middle": 3, "quarter": 2, "end": 3, "centred": 1.5})
        inset = size * chance.uniform(0.5, 1.8)
        pitch = size * (chance.uniform(1, 1.1) if chance.odds(0.7) else chance.uniform(0.25, 1))
        most = 15 if build.is_solid else chance.weighted({15: 6.5, 1: 3, 2: 0.4, 3: 0.6})
        numbers_one = most == 1 and chance.odds(0.35)
        # "+2" on the bar means two more than are drawn in some apps, and two in all in others.
        label = chance.weighted({"total": 5, "plus hidden": 2, "plus total": 1.5})
        if build.kind == Kind.TAGS:
            most, label = chance.choice((1, 1, 2, 15)), chance.choice(("plus hidden", "plus total"))
        is_bare = most == 1 and label == "plus total" and chance.odds(0.4)
        is_beside = chance.odds(0.2)
        is_alone_in_middle = not all(self.layout.bar) and chance.odds(0.2)
        row = chance.sign()
        for side, count in enumerate(self.layout.bar):
            row = -row
            if not count:
                continue
            shown = min(count, most)
            step = min(pitch, (build.depth - size) / max(1, shown - 1))
            length = step * (shown - 1)
            starts = {"middle": inset, "quarter": build.depth / 2, "end": build.depth - inset - length}
            start = starts.get(anchor, (build.depth - length) / 2)
            start = -length / 2 if is_alone_in_middle else max(size / 2, min(start, build.depth - size / 2 - length))
            ys = [row * (start + index * step) for index in range(shown)][:: -1 if anchor == "end" else 1]
            self.on_bar += ys
            text = {"total": str(count), "plus hidden": f"+{count - shown}", "plus total": f"+{count}"}[label]
            spot = Shape(BOX, 0, ys[-1], 1, 1, build.frame, half_of(0)).at(build.rim_height)
            if is_bare:
                self._number(spot, text, build.frame, badge=build.checkers[side])
                continue
            last = [self._put(side, 0, y, build.rim_height) for y in ys][-1]
            if count > shown or (most == 1 and label != "plus hidden" and (numbers_one or label == "plus total")):
                on = spot._replace(y=spot.y + row * size * (-0.85 if anchor == "end" else 0.85)) if is_beside else last
                self._number(on, text, on.colour)

    def _trays(self) -> None:
        chance = self.chance
        build = self.build
        look = chance.weighted({"slabs": 4, "discs": 2, "numbered": 0 if build.is_real else 1.5, "none": 2})
        side = chance.choice([side for side in (-1, 1) if build.trays[side]] or [-1, 1])
        row = chance.sign()
        thick = min(build.depth / 16, build.diameter * chance.uniform(0.2, 0.35))
        for owner, count in enumerate(self.layout.off):
            row = -row
            x = build.tray(side)
            body = self.designs[owner][0]
            for index in range(0 if look == "none" else min(count, 1) if look == "numbered" else count):
                if look == "slabs":
                    edge_on = body._replace(
                        kind=BOX, x=x, y=row * (build.depth - thick * (index + 0.5)), h=thick * 0.46, form=0.04
                    )
                    self.drawn.append(
                        edge_on._replace(view=half_of(x), top=build.is_solid * 0.8 * build.diameter, bevel_width=0.04)
                    )
                    continue
                along = build.diameter / 2 + index * min(build.diameter, (build.depth - 1) / count)
                spot = self._put(owner, x, row * (build.depth - along), 0, counts=False)
                if look == "numbered":
                    self._number(spot, str(count), spot.colour)

    def clear_spot(self) -> tuple[float, float]:
        """Somewhere on the playing surface, mostly away from the checkers."""
        build = self.build
        x = y = 0.0
        for _ in range(4):
            x = self.chance.sign() * self.chance.uniform(build.inner + 0.5, build.outer - 0.5)
            y = self.chance.gauss(0, build.depth / 3.5) if build.is_solid else 0
            y = max(1 - build.depth, min(build.depth - 1, y))
            if all(math.dist((x, y), (shape.x, shape.y)) > 0.9 for shape in self.drawn if shape.mark in (1, -1)):
                break
        return x, y
