"""Paints scenes that are strewn with dice and cubes, and keeps them in FOLDER as JPEG files with their answers.

Painting costs more than learning on a CPU, so `train_dice.py` uses each of these pictures many times.
A second run adds new scenes.
"""

import argparse
import io
import pickle
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from chance import Chance
from painter import paint
from scene import Floats, Scene, joined, scene
from surroundings import Size

SIZES = [(640, 480), (640, 480), (576, 576), (768, 432), (800, 608)]
SCENES_A_FILE = 100
# Seeds below this are kept for tests and measurements.
FIRST_SEED = 1 << 31


class Photo(NamedTuple):
    jpeg: bytes
    faces: Floats  # as in `Scene`
    point: float  # a point's width, in pixels
    is_real: bool


def photographed(one: Scene, size: Size, chance: Chance) -> bytes:
    """The scene painted, blurred or sharpened, cut to its crop, and saved as a JPEG file."""
    planes = paint(*joined([one]), size)[0, :3]
    picture = Image.merge("RGB", [Image.fromarray(((plane + 0.5) * 255).astype(np.uint8)) for plane in planes])
    if chance.odds(0.7 if one.is_real else 0.3):
        picture = picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.75)))
    if chance.odds(0.25):
        picture = picture.filter(ImageFilter.UnsharpMask(chance.uniform(1, 2), chance.randint(40, 140), 0))
    left, top, right, bottom = (round(edge) for edge in one.crop)
    jpeg = io.BytesIO()
    picture.crop((left, top, right, bottom)).save(jpeg, "JPEG", quality=chance.randint(60, 95))
    return jpeg.getvalue()


def photo(seed: int) -> Photo:
    size = SIZES[seed % len(SIZES)]
    one = scene(seed, size, is_strewn=True)
    jpeg = photographed(one, size, Chance(-seed))
    left, top, right, bottom = (round(edge) for edge in one.crop)
    faces = one.faces - np.array([left, top, 0, 0], np.float32)
    is_inside = ((faces[:, :2] > 0) & (faces[:, :2] < [right - left, bottom - top])).all(1)
    rows = one.corners[[1, 2, 5, 6]] - one.corners[[0, 3, 4, 7]]
    return Photo(jpeg, faces[is_inside], float(np.linalg.norm(rows, axis=1).mean() / 6), one.is_real)


def photos(folder: Path) -> list[Photo]:
    return [Photo(*row) for file in sorted(folder.glob("album-*.pickle")) for row in pickle.loads(file.read_bytes())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, required=True)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    end = time.monotonic() + 60 * args.minutes
    while time.monotonic() < end:
        number = len(list(args.folder.glob("album-*.pickle")))
        first = FIRST_SEED + number * SCENES_A_FILE
        rows = [tuple(photo(seed)) for seed in range(first, first + SCENES_A_FILE)]
        (args.folder / f"album-{number:04}.pickle").write_bytes(pickle.dumps(rows))


if __name__ == "__main__":
    main()
