"""How wrong each network is on a batch, and figures to watch."""

import torch
from torch import Tensor
from torch.nn import functional as F

from looks import Batch, Readings
from networks import FINDER_CELL, FINDER_SIZE

# The finder gives offsets in this many pixels; `finder.rs` has the same number.
OFFSET_UNIT = 64


def finder_loss(said: Tensor, batch: Batch) -> tuple[Tensor, dict[str, Tensor]]:
    said = said.float().flatten(2).transpose(1, 2)
    steps = torch.arange(FINDER_CELL / 2, FINDER_SIZE, FINDER_CELL, device=said.device)
    cells = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1).reshape(1, -1, 2)
    corners = batch.corners[:, None]
    a, b, c, d = (corners[:, :, index] for index in (0, 5, 6, 3))

    def right_of(start: Tensor, end: Tensor) -> Tensor:
        along = F.normalize(end - start, dim=-1)
        return along[..., 0] * (cells - start)[..., 1] - along[..., 1] * (cells - start)[..., 0]

    inside = torch.stack([right_of(a, b), right_of(b, c), right_of(c, d), right_of(d, a)]).amin(0) > 0
    below = right_of((a + d) / 2, (b + c) / 2)
    depth = ((a - d).norm(dim=-1) + (b - c).norm(dim=-1)) / 2
    # Cells near the middle line cannot tell which row is theirs.
    votes = inside * batch.has_board[:, None] * (below.abs() > 0.1 * depth)
    turned = corners.reshape(-1, 1, 2, 4, 2).flip(2).roll(2, 3).reshape(corners.shape)
    wanted = torch.where(below[..., None, None] > 0, corners, turned)
    misses = (
        (cells[:, :, None] + OFFSET_UNIT * said[..., 1:17].unflatten(-1, (8, 2)) - wanted).abs().sum(-1).clamp(max=400)
    )
    doubts = said[..., 17:] + 2
    weights = votes / votes.sum(1, keepdim=True).clamp(min=8)
    # A Laplace likelihood, so that a cell learns which corners it can place.
    placing = (((misses + 0.3) * torch.exp(-doubts) + doubts).mean(-1) * weights).sum(1).mean()
    finding = F.binary_cross_entropy_with_logits(said[..., 0], votes)
    return placing + 4 * finding, {"finding": finding, "miss": ((misses.mean(-1) * weights).sum(1)).median()}


def reader_loss(
    said: tuple[Tensor, ...], marks: Tensor | None, batch: Batch | Readings
) -> tuple[Tensor, dict[str, Tensor]]:
    """`marks` are where each colour's checkers lie, which helps a reader that starts from nothing."""
    points, bar, about = (part.float() for part in said[:3])
    counts = batch.points.abs().long()
    counting = F.cross_entropy(points[..., :16].transpose(1, 2), counts, reduction="none").sum(1)

    def colouring(is_swapped: bool) -> Tensor:
        signs = -batch.points.sign() if is_swapped else batch.points.sign()
        on_bar, colours = (
            part.flip(1) if is_swapped else part for part in (batch.bar, batch.colours.reshape(-1, 2, 3))
        )
        loss = (
            (F.softplus(-signs * points[..., 16]) * signs.abs()).sum(1)
            + 1.5 * F.cross_entropy(bar.transpose(1, 2), on_bar.long(), reduction="none").sum(1)
            + 0.3 * (about[:, 1:] + 0.5 - colours.flatten(1)).abs().sum(1)
        )
        if marks is None:
            return loss
        where = marks.flip(1) if is_swapped else marks
        return loss + 25 * F.binary_cross_entropy_with_logits(said[3].float(), where, reduction="none").mean((1, 2, 3))

    # The lighter colour should come first, but two that are about as light may come either way round.
    gap = (batch.colours[:, :3] - batch.colours[:, 3:]) @ about.new_tensor([0.3, 0.59, 0.11])
    straight = colouring(False)
    swapped = colouring(True)
    is_swapped = swapped + 150 * gap**2 < straight
    is_read = batch.is_whole > 0
    reading = ((counting + torch.where(is_swapped, swapped, straight)) * is_read).mean()
    judging = F.binary_cross_entropy_with_logits(about[:, 0], batch.is_whole)

    guess = points[..., :16].argmax(-1) * points[..., 16].sign() * (1 - 2 * is_swapped[:, None].float())
    on_bar = torch.where(is_swapped[:, None], batch.bar.flip(1), batch.bar)
    is_right = (guess == batch.points).all(1) & (bar.argmax(-1) == on_bar).all(1)
    kinds = {"right": is_read, "photos": is_read * batch.is_real, "screens": is_read * (1 - batch.is_real)}
    shares = {name: (is_right * kind).sum() / kind.sum().clamp(min=1) for name, kind in kinds.items()}
    return (reading + 3 * judging) / 4, {"counting": (counting * is_read).mean(), "judging": judging, **shares}
