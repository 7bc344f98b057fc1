"""Trains the spotter or the face reader on the pictures that `album.py` has left in FOLDER. One CPU core is enough.

Train the spotter first: the face reader learns to turn down what the spotter mistakes for a face.
The checkpoint in FOLDER is carried on from, and rewritten every minute.
"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image, ImageOps
from torch import Tensor, nn
from torch.nn import functional as F

from album import Photo, photos
from dice import DOTS
from learner import Learner, Outcome, train
from networks import FACE_SIZE, SPOTTER_CELL, SPOTTER_POINT, FaceReader, Spotter, blocks
from scene import Floats

Pixels = NDArray[np.uint8]

PATCH = 96
# A face is stored with more round it than the face reader sees, so that it can be shifted, turned and scaled.
CUTTING = 56
MID_GREY = (128, 128, 128)
# False faces are looked for in this many of the newest pictures.
MINED = 3000

chance = np.random.default_rng()


def recoloured(pixels: Pixels) -> Tensor:
    """A batch as planes about zero, with its colours shuffled and its contrast changed."""
    count = len(pixels)
    mixes = torch.eye(3)[torch.rand(count, 3).argsort(1)]
    mixes[: count // 2] = torch.eye(3)
    gains = torch.empty(count, 1, 1).uniform_(0.7, 1.25) * torch.where(torch.rand(count, 1, 1) < 0.08, -1, 1)
    planes = torch.from_numpy(pixels).flatten(1, 2).float().sub_(127.5) @ (mixes * gains / 255)
    planes.add_(0.05 * torch.randn(count, 1, 1)).clamp_(-0.5, 0.5)
    return planes.reshape(pixels.shape).permute(0, 3, 1, 2)


def scaled(photo: Photo, point: float) -> tuple[Pixels, float]:
    """The picture with a point so many pixels wide and with a margin of one cell, and the scale that this took."""
    scale = point / photo.point
    picture = Image.open(io.BytesIO(photo.jpeg))
    size = (round(picture.width * scale), round(picture.height * scale))
    page = Image.new("RGB", [max(PATCH, (side // SPOTTER_CELL + 2) * SPOTTER_CELL) for side in size], MID_GREY)
    page.paste(picture.resize(size, Image.Resampling.BILINEAR), (SPOTTER_CELL, SPOTTER_CELL))
    return np.array(page), scale


def spotter_answers(faces: Floats, left: int, top: int) -> Floats:
    """For each cell of a patch: the spotter's four outputs, and whether the first of them counts."""
    middles = np.arange(PATCH // SPOTTER_CELL) * SPOTTER_CELL + SPOTTER_CELL / 2
    across = faces[:, 0] - left - middles[None, :, None]
    down = faces[:, 1] - top - middles[:, None, None]
    x, y, width, label = np.moveaxis(faces[np.hypot(across, down).argmin(2)], 2, 0)
    across, down = x - left - middles, y - top - middles[:, None]
    away = np.hypot(across, down)
    is_near = (away < np.maximum(6, 0.28 * width)) & (label > 0)
    counts = is_near | (away > np.maximum(9, 0.5 * width))
    planes = [is_near, across / SPOTTER_CELL, down / SPOTTER_CELL, np.log(width / SPOTTER_POINT), counts]
    return np.array(planes, np.float32)


def spotter_steps(network: nn.Module, album: list[Photo]) -> Iterator[Outcome]:
    """Draws the newer pictures more often, as an earlier run has seen the others."""
    while True:
        patches = []
        for index in (len(album) * chance.power(2, 64)).astype(int):
            pixels, scale = scaled(album[index], SPOTTER_POINT * np.exp(chance.uniform(-0.2, 0.2)))
            faces = album[index].faces.copy()
            faces[:, :3] *= scale
            faces[:, :2] += SPOTTER_CELL
            for _ in range(8):
                top, left = (int(chance.integers(side - PATCH + 1)) for side in pixels.shape[:2])
                patches.append((pixels[top : top + PATCH, left : left + PATCH], spotter_answers(faces, left, top)))
        for batch in chance.permutation(len(patches)).reshape(-1, 32):
            said = network(blocks(recoloured(np.stack([patches[index][0] for index in batch]))))
            wanted = torch.from_numpy(np.stack([patches[index][1] for index in batch]))
            is_near = wanted[:, 0]
            presence = F.binary_cross_entropy_with_logits(said[:, 0], is_near, wanted[:, 4] * (1 + is_near))
            # A large face may be missed by more pixels than a small one.
            misses = (said[:, 1:3] - wanted[:, 1:3]).abs().sum(1) / (2 * wanted[:, 3].exp())
            misses = misses + 2 * (said[:, 3] - wanted[:, 3]).abs()
            found = ((said[:, 0] > 0) * is_near).sum() / is_near.sum()
            yield 30 * presence + (misses * is_near).sum() / is_near.sum(), found.item()


def false_faces(spotter: nn.Module, photo: Photo) -> Floats:
    """The spotter's likeliest faces that are not there, as rows of `Scene.faces`."""
    pixels, scale = scaled(photo, SPOTTER_POINT)
    with torch.no_grad():
        said = spotter(blocks(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255 - 0.5))[0]
    is_peak = (F.max_pool2d(said[:1], 3, 1, 1)[0] == said[0]) & (said[0] > -4)
    rows, columns = is_peak.nonzero().T
    presence, across, down, width = said[:, rows, columns]
    x, y = (columns + across - 0.5) * SPOTTER_CELL, (rows + down - 0.5) * SPOTTER_CELL
    found = (
        torch.stack([x, y, width.exp() * SPOTTER_POINT, 0 * x], 1)[presence.argsort(descending=True)].numpy() / scale
    )
    away = np.linalg.norm(found[:, None, :2] - photo.faces[:, :2], axis=2) / photo.faces[:, 2]
    false: Floats = found[away.min(1) > 0.65][:12]
    return false


def cuttings(album: list[Photo], spotter: nn.Module) -> tuple[Pixels, Floats]:
    """Every face and false face, cut out; and for each its label, and whether it is in a photo of a real board."""
    cut = np.empty((sum(len(photo.faces) for photo in album) + 12 * MINED, CUTTING, CUTTING, 3), np.uint8)
    about: list[tuple[float, bool]] = []
    margin = 128
    for index, photo in enumerate(reversed(album)):
        picture = Image.open(io.BytesIO(photo.jpeg))
        page = ImageOps.expand(picture, margin, MID_GREY)
        faces = np.vstack([photo.faces, false_faces(spotter, photo)]) if index < MINED else photo.faces
        for x, y, width, label in faces.tolist():
            reach = width * CUTTING / FACE_SIZE
            inset = min(x, y, picture.width - x, picture.height - y)
            if inset > (0.4 * width if label else 0) and reach < margin:
                box = (margin + x - reach, margin + y - reach, margin + x + reach, margin + y + reach)
                cut[len(about)] = np.asarray(page.resize((CUTTING, CUTTING), Image.Resampling.BILINEAR, box))
                about.append((label, photo.is_real))
    return cut[: len(about)], np.array(about, np.float32)


def jostled(planes: Tensor, labels: Tensor, is_real: Tensor) -> Tensor:
    """The face reader's inputs, placed about as well as the spotter places them."""
    count = len(planes)
    quarters = torch.randint(4, (count,)) * (torch.rand(count) < 0.3 - 0.2 * is_real)
    angle = quarters * torch.pi / 2 + torch.randn(count) * 0.15 * is_real
    scales = FACE_SIZE / CUTTING * (0.11 * torch.randn(count, 1) + 0.04 * torch.randn(count, 2)).exp()
    scales[:, 0] *= torch.where((labels <= len(DOTS)) & (labels > 0) & (torch.rand(count) < 0.5), -1, 1)
    turns = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).reshape(count, 2, 2)
    maps = torch.cat([turns * scales[:, None], 0.05 * torch.randn(count, 2, 1)], 2)
    places = F.affine_grid(maps, [count, 3, FACE_SIZE, FACE_SIZE], align_corners=False)
    return F.grid_sample(planes, places, padding_mode="border", align_corners=False)


def face_steps(network: nn.Module, cut: Pixels, about: Floats) -> Iterator[Outcome]:
    while True:
        for batch in chance.permutation(len(cut))[: len(cut) // 128 * 128].reshape(-1, 128):
            labels, is_real = torch.from_numpy(about[batch]).T
            said = network(blocks(jostled(recoloured(cut[batch]), labels, is_real), 2)).flatten(1)
            yield F.cross_entropy(said, labels.long()), (said.argmax(1) == labels).float().mean().item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=("spotter", "faces"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, required=True, help="the rate falls to nothing over this time")
    parser.add_argument("--rate", type=float, default=0.004)
    args = parser.parse_args()
    torch.set_flush_denormal(True)
    album = [photo for photo in photos(args.folder) if len(photo.faces)]
    spotter = Learner(Spotter(), args.folder / "spotter.pt", "cpu")
    if args.network == "spotter":
        train(spotter, spotter_steps(spotter.network, album), args.minutes, args.rate)
    else:
        reader = Learner(FaceReader(), args.folder / "faces.pt", "cpu")
        train(reader, face_steps(reader.network, *cuttings(album, spotter.network.eval())), args.minutes, args.rate)


if __name__ == "__main__":
    main()
