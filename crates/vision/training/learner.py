"""Steps a network's weights, and keeps them in a checkpoint."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from muon import Muon

# A step's loss, and the share of its examples that were right.
Outcome = tuple[Tensor, float]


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
        weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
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


def train(learner: Learner, steps: Iterator[Outcome], minutes: float, rate: float) -> None:
    """Learns from the steps until the time is up, and saves the checkpoint every minute."""
    began = time.monotonic()
    reports = 1
    watched = []
    for step, (loss, right) in enumerate(steps):
        spent = (time.monotonic() - began) / 60
        if spent >= minutes:
            break
        learner.learn(loss, rate * min(1, (step + 1) / 50, (1 - spent / minutes) / 0.7))
        watched.append((loss.item(), right))
        if spent > reports:
            mean_loss, mean_right = np.mean(watched, 0)
            print(f"{reports} min, step {learner.steps}: loss {mean_loss:.3f}, right {mean_right:.3f}", flush=True)
            reports += 1
            watched.clear()
            learner.save()
    learner.save()
