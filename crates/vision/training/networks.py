"""The networks. The finder places a board's corners, and the reader counts its checkers. The spotter points out
what may be a die or a cube, and the face reader says what each one shows."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

# `finder.rs` and `reader.rs` lay out their inputs by the same numbers.
FINDER_SIZE = 320
FINDER_CELL = 16
COLUMN = 32
READER_WIDTH = 16 * COLUMN
READER_HEIGHT = 14 * COLUMN
# `faces.rs` has these: a point's width in the spotter's input, the width of the spotter's cells, and the size of the
# face reader's input, half of which the face fills.
SPOTTER_POINT = 24
SPOTTER_CELL = 8
FACE_SIZE = 40
FACE_LABELS = 17


class Layer(nn.Sequential):
    """A convolution and its normalisation, which the export folds into one."""

    def __init__(self, inputs: int, outputs: int, kernel: tuple[int, int] = (3, 3), stride: int = 1) -> None:
        padding = (kernel[0] // 2, kernel[1] // 2)
        super().__init__(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs))


class Residual(nn.Module):
    def __init__(self, width: int, kernel: tuple[int, int] = (3, 3)) -> None:
        super().__init__()
        self.first = Layer(width, width, kernel)
        self.second = Layer(width, width, kernel)
        nn.init.constant_(self.second[1].weight, 0.2)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(x + self.second(F.relu(self.first(x))))


class Context(nn.Module):
    """Tells every place about the whole picture, such as what its checkers look like."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mix = nn.Sequential(nn.Conv2d(width, width, 1), nn.ReLU(), nn.Conv2d(width, 2 * width, 1))

    def forward(self, x: Tensor) -> Tensor:
        mixed = self.mix(x.mean((2, 3), keepdim=True))
        return x * (2 * torch.sigmoid(mixed[:, : x.shape[1]])) + mixed[:, x.shape[1] :]


class Attention(nn.Module):
    def __init__(self, width: int, heads: int = 6) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.think = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, x: Tensor) -> Tensor:
        normal = self.norm(x)
        split = (-1, x.shape[1], self.heads, x.shape[2] // self.heads)
        query, key, value = (part(normal).reshape(split).transpose(1, 2) for part in (self.query, self.key, self.value))
        weights = torch.softmax(query @ key.transpose(2, 3) / 6, -1)
        x = x + self.out((weights @ value).transpose(1, 2).reshape(x.shape))
        return x + self.think(x)


def stage(inputs: int, outputs: int, residuals: int, stride: int = 2) -> nn.Sequential:
    return nn.Sequential(
        Layer(inputs, outputs, stride=stride), nn.ReLU(), *(Residual(outputs) for _ in range(residuals))
    )


def blocks(pictures: Tensor, side: int = 4) -> Tensor:
    """Pictures as the networks take them: each square of `side` pixels is one place, with their colours as channels."""
    return (4 * F.pixel_unshuffle(pictures, side)).contiguous(memory_format=torch.channels_last)


class Finder(nn.Module):
    """Every cell says whether it is on a board, and where it would put the eight corners, and how surely.

    A board looks the same turned half round, so a cell numbers the corners as if its own row were the bottom one.
    """

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(stage(48, 32, 1, stride=1), stage(32, 64, 1), stage(64, 128, 2))
        self.far = nn.Sequential(
            stage(128, 160, 1), Context(160), Residual(160), Residual(160), Layer(160, 128, (1, 1))
        )
        self.head = nn.Sequential(Residual(128), nn.Conv2d(128, 25, 1))

    def forward(self, x: Tensor) -> Tensor:
        near = self.near(x)
        return self.head(F.relu(near + F.interpolate(self.far(near), scale_factor=2.0)))


class Reader(nn.Module):
    """Reads a straightened board: the left half, the bar and the right half, 7, 2 and 7 columns wide."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.fine = nn.Sequential(stage(48, 48, 1, stride=1), stage(48, 96, 2))
        self.marks = nn.Conv2d(96, 2, 1)
        self.coarse = nn.Sequential(stage(96, 160, 0), Context(160), Residual(160), Context(160), Residual(160))
        self.rows = nn.ModuleList(nn.Conv2d(160, 96, (1, 2), (1, 2)) for _ in range(2))
        self.depth = nn.Parameter(0.3 * torch.randn(1, 96, 28, 1))
        self.along = nn.Sequential(Residual(96, (5, 1)), Residual(96, (5, 1)), Layer(96, 32, (1, 1)), nn.ReLU())
        self.point = nn.Linear(32 * 28, width)
        self.bar = nn.Sequential(nn.Conv2d(160, width, (1, 6)), nn.ReLU())
        self.whole = nn.Linear(160, width)
        self.places = nn.Parameter(0.1 * torch.randn(1, 26, width))
        self.talk = nn.Sequential(*(Attention(width) for _ in range(3)), nn.LayerNorm(width))
        self.on_point = nn.Linear(width, 17)
        self.on_bar = nn.Linear(width, 32)
        self.about = nn.Linear(width, 7)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Gives logits: each point's count (16) and whether its colour is the first; each colour's count on the bar;
        whether a whole board is in view, then the two colours themselves; and, for training, where checkers lie."""
        fine = self.fine(x)
        return (*self.counts(self.coarse(fine)), self.marks(fine))

    def counts(self, coarse: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The first three outputs, from what the `coarse` layers have given."""
        columns = torch.cat([coarse[..., 1:13], coarse[..., 19:31]], 3)
        # Both rows are read from the foot of the point, by the same layers.
        from_foot = torch.cat([self.rows[0](columns), self.rows[1](columns).flip(2)], 3)
        points = self.point(self.along(from_foot + self.depth).permute(0, 3, 1, 2).flatten(2))
        bar = self.bar(coarse[..., 13:19]).mean((2, 3)) * 4
        whole = self.whole(coarse.mean((2, 3)))
        said = self.talk(torch.cat([points, bar[:, None], whole[:, None]], 1) + self.places)
        return self.on_point(said[:, :24]), self.on_bar(said[:, 24]).reshape(-1, 2, 16), self.about(said[:, 25])


class Spotter(nn.Sequential):
    """Every cell says whether it is near the middle of a face, how many cells away that is, and the logarithm of the
    face's width in points."""

    def __init__(self) -> None:
        super().__init__(
            Layer(48, 32, (1, 1)), nn.ReLU(), stage(32, 32, 0, stride=1), stage(32, 48, 2), nn.Conv2d(48, 4, 1)
        )


class FaceReader(nn.Sequential):
    """Gives a logit for each of `dice.LABELS`. Its input is in blocks of 2 by 2 pixels."""

    def __init__(self) -> None:
        super().__init__(
            stage(12, 32, 0, stride=1),
            stage(32, 48, 1),
            stage(48, 80, 1),
            Layer(80, 32, (1, 1)),
            nn.ReLU(),
            nn.Conv2d(32, 128, 5, bias=False),
            nn.BatchNorm2d(128),
            nn.ReLU(),
            nn.Conv2d(128, FACE_LABELS, 1),
        )
