"""All that the network can say of a message. The labels are those that the sentences use."""

from dataclasses import dataclass

from sentences import NO_ROLE, Sentence

# A message has at most one flag of each of these groups, so they share one softmax.
# Any other flag is a group of its own.
EXCLUSIVE = [
    "@long @short",
    "@my-turn @their-turn",
    "@they-doubled @i-doubled",
    "@cube-mine @cube-theirs @cube-centre",
    "@no-cube @with-cube",
    "@draws @no-draws",
    "@koks @no-koks",
    "@beavers @no-beavers",
    "@jacoby @no-jacoby",
    "@crawford @post-crawford @money @dmp",
    "@dark @light",
    "@shared @own",
    "@add @remove @swap",
    "@ask-double @ask-redouble @ask-take @ask-their-take @ask-play @ask-pips @ask-chances @ask-count",
    "@on-pips @on-cube @on-play",
    "@easy @medium @hard @hardest",
    "@month @all-time",
    "@english @russian",
    "@home-left @home-right",
    "@counts-only @advice",
    """@rule-moving @rule-head @rule-six @rule-bearing-off @rule-hitting @rule-doubles @rule-first-move
    @rule-set-up @rule-winning""",
]


@dataclass(frozen=True)
class Labels:
    actions: list[str]
    roles: list[str]
    flag_groups: list[list[str]]

    @property
    def flags(self) -> list[str]:
        return [flag for group in self.flag_groups for flag in group]


def labels_of(sentences: list[Sentence]) -> Labels:
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    groups = [group.split() for group in EXCLUSIVE]
    lone_flags = {flag for clause in clauses for flag in clause.flags}.difference(*groups)
    return Labels(
        actions=sorted({sentence.action for sentence in sentences}),
        roles=[NO_ROLE, *sorted({role for clause in clauses for role in clause.roles})],
        flag_groups=groups + [[flag] for flag in sorted(lone_flags)],
    )
