"""The kinds of scene that can be asked for."""

from enum import StrEnum, auto


class Kind(StrEnum):
    """Ordinary scenes are the generator's whole mix. Each other kind is a rare part of it that is hard to read."""

    ORDINARY = auto()
    TAGS = auto()  # tall stacks are cut short, with "+8" for the checkers that are not drawn
    NUMERALS = auto()  # tall stacks bear small numerals
    BAR = auto()  # a side has three or more on the bar
    CARVED = auto()  # long nardy on a carved board, seen from a seat
