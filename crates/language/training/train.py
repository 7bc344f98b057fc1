"""Trains the reader on sentences/*.txt, and writes it to ../data/learned."""

import argparse
import io
import shlex
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from augment import Augmenter
from features import END, Vocabulary
from labels import Labels, labels_of
from network import EMBEDDING, Encoder, Exported
from sentences import Sentence, read_lines, tokenise

HERE = Path(__file__).parent
BATCH = 48
# The share of a token's features that each step hides, so that no one of them is relied on.
FEATURE_DROPOUT = 0.15


@dataclass(frozen=True)
class Batch:
    rows: Tensor
    weights: Tensor
    offsets: Tensor
    actions: Tensor
    # These two are [token, message]. The padding belongs to the last clause of its message.
    roles: Tensor
    clause_of: Tensor
    # These are [clause, flag] and [message, flag].
    clause_flags: Tensor
    flags: Tensor


def batch_of(sentences: list[Sentence], vocabulary: Vocabulary, labels: Labels) -> Batch:
    length = max(map(token_count, sentences)) + 1
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    placed = []
    first = 0
    for sentence in sentences:
        tokens = [(token, at) for at, clause in enumerate(sentence.clauses, first) for token in clause.tokens]
        first += len(sentence.clauses)
        placed += tokens + [(END, first - 1)] * (length - len(tokens))
    bags = [vocabulary.bag(token) for token, _ in placed]
    role_index = {role: index for index, role in enumerate(labels.roles)}
    names = labels.flags
    flags = np.zeros((len(clauses), len(names)), np.float32)
    for at, clause in enumerate(clauses):
        flags[at, [names.index(flag) for flag in clause.flags]] = 1
    starts = np.cumsum([0] + [len(sentence.clauses) for sentence in sentences[:-1]])
    return Batch(
        rows=torch.from_numpy(np.concatenate([rows for rows, _ in bags])),
        weights=torch.from_numpy(np.concatenate([weights for _, weights in bags])),
        offsets=torch.tensor([0] + [len(rows) for rows, _ in bags[:-1]]).cumsum(0),
        actions=torch.tensor([labels.actions.index(sentence.action) for sentence in sentences]),
        roles=torch.tensor([role_index[token.role] for token, _ in placed]).view(-1, length).T,
        clause_of=torch.tensor([at for _, at in placed]).view(-1, length).T,
        clause_flags=torch.from_numpy(flags),
        flags=torch.from_numpy(np.maximum.reduceat(flags, starts)),
    )


def token_count(sentence: Sentence) -> int:
    return sum(len(clause.tokens) for clause in sentence.clauses)


def batches(sentences: list[Sentence], random: Random) -> list[list[Sentence]]:
    """Sentences of like length go together, so that little is padded."""
    ordered = sorted(sentences, key=lambda sentence: token_count(sentence) + 4 * random.random())
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    random.shuffle(groups)
    return groups


class Reader(nn.Module):
    def __init__(self, vocabulary: Vocabulary, labels: Labels) -> None:
        super().__init__()
        self.table = nn.EmbeddingBag(len(vocabulary.names), EMBEDDING, mode="sum")
        nn.init.normal_(self.table.weight, std=0.05)
        self.encoder = Encoder(labels)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        weights = functional.dropout(batch.weights, FEATURE_DROPOUT, self.training)
        tokens = self.table(batch.rows, batch.offsets, weights).view(len(batch.actions), -1, EMBEDDING)
        return self.encoder.forward(tokens.transpose(0, 1))


def flag_loss(odds: Tensor, flags: Tensor, groups: Tensor) -> Tensor:
    """The cross-entropy of each group. Where several flags of a group are marked, any of them is right."""
    right = (odds * flags) @ groups + (flags @ groups == 0)
    return ((1 + odds @ groups).log() - right.log()).sum()


def loss_of(reader: Reader, batch: Batch) -> Tensor:
    actions, roles, evidence = reader(batch)
    action_loss = functional.cross_entropy(actions, batch.actions, reduction="sum", label_smoothing=0.02)
    role_loss = functional.cross_entropy(roles.flatten(0, 1), batch.roles.flatten(), reduction="sum")
    by_clause = torch.zeros_like(batch.clause_flags).index_add(0, batch.clause_of.flatten(), evidence.flatten(0, 1))
    clause_loss = flag_loss(by_clause, batch.clause_flags, reader.encoder.groups)
    message_loss = flag_loss(evidence.sum(0), batch.flags, reader.encoder.groups)
    return (action_loss + 0.7 * role_loss + 0.3 * clause_loss + 0.6 * message_loss) / BATCH


