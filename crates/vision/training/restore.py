"""Turns an exported reader back into a checkpoint, so that training can go on from the weights that are embedded.

usage: restore.py READER.onnx CHECKPOINT.pt
"""

import sys
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from networks import Layer, Reader

# Each filter is scaled to this root mean square, so that one rate suits all layers.
FILTER_SIZE = 0.05


def tensors(graph: onnx.GraphProto) -> dict[str, Tensor]:
    """The graph's weights by name, with those that `export.quantise` stored as bytes made numbers again."""
    stored = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "DequantizeLinear":
            values, scales = (stored.pop(name) for name in node.input)
            stored[node.output[0]] = (values.movedim(0, -1) * scales).movedim(-1, 0)
    return stored


def unfold(layer: Layer, weight: Tensor, bias: Tensor) -> None:
    """Parts a folded convolution into filters and a normalisation that is valid only in `eval` mode."""
    convolution, norm = layer
    sizes = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / FILTER_SIZE
    convolution.weight.copy_(weight / sizes[:, None, None, None])
    norm.running_var.fill_(1 - norm.eps)
    norm.weight.copy_(sizes)
    norm.bias.copy_(bias)


def restored(file: Path) -> Reader:
    """The export leaves out `marks`, which only training uses, so that layer is untrained."""
    graph = onnx.load(file).graph
    stored = tensors(graph)
    reader: Reader = Reader().eval()
    # Most weights keep their names, after that of the export's wrapper.
    named = {name.partition(".")[2]: weight for name, weight in stored.items() if not name.startswith("onnx::")}
    reader.load_state_dict(named, strict=False)
    # The export renames the weights that it folds or transposes, but names each node after its module.
    for node in graph.node:
        if node.op_type not in ("Conv", "MatMul") or not node.input[1].startswith("onnx::"):
            continue
        path: list[str] = []
        for scope in node.name.split("/")[2:-1]:
            path += scope.split(".")[-1:] if path else [scope]
        with torch.no_grad():
            module = reader.get_submodule(".".join(path))
            if isinstance(module, nn.Linear):
                module.weight.copy_(stored[node.input[1]].T)
            else:
                unfold(reader.get_submodule(".".join(path[:-1])), *(stored[name] for name in node.input[1:]))
    return reader


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.save({"weights": restored(Path(sys.argv[1])).state_dict(), "steps": 0}, sys.argv[2])
