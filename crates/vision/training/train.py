"""Trains the finder and the reader on generated scenes, on a GPU if there is one.

The checkpoints in FOLDER are carried on from, with scenes that they have not seen, and rewritten every minute.
"""

import argparse
import os
import time
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor

from learner import Learner
from lettering import sheet
from looks import Batch, Batches
from losses import finder_loss, reader_loss
from networks import Finder, Reader, blocks
from pictures import inputs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, required=True, help="the rate falls to nothing over this time")
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--scenes", type=int, default=64, help="in a step")
    args = parser.parse_args()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.backends.cudnn.benchmark = True
    torch.manual_seed(0)
    args.folder.mkdir(parents=True, exist_ok=True)
    finder = Learner(Finder(), args.folder / "finder.pt", device)
    reader = Learner(Reader(), args.folder / "reader.pt", device)
    first = reader.steps
    torch.manual_seed(first)
    sheet()
    loader = torch.utils.data.DataLoader(
        Batches(args.scenes),
        batch_size=None,
        sampler=range(first, 1 << 30),
        num_workers=max(0, len(os.sched_getaffinity(0)) - 2),
        pin_memory=device == "cuda",
    )
    began = time.monotonic()
    reports = 0
    watched: dict[str, list[Tensor]] = defaultdict(list)
    for size, *tensors in loader:
        seconds = time.monotonic() - began
        left = 1 - seconds / (60 * args.minutes)
        if left <= 0:
            break
        rate = args.rate * min(1, (reader.steps - first + 1) / 150, left / 0.6)
        batch = Batch(tuple(size), *(tensor.to(device, non_blocking=True) for tensor in tensors))
        overview, straightened, marks = inputs(batch)
        with torch.autocast(device, torch.bfloat16):
            found = finder.network(blocks(overview.bfloat16()))
            read = reader.network(blocks(straightened.bfloat16()))
        for learner, (loss, figures) in (
            (finder, finder_loss(found, batch)),
            (reader, reader_loss(read, marks, batch)),
        ):
            learner.learn(loss, rate)
            for name, figure in figures.items():
                watched[name].append(figure.detach())
        if seconds > 20 * reports:
            reports += 1
            means = " ".join(f"{name} {torch.stack(figures).mean():.3f}" for name, figures in watched.items())
            print(f"{seconds:.0f} s, step {reader.steps}: {means}", flush=True)
            watched.clear()
            if reports % 3 == 0:
                finder.save()
                reader.save()
    finder.save()
    reader.save()


if __name__ == "__main__":
    main()
