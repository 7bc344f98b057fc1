"""Runs `paint.cpp` on the CPU."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from lettering import sheet
from scene import Floats
from surroundings import Size

SOURCE = Path(__file__).with_name("paint.cpp")
FLAGS = ("-O3", "-ffast-math", "-march=native", "-fopenmp-simd", "-shared", "-fPIC")


@functools.cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "paint.so")
        subprocess.run(["c++", *FLAGS, "-o", built, SOURCE], check=True)
        return ctypes.CDLL(str(built))


def paint(settings: Floats, shapes: Floats, size: Size) -> Floats:
    """For each scene three planes of colour about zero, and one that marks the checkers. Sizes are multiples of 16."""
    pictures = np.empty((len(settings), 4, size[1], size[0]), np.float32)
    arrays = (settings, shapes, sheet()[0], pictures)
    library().paint_all(*(ctypes.c_void_p(array.ctypes.data) for array in arrays), *size, len(settings))
    return pictures
