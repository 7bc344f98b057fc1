"""Turns a batch of scenes into the networks' inputs: painted, blurred, compressed and warped."""

import functools
import math
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

import painter
from lettering import sheet
from looks import Batch
from networks import COLUMN, FINDER_SIZE, READER_HEIGHT, READER_WIDTH


@functools.cache
def on_gpu() -> tuple[Any, Tensor]:
    import cupy  # only a GPU needs it

    options = ("--use_fast_math", f"-I{painter.SOURCE.parent}")
    return cupy.RawKernel(painter.SOURCE.read_text(), "paint_all", options=options), torch.tensor(sheet()[0]).cuda()


def painted(batch: Batch) -> Tensor:
    width, height = batch.size
    if not batch.shapes.is_cuda:
        return torch.from_numpy(painter.paint(batch.settings.numpy(), batch.shapes.numpy(), batch.size))
    kernel, lettering = on_gpu()
    out = batch.shapes.new_empty(len(batch.settings), 4, height, width)
    addresses = (np.uint64(tensor.data_ptr()) for tensor in (batch.settings, batch.shapes, lettering, out))
    kernel((width // 16, height // 16, len(out)), (16, 16), (*addresses, np.int32(width), np.int32(height)))
    return out


def blurred(pictures: Tensor, is_real: Tensor) -> Tensor:
    """Out of focus or scaled up; and some then sharpened, as phones do."""
    count, _, height, width = pictures.shape
    draws = torch.rand(count, 4, device=pictures.device)
    taps = torch.arange(-3, 4, device=pictures.device) ** 2
    spread = 0.2 + 0.3 * is_real[:, None] + 1.25 * draws[:, :1] ** 3
    sharpening = (draws[:, 1:2] < 0.25) * draws[:, 2:3]
    kernels = (1 + sharpening) * torch.softmax(-taps / (2 * spread**2), 1) - sharpening * torch.softmax(
        -taps / (8 * spread**2 + 1), 1
    )
    kernels = kernels.repeat_interleave(3, 0)[:, None]
    planes = pictures.reshape(1, -1, height, width)
    planes = F.conv2d(planes, kernels[:, :, None], padding=(0, 3), groups=3 * count)
    return F.conv2d(planes, kernels[..., None], padding=(3, 0), groups=3 * count).reshape(pictures.shape)


def quantised(planes: Tensor, coarseness: Tensor) -> Tensor:
    """JPEG's loss: each 8 by 8 block's cosine transform, rounded more coarsely at higher frequencies."""
    count, depth, height, width = planes.shape
    index = torch.arange(8, device=planes.device)
    basis = torch.cos((2 * index + 1) * index[:, None] * math.pi / 16) / torch.where(index == 0, 8**0.5, 2.0)[:, None]
    both = torch.kron(basis, basis)
    steps = coarseness * (11 + 7 * (index + index[:, None])).flatten() / 255
    tiles = planes.reshape(count, depth, height // 8, 8, width // 8, 8).transpose(3, 4)
    rounded = (tiles.reshape(count, -1, 64) @ both.T).div_(steps).round_().mul_(steps) @ both
    return rounded.reshape(tiles.shape).transpose(3, 4).reshape(planes.shape)


def compressed(pictures: Tensor) -> Tensor:
    coarseness = 0.05 + torch.rand(len(pictures), 1, 1, device=pictures.device) ** 3
    grey = (0.3 * pictures[:, :1]).add_(pictures[:, 1:2], alpha=0.59).add_(pictures[:, 2:], alpha=0.11)
    tint = quantised(F.avg_pool2d(pictures, 2) - F.avg_pool2d(grey, 2), coarseness)
    return F.interpolate(tint, scale_factor=2.0).add_(quantised(grey, coarseness)).clamp_(-0.5, 0.5)


def grid(maps: Tensor, xs: Tensor, ys: Tensor, size: tuple[int, int]) -> Tensor:
    """Where in each picture the given places of an input come from, as `grid_sample` takes it."""
    maps = maps[..., None, None]
    x, y, w = ((maps[:, row, 0] * xs + maps[:, row, 2]) + maps[:, row, 1] * ys[:, None] for row in range(3))
    return torch.stack([x / w * (2 / size[0]) - 1, y / w * (2 / size[1]) - 1], -1).nan_to_num_(9, 9, 9)


def reader_grid(maps: Tensor, size: tuple[int, int]) -> Tensor:
    """The `grid` of the reader's input, whose two halves and bar each have their own map."""
    centres = torch.arange(READER_WIDTH, device=maps.device) + 0.5
    strips = centres.split([7 * COLUMN, 2 * COLUMN, 7 * COLUMN])
    return torch.cat([grid(maps[:, index], xs, centres[:READER_HEIGHT], size) for index, xs in enumerate(strips)], 2)


def inputs(batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """The finder's input, the reader's, and where in the reader's each colour's checkers lie."""
    planes = painted(batch)
    pictures = compressed(blurred(planes[:, :3], batch.is_real))
    centres = torch.arange(2 * FINDER_SIZE, device=planes.device) + 0.5
    overview = F.grid_sample(
        pictures, grid(batch.finder_map, centres / 2, centres / 2, batch.size), align_corners=False
    )
    places = reader_grid(batch.reader_maps, batch.size)
    marks = F.grid_sample(planes[:, 3:], places[:, 1::2, 1::2], mode="nearest", align_corners=False)
    marks = F.avg_pool2d(torch.cat([marks, -marks], 1).relu(), 4)
    return F.avg_pool2d(overview, 2), F.grid_sample(pictures, places, align_corners=False), marks
