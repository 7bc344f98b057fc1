"""Trains the small network that tells a played position of long nardy from the same text in a wrong numbering.

usage: pipbot train long-games | habits.py

It writes `data/habits.txt`, which `src/habits.rs` reads, and prints how often a wrong numbering wins in games that it
has not seen.
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

HABITS = Path(__file__).parent.parent / "data" / "habits.txt"
HIDDEN = 64
EPOCHS = 10
BATCH = 256
RATE = 0.004
DECAY = 0.05

# Boards have the shape (boards, 2 sides, 24 own points), and hold the number of checkers on each point.
Boards = NDArray[np.int8]
Floats = NDArray[np.float32]

SAME = np.arange(24)
ACROSS = (SAME + 12) % 24
MIRRORED = 23 - SAME
# What each numbering does to the first side's points and to the second's. Each is its own inverse.
NUMBERINGS = [
    (SAME, SAME),
    (MIRRORED, MIRRORED),
    (SAME, ACROSS),
    (ACROSS, SAME),
    (MIRRORED, MIRRORED[ACROSS]),
    (MIRRORED[ACROSS], MIRRORED),
]
# A count is given to the network as the number of checkers on the point or past it, which is quicker to learn from.
RUNNING_TOTAL = np.triu(np.ones((24, 24), np.float32)) / 8


def board(line: str) -> list[list[int]]:
    sides = [[0] * 24, [0] * 24]
    for side, text in zip(sides, line.split(" / "), strict=True):
        for stack in text.split():
            point, _, count = stack.partition(":")
            side[int(point) - 1] = int(count or 1)
    return sides


def readings(boards: Boards) -> Boards:
    """All the boards as they stand, and then all of them in each other numbering."""
    return np.concatenate([np.stack([boards[:, 0, first], boards[:, 1, second]], 1) for first, second in NUMBERINGS])


def readings_with_named_heads(boards: Boards) -> Boards:
    """The readings of texts that say «на голове», which is the head in every numbering."""
    heads = boards * (SAME == 23).astype(np.int8)
    return np.asarray(readings(boards - heads) + np.tile(heads, (len(NUMBERINGS), 1, 1)), np.int8)


def is_legal(boards: Boards) -> NDArray[np.bool_]:
    """Whether no point is shared and no checker is missing. Blocks of six are too rare to matter here."""
    shares_a_point = ((boards[:, 0] > 0) & (boards[:, 1, ACROSS] > 0)).any(1)
    is_whole = (boards.sum(2) == 15) | (boards[:, :, 6:].sum(2) == 0)
    return np.asarray(~shares_a_point & is_whole.all(1))


def mistyped(boards: Boards, chance: np.random.Generator) -> Boards:
    """The boards that become illegal when a checker or a whole stack is left out, or is put on another point."""
    boards = boards.copy()
    each = np.arange(len(boards))
    point = (boards[:, 0] * chance.random((len(boards), 24))).argmax(1)
    taken = np.where(chance.random(len(boards)) < 0.7, 1, boards[each, 0, point]).astype(np.int8)
    boards[each, 0, point] -= taken
    boards[each, 0, chance.integers(24, size=len(boards))] += taken * (chance.random(len(boards)) < 0.6)
    return np.asarray(boards[~is_legal(boards)])


def features(boards: Boards) -> Floats:
    """For each side, four runs of 24: a point is held, it has two checkers, how many more it has, and the counts."""
    counts = boards.astype(np.float32)
    runs = [counts >= 1, counts >= 2, np.log1p(np.maximum(counts - 2, 0)), counts @ RUNNING_TOTAL - 1]
    return np.concatenate(runs, 2, dtype=np.float32).reshape(len(boards), -1)


def scores(weights: list[Floats], boards: Boards) -> Floats:
    hidden, bias, output = weights
    return np.asarray(np.maximum(features(boards) @ hidden + bias, 0) @ output)


def gradients(weights: list[Floats], played: Boards, typos: Boards, names_heads: bool) -> list[Floats]:
    """Of the loss in choosing a text's legal reading. A typo has no right one, and that answer always scores 0."""
    hidden, bias, output = weights
    texts = np.concatenate([played, typos])
    boards = readings_with_named_heads(texts) if names_heads else readings(texts)
    inputs = features(boards)
    units = np.maximum(inputs @ hidden + bias, 0)
    shares = np.exp(np.clip(units @ output, -40, 40)).reshape(len(NUMBERINGS), -1)
    # Wrong readings of a played board count even where they are illegal, since they teach the same habits.
    shares[:, len(played) :] *= is_legal(boards).reshape(len(NUMBERINGS), -1)[:, len(played) :]
    shares /= 1 + shares.sum(0)
    shares[0, : len(played)] -= 1
    errors = shares.ravel() / len(played)
    at_units = np.outer(errors, output) * (units > 0)
    return [inputs.T @ at_units, at_units.sum(0), np.asarray(errors @ units, np.float32)]


def train(boards: Boards) -> list[Floats]:
    """Fits the weights by Adam, with weight decay and a rate that falls to zero."""
    chance = np.random.default_rng(1)
    inputs = features(boards[:1]).shape[1]
    shapes = [(inputs, HIDDEN), (HIDDEN,), (HIDDEN,)]
    weights = [(chance.normal(size=shape) / shape[0] ** 0.5).astype(np.float32) for shape in shapes]
    means = [np.zeros_like(weight) for weight in weights]
    squares = [np.zeros_like(weight) for weight in weights]
    steps = EPOCHS * len(boards) // BATCH
    for step in range(1, steps + 1):
        played = boards[chance.integers(len(boards), size=BATCH)]
        typos = mistyped(played[: BATCH // 2], chance)
        if step % 2:
            played, typos = played[:, ::-1], typos[:, ::-1]
        slopes = gradients(weights, played, typos, names_heads=step % 3 == 0)
        for weight, mean, square, gradient in zip(weights, means, squares, slopes, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.99**step)) + 1e-8
            weight -= RATE * (1 - step / steps) * (mean / size + DECAY * weight)
    return weights


def write(weights: list[Floats]) -> None:
    """Writes the weights with the running totals folded in, so that an empty point adds nothing."""
    hidden, bias, output = weights
    runs = hidden.reshape(2, 4, 24, HIDDEN).copy()
    bias = bias - runs[:, 3].sum((0, 1))
    runs[:, 3] = RUNNING_TOTAL @ runs[:, 3]
    rows = [output, bias, *runs.transpose(0, 2, 1, 3).reshape(-1, HIDDEN)]
    lines = [" ".join(str(round(1000 * float(weight))) for weight in row) for row in rows]
    HABITS.write_text("\n".join(["# Written by training/habits.py, in thousandths.", *lines, ""]))


def main() -> None:
    boards = np.array([board(line) for line in sys.stdin], np.int8)
    seen, unseen = np.split(boards, [len(boards) * 9 // 10])
    weights = train(seen)
    write(weights)
    every = readings(unseen)
    legal = np.where(is_legal(every), scores(weights, every), -np.inf).reshape(len(NUMBERINGS), -1)
    leads = legal[0] - legal[1:].max(0)
    for lead in (-8, -6, -4, 0, 4, 6, 8):
        print(f"the true reading leads by less than {lead} nats in {(leads < lead).sum()} of {len(leads)} positions")


if __name__ == "__main__":
    main()
