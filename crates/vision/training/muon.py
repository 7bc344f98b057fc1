"""Muon (Keller Jordan and others, 2024): momentum, with each matrix's step made orthogonal."""

from collections import defaultdict

import torch
from torch import Tensor


def orthogonal(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps, with the published coefficients."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonal(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    if x.is_cuda:
        x = x.bfloat16()
    for _ in range(5):
        square = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.float()


class Muon:
    """Weights of one shape are stepped together. Steps are as large as Adam's, so one rate serves both."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.groups: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for weight in weights:
            self.groups[weight.shape].append(weight)
        self.momenta = {shape: torch.zeros_like(torch.stack(group)) for shape, group in self.groups.items()}

    def step(self, rate: float, decay: float) -> None:
        with torch.no_grad():
            for shape, group in self.groups.items():
                gradients = torch.stack([weight.grad for weight in group])
                ahead = gradients.lerp(self.momenta[shape].lerp_(gradients, 0.07), 0.93).flatten(2)
                steps = orthogonal(ahead).reshape(gradients.shape)
                torch._foreach_mul_(group, 1 - rate * decay)
                torch._foreach_add_(group, steps.unbind(), alpha=-rate * 0.2 * max(ahead.shape[1:]) ** 0.5)
