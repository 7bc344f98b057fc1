"""Writes the checkpoints in FOLDER as the ONNX files that the program embeds, with 8-bit weights.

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

from networks import FINDER_SIZE, READER_HEIGHT, READER_WIDTH, Finder, Reader, blocks

ASSETS = Path(__file__).parent.parent / "assets"
# Smaller tensors stay as they are: they cost little, and the last layers are the most delicate.
LEAST_QUANTISED = 8000


class FlatFinder(Finder):
    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x).permute(0, 2, 3, 1).reshape(-1)


class FlatReader(nn.Module):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([part.reshape(-1) for part in self.reader(x)[:3]])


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


def export(network: nn.Module, name: str, height: int, width: int) -> None:
    written = io.BytesIO()
    torch.onnx.export(network.eval(), blocks(torch.zeros(1, 3, height, width)), written, dynamo=False, opset_version=17)
    model = onnx.load_from_string(written.getvalue())
    quantise(model.graph)
    onnx.save(model, ASSETS / f"{name}.onnx")


def main() -> None:
    finder = FlatFinder()
    reader = Reader()
    for network, name in ((finder, "finder"), (reader, "reader")):
        network.load_state_dict(torch.load(Path(sys.argv[1], f"{name}.pt"), map_location="cpu")["weights"])
    export(finder, "finder", FINDER_SIZE, FINDER_SIZE)
    export(FlatReader(reader), "reader", READER_HEIGHT, READER_WIDTH)


if __name__ == "__main__":
    main()
