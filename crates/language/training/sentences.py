"""Reads the marked sentences, whose format README.md gives, and has the bot's own lexer split them into tokens."""

import json
import re
import subprocess
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

NO_ROLE = "-"
# The writer's roles that the opponent has too, in upper case.
SIDED = frozenset(["c", "p", "n>", "n<", "e>", "e<", "thru", "h", "out", "less", "more"])
MARKED = re.compile(r"(?:\[(?P<span>[^\]]*)\])?~(?P<role>[A-Za-z]+[<>]?)")
FLAG = re.compile(r" ?@([a-z-]+)")


class Side(IntEnum):
    UNKNOWN = -1
    WRITER = 0
    OPPONENT = 1


@dataclass(frozen=True)
class Token:
    """A word, a number or a sign, as the network sees it."""

    word: str
    # What the lexicon knows of the word, and the size of a number.
    traits: tuple[str, ...]
    # How the token stands to its neighbours.
    setting: tuple[str, ...]
    role: str = NO_ROLE

    @property
    def is_number(self) -> bool:
        return "number" in self.traits


@dataclass(frozen=True)
class Clause:
    tokens: tuple[Token, ...]
    flags: frozenset[str] = frozenset()

    @property
    def roles(self) -> frozenset[str]:
        return frozenset(token.role for token in self.tokens) - {NO_ROLE}

    @property
    def side(self) -> Side:
        """Whose counts or checkers the clause tells, if it tells of one side only."""
        sides = {Side.WRITER if role in SIDED else Side.OPPONENT for role in self.roles if role.lower() in SIDED}
        return sides.pop() if len(sides) == 1 else Side.UNKNOWN

    @property
    def labels(self) -> frozenset[str]:
        return self.roles | self.flags


@dataclass(frozen=True)
class Sentence:
    action: str
    clauses: tuple[Clause, ...]
    author: str = ""


@dataclass(frozen=True)
class Line:
    """A line with its marks taken out. Places in the text are counted in bytes, as the lexer counts them."""

    action: str
    author: str
    text: str
    # The start, the end and the name of each role. A role with no brackets covers one byte, the last of its word.
    roles: list[tuple[int, int, str]]
    # Where each clause ends, and its flags.
    clauses: list[tuple[int, frozenset[str]]]


def unmark(marked: str, action: str, author: str) -> Line:
    text = b""
    roles = []
    clauses = []
    for clause in marked.replace("\\n", "\n").split("|"):
        flags = frozenset("@" + name for name in FLAG.findall(clause))
        clause = FLAG.sub("", clause).strip(" ")
        done = 0
        for mark in MARKED.finditer(clause):
            span = (mark["span"] or "").encode()
            text += clause[done : mark.start()].encode() + span
            roles.append((len(text) - max(len(span), 1), len(text), mark["role"]))
            done = mark.end()
        text += clause[done:].encode() + b" "
        clauses.append((len(text), flags))
    return Line(action, author, text.decode(), roles, clauses)


def read_lines(path: Path) -> list[Line]:
    lines = []
    action = None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("## "):
            action = line[3:].strip()
        elif line.strip() and not line.startswith("# "):
            if action is None:
                raise SystemExit(f"{path}:{number}: a sentence needs a heading such as `## position` above it")
            lines.append(unmark(line, action, path.stem))
    return lines


def tokenise(lines: list[Line], lexer: list[str]) -> list[Sentence]:
    texts = "".join(json.dumps(line.text) + "\n" for line in lines)
    printed = subprocess.run(lexer, input=texts, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    sentences = []
    for line, row in zip(lines, printed.split("\n")[:-1], strict=True):
        by_clause: list[list[Token]] = [[] for _ in line.clauses]
        for token in json.loads(row):
            covering = (role for start, end, role in line.roles if token["start"] < end and start < token["end"])
            clause = next(index for index, (end, _) in enumerate(line.clauses) if token["start"] < end)
            by_clause[clause].append(
                Token(token["word"], tuple(token["traits"]), tuple(token["setting"]), next(covering, NO_ROLE))
            )
        clauses = [Clause(tuple(tokens), flags) for tokens, (_, flags) in zip(by_clause, line.clauses) if tokens]
        if clauses:
            sentences.append(Sentence(line.action, tuple(clauses), line.author))
    return sentences
