"""Trains the reader further on one CPU core, on ordinary scenes mixed with the kinds that it finds hard.

`draw` adds pictures to FOLDER, and `train` carries on from the `reader.pt` there, which `restore.py` can make.
`measure` compares checkpoints on pictures that `train` never sees.
"""

import argparse
import io
import pickle
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional as F

from album import FIRST_SEED, photographed
from chance import Chance
from kinds import Kind
from learner import Learner, Outcome, train
from looks import SIZES, Readings, reader_look
from losses import reader_loss
from networks import Reader, blocks
from pictures import reader_grid
from scene import Scene, scene

# How many scenes of each kind one file of pictures has.
MIX = {Kind.ORDINARY: 36, Kind.TAGS: 17, Kind.NUMERALS: 13, Kind.BAR: 12, Kind.CARVED: 22}
HELD_OUT = {Kind.ORDINARY: 400, Kind.TAGS: 150, Kind.NUMERALS: 150, Kind.BAR: 150, Kind.CARVED: 150}
FIRST_HELD_OUT_SEED = 10_000
# A step takes its scenes a few at a time, which keeps the work within the processor's cache.
PARTS_A_STEP = 8
SCENES_A_PART = 4
# The `fine` layers and this many of the `coarse` ones keep their weights.
FROZEN = 3


class Picture(NamedTuple):
    kind: Kind
    jpeg: bytes
    scene: Scene  # without its shapes, and with its corners in the JPEG's pixels


def drawn(seed: int, kind: Kind) -> Picture:
    size = SIZES[seed % len(SIZES)]
    one = scene(seed, size, kind=kind)
    jpeg = photographed(one, size, Chance(-seed))
    return Picture(kind, jpeg, one._replace(shapes=one.shapes[:0], corners=one.corners - np.round(one.crop[:2])))


def save(file: Path, counts: dict[Kind, int], first_seed: int) -> None:
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    file.write_bytes(pickle.dumps([tuple(drawn(seed, kind)) for seed, kind in enumerate(kinds, first_seed)]))


def load(file: Path) -> list[Picture]:
    return [Picture(*row) for row in pickle.loads(file.read_bytes())]


def draw(folder: Path, minutes: float) -> None:
    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        number = len(list(folder.glob("boards-*.pickle")))
        save(folder / f"boards-{number:04}.pickle", MIX, FIRST_SEED + number * sum(MIX.values()))


def look(picture: Picture, chance: np.random.Generator) -> tuple[Tensor, Readings]:
    """The reader's input and its answers, as a batch of one. Each look has its own errors in the corners."""
    one = picture.scene
    maps, points, is_whole = reader_look(one, chance)
    image = Image.open(io.BytesIO(picture.jpeg))
    planes = torch.from_numpy(np.array(image)).permute(2, 0, 1)[None].float().div_(255).sub_(0.5)
    places = reader_grid(torch.from_numpy(maps).float()[None], image.size)
    straightened = F.grid_sample(planes, places, align_corners=False).bfloat16()
    # A real board has no numerals on its checkers, so its mirror image is another board.
    if one.is_real and chance.random() < 0.5:
        straightened, points = straightened.flip(3), points[11::-1] + points[:11:-1]
    answers = (one.is_real, points, one.bar, one.colours, is_whole)
    return blocks(straightened), Readings(*(torch.tensor([answer], dtype=torch.float32) for answer in answers))


def frozen_features(reader: Reader, straightened: Tensor) -> Tensor:
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        return reader.coarse[:FROZEN](reader.fine(straightened))


def judged(reader: Reader, features: Tensor, wanted: Readings) -> tuple[Tensor, dict[str, Tensor]]:
    with torch.autocast("cpu", torch.bfloat16):
        said = reader.counts(reader.coarse[FROZEN:](features))
    return reader_loss(said, None, wanted)


def steps(reader: Reader, seen: list[tuple[Tensor, Readings]], chance: np.random.Generator) -> Iterator[Outcome]:
    size = PARTS_A_STEP * SCENES_A_PART
    while True:
        for step in chance.permutation(len(seen))[: len(seen) // size * size].reshape(-1, PARTS_A_STEP, SCENES_A_PART):
            losses, rights = [], []
            for part in step:
                features, answers = zip(*(seen[index] for index in part))
                loss, figures = judged(reader, torch.cat(features), Readings(*map(torch.cat, zip(*answers))))
                losses.append(loss)
                rights.append(figures["right"].item())
            yield torch.stack(losses).mean(), float(np.mean(rights))


def tune(folder: Path, minutes: float, rate: float) -> None:
    """The frozen layers are most of the work, so what they make of each picture is worked out once and held in
    memory, at 0.3 MB a picture. The normalisations keep their statistics."""
    reader = Reader().eval()
    reader.fine.requires_grad_(False)
    reader.coarse[:FROZEN].requires_grad_(False)
    learner = Learner(reader, folder / "reader.pt", "cpu")
    chance = np.random.default_rng(learner.steps)
    looks = (look(picture, chance) for file in sorted(folder.glob("boards-*.pickle")) for picture in load(file))
    seen = [(frozen_features(reader, straightened), wanted) for straightened, wanted in looks]
    train(learner, steps(reader, seen, chance), minutes, rate)


def scored(reader: Reader, straightened: Tensor, wanted: Readings) -> tuple[float, float]:
    with torch.no_grad():
        loss, figures = judged(reader, frozen_features(reader, straightened), wanted)
    return loss.item(), figures["right"].item()


def measure(folder: Path, checkpoints: list[Path]) -> None:
    """Prints how many boards in full view the reader alone gets right at one look, and its mean loss on them."""
    file = folder / "held-out.pickle"
    if not file.exists():
        save(file, HELD_OUT, FIRST_HELD_OUT_SEED)
    readers = [Reader().eval().to(memory_format=torch.channels_last) for _ in checkpoints]
    for reader, checkpoint in zip(readers, checkpoints):
        reader.load_state_dict(torch.load(checkpoint)["weights"])
    pictures = load(file)
    chance = np.random.default_rng(0)
    for kind in Kind:
        looks = (look(picture, chance) for picture in pictures if picture.kind == kind)
        outcomes = [[scored(reader, *seen) for reader in readers] for seen in looks if seen[1].is_whole == 1]
        for checkpoint, (loss, right) in zip(checkpoints, torch.tensor(outcomes).sum(0).tolist()):
            print(f"{kind}, {checkpoint}: {right:.0f} of {len(outcomes)}, loss {loss / len(outcomes):.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("draw", "train", "measure"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("checkpoints", type=Path, nargs="*", help="to measure")
    parser.add_argument("--minutes", type=float, default=10, help="in training, the rate falls to nothing over this")
    parser.add_argument("--rate", type=float, default=0.0003)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.action == "draw":
        draw(args.folder, args.minutes)
    elif args.action == "train":
        tune(args.folder, args.minutes, args.rate)
    else:
        measure(args.folder, args.checkpoints)


if __name__ == "__main__":
    main()
