"""Makes a new sentence out of a written one, so that the network never sees the same message twice."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from sentences import NO_ROLE, SIDED, Clause, Sentence, Side, Token

# The roles that state the counts or the checkers. Clauses that hold them keep their order.
BOARD = SIDED | {role.upper() for role in SIDED} | {"ahead", "behind", "from", "to", "FROM", "TO", "x"}
BOARD |= {"@same", "@add", "@remove", "@swap", "@start"}
# Labels of one family speak of one thing, so a sentence takes them from one clause only.
FAMILIES = [
    "d dd @my-turn @their-turn @they-doubled @i-doubled offer",
    "cube offer @cube-mine @cube-theirs @cube-centre @no-cube @with-cube @they-doubled @i-doubled",
    "s S ss w W ww len @crawford @post-crawford @money @dmp @jacoby @no-jacoby",
    "@long @short",
    "@dark @light",
    "@ask-double @ask-redouble @ask-take @ask-their-take @ask-play @ask-pips @ask-chances @ask-count",
    "@easy @medium @hard @hardest",
    "when @off",
]
RIVALS = [frozenset(family.split()) for family in FAMILIES]
# Whose score is whose can depend on which number is the greater, so these numbers are never redrawn.
KEPT_NUMBERS = frozenset(["s", "S", "term", "when"])
COURTESIES = frozenset(["hello", "thanks", "bye", "who", "yes", "no"])
LETTERS = "абвгдежзийклмнопрстуфхцчшщыьэюя"
STOPS = frozenset(",.?!")


def clashes(clause: Clause, others: list[Clause]) -> bool:
    said = frozenset().union(*(other.labels for other in others))
    return bool(clause.labels & said) or any(clause.labels & family and said & family for family in RIVALS)


def owner_place(clause: Clause) -> int | None:
    """Where the word after «у» stands, in a clause about one side that has no other word for a side."""
    places = [at + 1 for at, token in enumerate(clause.tokens[:-1]) if token.word == "у"]
    others = [token for at, token in enumerate(clause.tokens) if at not in places]
    if len(places) != 1 or clause.side == Side.UNKNOWN or any(map(is_side_word, others)):
        return None
    # A writer's side that goes by a name is the writer's only because it comes first, so it cannot be moved.
    is_writer = "Me" in clause.tokens[places[0]].traits
    return places[0] if is_writer == (clause.side == Side.WRITER) else None


def is_side_word(token: Token) -> bool:
    return "Me" in token.traits or "Opponent" in token.traits


def names_its_side(clause: Clause) -> bool:
    return owner_place(clause) is not None or any(map(is_side_word, clause.tokens))


class Augmenter:
    def __init__(self, sentences: list[Sentence], random: Random) -> None:
        self.random = random
        self.options: list[Clause] = []
        self.asides: list[Clause] = []
        self.greetings: list[Clause] = []
        self.sides: dict[frozenset[str], list[Clause]] = defaultdict(list)
        self.parts: dict[str, list[Clause]] = defaultdict(list)
        self.numbers: dict[str, list[Token]] = defaultdict(list)
        self.strange_words: list[Token] = []
        # The words that follow «у» for each side: «меня», and «него», «тестя», «Васи».
        self.owners: dict[Side, list[Token]] = defaultdict(list)
        for sentence in sentences:
            for clause in sentence.clauses:
                self.collect(sentence, clause)

    def collect(self, sentence: Sentence, clause: Clause) -> None:
        if sentence.action == "position":
            if not clause.labels:
                self.asides.append(clause)
            elif not clause.labels & BOARD:
                self.options.append(clause)
            elif names_its_side(clause):
                self.sides[self.shape(clause)].append(clause)
            if (place := owner_place(clause)) is not None:
                self.owners[clause.side].append(clause.tokens[place])
        elif sentence.action == "ask" and clause.flags:
            self.options.append(clause)
        elif sentence.action == "hello" and len(clause.tokens) <= 4:
            self.greetings.append(clause)
        elif clause.labels and clause is not sentence.clauses[0]:
            self.parts[sentence.action].append(clause)
        for token in clause.tokens:
            if token.is_number:
                self.numbers[token.role.lower()].append(token)
            elif "Unknown" in token.traits and token.role == NO_ROLE:
                self.strange_words.append(token)

    @staticmethod
    def shape(clause: Clause) -> frozenset[str]:
        """What a clause says, so that another of the same shape can take its place."""
        stacks = {"n>", "n<", "e>", "e<", "thru", "h", "out"}
        return frozenset(
            ("p" if label.islower() else "P") if label.lower() in stacks else label for label in clause.labels - {"x"}
        )

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def sentence(self, written: Sentence) -> Sentence:
        action, clauses = written.action, list(written.clauses)
        if action == "position" and self.happens(0.06):
            action, clauses = self.follow_up()
        elif action in ("position", "change"):
            clauses = self.with_other_owners(self.reworded_position(action, clauses))
        elif self.parts[action] and self.happens(0.2):
            self.insert(self.random.choice(self.parts[action]), clauses, first=1)
        if action not in COURTESIES:
            if self.happens(0.25 if action == "position" else 0.06):
                self.insert(self.random.choice(self.asides), clauses)
            if self.happens(0.05):
                clauses.insert(0, self.random.choice(self.greetings))
        return Sentence(action, tuple(self.roughened(clauses)))

    def follow_up(self) -> tuple[str, list[Clause]]:
        """An option with no position beside it is a change to the position that stands, or a question about it."""
        clause = self.random.choice(self.options)
        return "ask" if all(label.startswith("@ask") for label in clause.labels) else "change", [clause]

    def reworded_position(self, action: str, written: list[Clause]) -> list[Clause]:
        clauses: list[Clause] = []
        moved: list[Clause] = []
        for clause in written:
            if action == "position" and clause.labels & BOARD:
                twins = self.sides[self.shape(clause)] if names_its_side(clause) else []
                clauses.append(self.random.choice(twins) if twins and self.happens(0.35) else clause)
            elif action == "position" and self.happens(0.15):
                continue
            else:
                (moved if action == "position" and self.happens(0.2) else clauses).append(clause)
        added = self.random.choice([0, 0, 1, 1, 2] if action == "position" else [0, 0, 0, 1])
        for clause in moved + self.random.choices(self.options, k=added):
            self.insert(clause, clauses, first=int(action == "change"))
        return clauses or written

    def with_other_owners(self, clauses: list[Clause]) -> list[Clause]:
        """Gives «у меня…» and «у него…» other names, and at times each other's numbers or each other's place."""
        board = [at for at, clause in enumerate(clauses) if clause.roles & BOARD]
        if not all(names_its_side(clauses[at]) for at in board):
            return clauses
        if len(board) == 2 and self.happens(0.3):
            clauses[board[0]], clauses[board[1]] = clauses[board[1]], clauses[board[0]]
        may_flip = all(
            owner_place(clauses[at]) is not None and {label.lower() for label in clauses[at].labels} <= SIDED | {"x"}
            for at in board
        )
        flips = may_flip and self.happens(0.4)
        for at in board:
            clause = clauses[at]
            if (place := owner_place(clause)) is not None and (flips or self.happens(0.4)):
                tokens = [
                    replace(token, role=token.role.swapcase()) if flips and token.role.lower() in SIDED else token
                    for token in clause.tokens
                ]
                tokens[place] = self.random.choice(self.owners[Side(clause.side ^ flips)])
                clauses[at] = Clause(tuple(tokens), clause.flags)
        return clauses

    def insert(self, clause: Clause, clauses: list[Clause], first: int = 0) -> None:
        if not clashes(clause, clauses):
            clauses.insert(self.random.randint(min(first, len(clauses)), len(clauses)), clause)

    def roughened(self, clauses: list[Clause]) -> list[Clause]:
        """The clauses as a hurried person types them: with typos, other numbers, strange words and fewer stops."""
        stops_kept = self.random.choice([1, 1, 1, 0.6, 0])
        is_lower_case = self.happens(0.3)
        length = sum(len(clause.tokens) for clause in clauses)
        rough = []
        for clause in clauses:
            tokens = []
            for token in clause.tokens:
                if token.word in STOPS and "touches" in token.setting and not self.happens(stops_kept):
                    continue
                if is_lower_case:
                    token = replace(token, setting=tuple(name for name in token.setting if name != "capital"))
                tokens.append(self.changed(token, may_replace=length > 5))
                if length > 3 and token.role == NO_ROLE and token.word.isalpha() and self.happens(0.02):
                    tokens.append(self.random.choice(self.strange_words))
            rough.append(Clause(tuple(tokens) or clause.tokens, clause.flags))
        return rough

    def changed(self, token: Token, may_replace: bool) -> Token:
        if token.is_number:
            other = self.random.choice(self.numbers[token.role.lower()])
            is_alike = ("Ordinal" in other.traits) == ("Ordinal" in token.traits) and self.is_roll(
                other
            ) == self.is_roll(token)
            if token.role not in KEPT_NUMBERS and is_alike and self.happens(0.4):
                return replace(token, word=other.word, traits=other.traits)
        elif "Unknown" in token.traits and may_replace and self.happens(0.25 if "capital" in token.setting else 0.06):
            return replace(token, word=self.random.choice(self.strange_words).word)
        elif len(token.word) > 3 and self.happens(0.04):
            return replace(token, word=self.typo(token.word), traits=self.random.choice([token.traits, ("Unknown",)]))
        elif token.word.isalpha() and self.happens(0.05):
            # The network must not lean on the lexicon, which knows few of a stranger's words.
            return replace(token, traits=("Unknown",))
        return token

    @staticmethod
    def is_roll(token: Token) -> bool:
        """Whether the token is both dice in one number, for which a single die cannot stand."""
        return token.role == "d" and "two-dice" in token.traits

    def typo(self, word: str) -> str:
        at = self.random.randrange(1, len(word) - 1)
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        swapped = head + tail[0] + letter + tail[1:]
        return self.random.choice([head + tail, swapped, head + self.random.choice(LETTERS) + tail, word[:-1]])