def train(sentences: list[Sentence], vocabulary: Vocabulary, labels: Labels, epochs: int) -> Reader:
    random = Random(1)
    torch.manual_seed(1)
    augmenter = Augmenter(sentences, random)
    reader = Reader(vocabulary, labels)
    groups = [{"params": reader.table.parameters()}, {"params": reader.encoder.parameters(), "weight_decay": 0.05}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    steps = epochs * -(-len(sentences) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [8e-3, 5e-3], steps, pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    for epoch in range(1, epochs + 1):
        total = 0.0
        for group in batches([augmenter.sentence(sentence) for sentence in sentences], random):
            loss = loss_of(reader, batch_of(group, vocabulary, labels))
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(reader.encoder.parameters(), 3.0)
            optimiser.step()
            schedule.step()
            total += loss.item() * BATCH
        print(f"epoch {epoch}: loss {total / len(sentences):.3f}, {time.process_time():.0f} s", flush=True)
    reader.eval()
    return reader


def report(reader: Reader, sentences: list[Sentence], vocabulary: Vocabulary, labels: Labels) -> None:
    """Prints how the network alone does on sentences that it was not trained on."""
    reader.requires_grad_(False)
    right = torch.zeros(4)
    for sentence in sentences:
        batch = batch_of([sentence], vocabulary, labels)
        actions, roles, evidence = reader(batch)
        odds, groups = evidence.sum(0), reader.encoder.groups
        flags = odds / (1 + odds @ groups @ groups.T)
        parts = [
            (actions.argmax(1) == batch.actions).all(),
            (roles.argmax(2) == batch.roles).all(),
            ((flags > 0.5) == batch.flags).all(),
        ]
        right += torch.tensor([*parts, all(parts)])
    shares = zip(["action", "roles", "flags", "all three"], right / len(sentences))
    print(f"right of {len(sentences)} held out:", ", ".join(f"{name} {share:.1%}" for name, share in shares))


def halve(graph: onnx.GraphProto) -> None:
    """Stores each matrix of the encoder as 16-bit floats."""
    for tensor in list(graph.initializer):
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            stored = numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), f"{tensor.name}.half")
            graph.node.insert(0, helper.make_node("Cast", [stored.name], [tensor.name], to=onnx.TensorProto.FLOAT))
            graph.initializer.remove(tensor)
            graph.initializer.append(stored)


def export(reader: Reader, vocabulary: Vocabulary, labels: Labels, folder: Path) -> None:
    written = io.BytesIO()
    torch.onnx.export(
        Exported(reader.table.weight.detach(), reader.encoder).eval(),
        (torch.zeros(3, 5, dtype=torch.int32), torch.zeros(3, 5)),
        written,
        dynamo=False,
        opset_version=17,
        input_names=["features", "weights"],
        output_names=["actions", "roles", "flags"],
        dynamic_axes={name: {0: "tokens", 1: "width"} for name in ("features", "weights")},
    )
    model = onnx.load_from_string(written.getvalue())
    halve(model.graph)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / "network.onnx")
    rows = [labels.actions, labels.roles, [",".join(group) for group in labels.flag_groups], vocabulary.names]
    (folder / "names.txt").write_text("".join(" ".join(names) + "\n" for names in rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--hold-out", metavar="AUTHOR", help="leave sentences/AUTHOR.txt out, and score on it")
    parser.add_argument("--out", type=Path, default=HERE.parent / "data" / "learned")
    parser.add_argument(
        "--lexer", default="cargo run -q -p language --example tokens", help="the command that splits texts"
    )
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    lines = [line for path in sorted((HERE / "sentences").glob("*.txt")) for line in read_lines(path)]
    written = tokenise(lines, shlex.split(args.lexer))
    labels = labels_of(written)
    taught = [sentence for sentence in written if sentence.author != args.hold_out]
    vocabulary = Vocabulary(taught)
    print(f"{len(taught)} sentences, {len(vocabulary.names)} features", flush=True)
    reader = train(taught, vocabulary, labels, args.epochs)
    export(reader, vocabulary, labels, args.out)
    if args.hold_out:
        report(reader, [sentence for sentence in written if sentence.author == args.hold_out], vocabulary, labels)


if __name__ == "__main__":
    main()
