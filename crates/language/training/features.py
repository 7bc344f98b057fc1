"""A token's features and their weights. `src/learned/features.rs` computes the same ones for the bot."""

from collections import Counter
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sentences import Sentence, Token

# One of these stands after every message, and more of them pad a batch.
END = Token("$", (), ())
GRAMS = (3, 4, 5)
# A piece of a word is kept if this many tokens have it.
MIN_SEEN = 3
MAX_FEATURES = 26_000

Bag = tuple[NDArray[np.int64], NDArray[np.float32]]


def weighted(word: str, traits: tuple[str, ...], setting: tuple[str, ...]) -> list[tuple[str, float]]:
    padded = f"<{word}>"
    grams = [padded[at : at + size] for size in GRAMS for at in range(len(padded) - size + 1)]
    return [
        (f"={word}", 1.0),
        *((gram, len(grams) ** -0.5) for gram in grams),
        *((f"+{name}", len(traits) ** -0.5) for name in traits),
        *((f"+{name}", 1.0) for name in setting),
    ]


class Vocabulary:
    def __init__(self, sentences: list[Sentence]) -> None:
        tokens = [token for sentence in sentences for clause in sentence.clauses for token in clause.tokens]
        seen = Counter(
            name
            for token in tokens + [END] * len(sentences)
            for name, _ in weighted(token.word, token.traits, token.setting)
        )
        self.names = sorted(name for name, times in seen.most_common(MAX_FEATURES) if times >= MIN_SEEN)
        self.rows = {name: row for row, name in enumerate(self.names)}
        self.cached = cache(self.look_up)

    def look_up(self, word: str, traits: tuple[str, ...], setting: tuple[str, ...]) -> Bag:
        known = [(self.rows[name], weight) for name, weight in weighted(word, traits, setting) if name in self.rows]
        return np.array([row for row, _ in known], np.int64), np.array([weight for _, weight in known], np.float32)

    def bag(self, token: Token) -> Bag:
        return self.cached(token.word, token.traits, token.setting)
