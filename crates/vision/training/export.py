"""Writes those checkpoints that FOLDER has as the ONNX files that the program embeds, with 8-bit weights.

usage: export.py FOLDER
"""

import io
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from networks import FACE_SIZE, FINDER_SIZE, READER_HEIGHT, READER_WIDTH, FaceReader, Finder, Reader, Spotter, blocks

ASSETS = Path(__file__).parent.parent / "assets"
# Smaller tensors stay as they are: they cost little, and the last layers are the most delicate.
LEAST_QUANTISED = 8000


class FlatCells(nn.Module):
    """Gives a network's outputs as one row, cell after cell."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, x: Tensor) -> Tensor:
        return self.network(x).permute(0, 2, 3, 1).reshape(-1)


class FlatReader(nn.Module):
    def __init__(self, network: Reader) -> None:
        super().__init__()
        self.network = network

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([part.reshape(-1) for part in self.network(x)[:3]])


def quantise(graph: onnx.GraphProto) -> None:
    """Stores each large tensor as bytes, with a scale for each slice along its first axis."""
    for tensor in [tensor for tensor in graph.initializer if np.prod(tensor.dims) >= LEAST_QUANTISED]:
        weights = numpy_helper.to_array(tensor)
        scales = np.abs(weights).max(tuple(range(1, weights.ndim)), keepdims=True) / 127 + 1e-12
        names = [f"{tensor.name}.bytes", f"{tensor.name}.scales"]
        stored = (np.round(weights / scales).astype(np.int8), scales.ravel())
        graph.node.insert(0, helper.make_node("DequantizeLinear", names, [tensor.name], axis=0))
        graph.initializer.remove(tensor)
        graph.initializer.extend(map(numpy_helper.from_array, stored, names))


def export(flat: FlatCells | FlatReader, checkpoint: Path, example: Tensor, has_any_size: bool = False) -> None:
    if not checkpoint.exists():
        return
    flat.network.load_state_dict(torch.load(checkpoint, map_location="cpu")["weights"])
    written = io.BytesIO()
    axes = {"picture": {2: "height", 3: "width"}} if has_any_size else None
    torch.onnx.export(
        flat.eval(), example, written, input_names=["picture"], dynamic_axes=axes, dynamo=False, opset_version=17
    )
    model = onnx.load_from_string(written.getvalue())
    quantise(model.graph)
    onnx.save(model, ASSETS / f"{checkpoint.stem}.onnx")


def main() -> None:
    folder = Path(sys.argv[1])
    square = blocks(torch.zeros(1, 3, FINDER_SIZE, FINDER_SIZE))
    export(FlatCells(Finder()), folder / "finder.pt", square)
    export(FlatReader(Reader()), folder / "reader.pt", blocks(torch.zeros(1, 3, READER_HEIGHT, READER_WIDTH)))
    export(FlatCells(Spotter()), folder / "spotter.pt", square, has_any_size=True)
    export(FlatCells(FaceReader()), folder / "faces.pt", blocks(torch.zeros(1, 3, FACE_SIZE, FACE_SIZE), 2))


if __name__ == "__main__":
    main()
