"""Where the checkers of a point lie: in a row, squeezed, in layers, or cut short with a numeral."""

from typing import NamedTuple

from build import Build
from chance import Chance
from kinds import Kind


class Slot(NamedTuple):
    across: float
    along: float  # from the foot of the point to the checker's centre
    layer: int = 0
    numeral: str = ""
    is_drawn: bool = True  # else only the numeral is


class Stacking:
    """One board's habit of stacking."""

    def __init__(self, chance: Chance, build: Build, is_long: bool) -> None:
        self.chance = chance
        self.size = build.diameter
        self.is_real = build.is_real
        if build.is_real:
            self.habit = chance.weighted({"row": 6, "layers": 2, "beside": 1})
        elif build.is_labelled:
            self.habit = "squeeze" if build.kind == Kind.NUMERALS and chance.odds(0.25) else "numeral"
        elif build.is_solid:
            self.habit = chance.weighted({"row": 1, "layers": 3, "squeeze": 1, "numeral": 1})
        else:
            self.habit = chance.weighted({"row": 1.2, "layers": 1, "squeeze": 5 if is_long else 3, "numeral": 4})
        self.pitch = self.size
        if not build.is_real and chance.odds(0.35):
            self.pitch *= chance.uniform(1, 1.14) if chance.odds(0.6) else chance.uniform(0.55, 1)
        room = int((build.depth - self.size + 0.3) / self.pitch) + 1
        self.fits = min(room, chance.weighted({5: 12, 4: 1.5, 6: 2.5, 7: 1, 3: 0.3}))
        self.always_squeezed = self.habit == "squeeze" and chance.odds(0.1)
        self.numeral = chance.weighted({"total": 10, "hidden": 1.2, "with last": 1.5, "plus": 4, "times": 0.5})
        if build.is_labelled:
            self.numeral = "plus" if build.kind == Kind.TAGS else "total" if self.numeral == "plus" else self.numeral
        often = 5 if self.numeral == "plus" else 1
        self.numeral_at = chance.weighted({"last": 8, "first": 1.2, "beyond": 1.5 * often, "edge": often})
        # A numeral beyond a stack is this far from the last checker's centre, and one at its edge lies this way.
        self.gap = self.size * chance.uniform(0.7, 1.05)
        self.edge = (chance.choice((-1, 1, 1)) * chance.uniform(0.25, 0.5), self.size * chance.uniform(-0.1, 0.45))
        self.numbered_from = 99
        if self.habit == "numeral":
            self.numbered_from = self.fits + 1
        if build.kind == Kind.NUMERALS and self.habit == "squeeze":
            self.numbered_from = chance.choice((2, self.fits + 1))
            self.numeral = "total"
        elif not build.is_solid and build.kind != Kind.TAGS and chance.odds(0.25 if self.habit == "squeeze" else 0.08):
            self.numbered_from = chance.choice((1, 2, 2, self.fits, self.fits + 1, self.fits + 1))
            self.numeral = "total"
            if self.habit == "numeral" and chance.odds(0.3):
                self.fits = chance.choice((1, 3))
                self.numbered_from = 2
        self.layer_shift = chance.choice((0.5, 0.5, chance.uniform(0.12, 0.4)))
        self.untidy = chance.spread(0.015, 0.13) if build.is_real else 0.0

    def slots(self, count: int, room: float) -> list[Slot]:
        """`room` is how far the stack may run before it meets the one opposite."""
        most = max(1, int((room - self.size) / self.pitch + 1.05))
        fits = most if self.habit == "row" else min(most, self.fits + (self.is_real and self.chance.odds(0.4)))
        if self.habit == "numeral":
            slots = self._row(min(count, fits), self.pitch)
        elif self.habit == "squeeze" or (self.habit == "row" and not self.is_real):
            pitch = self.pitch * min(1, (fits - 1) / max(1, 14 if self.always_squeezed else count - 1))
            slots = self._row(count, max(pitch, self.size * 0.2))
        else:
            slots = self._row(min(count, fits), self.pitch)
            slots += self._rest(slots, count - len(slots))
        is_cut_short = len(slots) < count
        return self._numbered(slots, count) if is_cut_short or count >= self.numbered_from else slots

    def _row(self, count: int, pitch: float) -> list[Slot]:
        chance = self.chance
        if not self.untidy:
            return [Slot(0, self.size / 2 + index * pitch) for index in range(count)]
        across = chance.gauss(0, self.untidy * 0.8)
        along = self.size / 2 + (chance.uniform(0, 3 * self.untidy) if chance.odds(0.25) else 0)
        lean = chance.gauss(0, self.untidy / 4) * min(1, 5 / count)
        slots = []
        for _ in range(count):
            slots.append(Slot(max(-0.38, min(0.38, across + chance.gauss(0, self.untidy * 0.7))), along))
            across += lean
            along += pitch + (chance.uniform(0, 3 * self.untidy) if count < 7 and chance.odds(0.15) else 0)
        return slots

    def _rest(self, row: list[Slot], count: int) -> list[Slot]:
        """The checkers that the first row has no room for."""
        chance = self.chance
        slots: list[Slot] = []
        from_tip = self.is_real and chance.odds(0.4)
        for layer in range(1, count + 1):
            shift = self.layer_shift * self.pitch * layer
            places = max(1, len(row) - layer) if self.layer_shift == 0.5 else len(row)
            aside = chance.sign() * chance.uniform(0.2, 0.4) * (self.habit == "beside")
            for under in row[:places][:: -1 if from_tip else 1]:
                slots.append(Slot(under.across + aside + chance.gauss(0, self.untidy), under.along + shift, layer))
        return slots[:count]

    def _numbered(self, slots: list[Slot], count: int) -> list[Slot]:
        hidden = count - len(slots)
        texts = {"hidden": str(hidden), "with last": str(hidden + 1), "plus": f"+{hidden}", "times": f"x{count}"}
        text = texts.get(self.numeral, str(count)) if hidden else str(count)
        if self.numeral_at == "beyond":
            return [*slots, Slot(0, slots[-1].along + self.gap, 0, text, False)]
        if self.numeral_at == "edge":
            return [*slots, Slot(self.edge[0], slots[-1].along + self.edge[1], 0, text, False)]
        index = 0 if self.numeral_at == "first" and self.habit == "numeral" else -1
        slots[index] = slots[index]._replace(numeral=text)
        return slots
