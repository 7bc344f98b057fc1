"""Trains both networks on generated scenes, on a GPU if there is one.

The checkpoints in FOLDER are carried on from, with scenes that they have not seen, and rewritten every minute.
"""

import argparse
import os
import time
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor, nn

from lettering import sheet
from looks import Batch, Batches
from losses import finder_loss, reader_loss
from muon import Muon
from networks import Finder, Reader, blocks
from pictures import inputs


class Learner:
    """A network, its optimisers and its checkpoint."""

    def __init__(self, network: nn.Module, file: Path, device: str) -> None:
        self.file = file
        self.steps = 0
        if file.exists():
            stored = torch.load(file, map_location="cpu")
            network.load_state_dict(stored["weights"])
            self.steps = stored["steps"]
        self.network = network.to(device, memory_format=torch.channels_last)
        weights = dict(network.named_parameters())
        matrices = {name for name, weight in weights.items() if weight.dim() > 1 and len(weight) >= 32}
        self.muon = Muon([weight for name, weight in weights.items() if name in matrices])
        rest = [weight for name, weight in weights.items() if name not in matrices]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.98), fused=True)

    def learn(self, loss: Tensor, rate: float) -> None:
        self.network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 5)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.muon.step(rate, decay=0.06)
        self.steps += 1

    def save(self) -> None:
        draft = self.file.with_suffix(".part")
        torch.save({"weights": self.network.state_dict(), "steps": self.steps}, draft)
        draft.replace(self.file)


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
