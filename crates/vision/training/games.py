"""Has pipbot play itself, for positions to draw and for the table of how checkers usually stand.

usage: games.py PIPBOT [GAMES]
"""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

PLAYED = Path(__file__).parent / "data" / "played.npz"
HABITS = Path(__file__).parent.parent / "assets" / "habits.txt"
STARTS = {"short": "24:2 13:5 8:3 6:5", "long": "24:15"}
# `habits.rs` reads the table by the same three numbers.
PIPS_A_STAGE = 30
STAGES = 13
TALLEST = 7


def counts(side: str) -> list[int]:
    """A side's checkers by its own point, 25 being the bar."""
    points = [0] * 26
    for word in side.split():
        point, _, count = word.partition(":")
        points[int(point) if point.isdigit() else 25] = int(count or 1)
    return points


def play(pipbot: str, game: str, games: int) -> Iterator[list[list[int]]]:
    """Every position of some games, in most of which some plays are careless, and in some as random as a novice's."""
    chance = random.Random(game)
    command = [pipbot, "move", "--json", "--depth", "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        assert bot.stdin and bot.stdout
        for _ in range(games):
            sides = [STARTS[game]] * 2
            carelessness, choices = chance.choice(((0, 1), (0.1, 6), (0.3, 6), (0.6, 6), (0.8, 99)))
            while "-" not in sides:
                yield [counts(side) for side in sides]
                written = " / ".join(f"{side}:1" if side.isdigit() else side for side in sides)
                print(f"{written} {game} dice {chance.randint(1, 6)}{chance.randint(1, 6)}", file=bot.stdin, flush=True)
                if plays := json.loads(bot.stdout.readline())["plays"]:
                    chosen = chance.choice(plays[:choices]) if chance.random() < carelessness else plays[0]
                    sides = chosen["position"].split(" / ")
                sides.reverse()


def habits(game: str, positions: NDArray[np.uint8]) -> Iterator[str]:
    """For each stage of a side's game: the cost of meeting an opponent at each stage, halved as both sides pay it,
    and then the cost of each count on each point. Costs are in tenths of a nat."""
    sides = positions.reshape(-1, 26).astype(int)
    stages = sides @ np.arange(26) // PIPS_A_STAGE
    meetings = np.full((STAGES, STAGES), 0.5)
    np.add.at(meetings, (stages[::2], stages[1::2]), 1)
    meetings = (meetings + meetings.T) / (2 * meetings.sum())
    for stage in range(STAGES):
        here = np.minimum(sides[stages == stage], TALLEST)
        seen = np.stack([(here[:, 1:] == count).sum(0) for count in range(TALLEST + 1)], 1) + 0.5 + len(here) / 2000
        shares = np.append(np.sqrt(meetings[stage]), seen / seen.sum(1, keepdims=True))
        yield " ".join([game, *(str(round(-10 * cost)) for cost in np.log(shares))])


def main() -> None:
    games = int(sys.argv[2]) if sys.argv[2:] else 600
    played = {game: np.array(list(play(sys.argv[1], game, games)), np.uint8) for game in STARTS}
    PLAYED.parent.mkdir(exist_ok=True)
    np.savez_compressed(PLAYED, short=played["short"], long=played["long"])
    HABITS.write_text("".join(f"{line}\n" for game, positions in played.items() for line in habits(game, positions)))


if __name__ == "__main__":
    main()
