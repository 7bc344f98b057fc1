"""Numerals and words in many fonts, drawn once into a sheet that the painter samples."""

import functools
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

import shapes
from chance import Chance
from shapes import Shape

FONTS = Path("/usr/share/fonts/truetype")
FAMILIES = ("dejavu", "liberation", "roboto", "open-sans", "paratype", "comfortaa", "freefont")
SHEET = Path(__file__).parent / "data" / "lettering.npz"
CELL = (96, 32)

COUNTS = [f"{prefix}{n}" for prefix in ("+", "x") for n in range(1, 16)]
PIPS = [str(n) for n in range(31, 361, 11)]
WORDS = (  # noqa: SIM905
    "Roll,Double,Undo,Confirm,Take,Pass,Menu,New game,Your turn,Player 1,Guest_204,Score: 3/7,Pips: 148,Match to 5,"
    "13/8 24/21,0:42,12:05,+0.135,Settings,White to play,BACKGAMMON,Resign,OK,Hint,Ход,Бросок,Отмена,Соперник,Вы,"
    "Нарды,Ваш ход,Сдаться,Игрок,Счёт 2:1,www.board.example,A,B,S,W,?,!,*,%,@,&,#"
).split(",")
TEXTS = [str(n) for n in range(25)] + ["32", "64"] + COUNTS + PIPS + WORDS
INDEX = {text: index for index, text in enumerate(TEXTS)}


def draw_sheet() -> None:
    files = sorted(file for family in FAMILIES for file in (FONTS / family).rglob("*.ttf"))
    upright = [file for file in files if not any(word in file.name for word in ("Thin", "Italic", "Oblique"))]
    chosen = random.Random(0).sample(upright, min(48, len(upright)))
    cells = []
    aspects = []
    for file in chosen:
        font = ImageFont.truetype(file, 48)
        for text in TEXTS:
            page = Image.new("L", (700, 100))
            ImageDraw.Draw(page).text((10, 10), text, font=font, fill=255)
            page = page.crop(page.getbbox())
            cells.append(np.asarray(page.resize(CELL, Image.Resampling.BILINEAR)) & 0xF0)
            aspects.append(page.width / page.height)
    SHEET.parent.mkdir(exist_ok=True)
    np.savez_compressed(SHEET, cells=np.stack(cells) // 16 * 17, aspects=aspects)


@functools.cache
def sheet() -> tuple[NDArray[np.uint8], list[float]]:
    """The cells, and each one's width over its height."""
    if not SHEET.exists():
        draw_sheet()
    with np.load(SHEET) as stored:
        return stored["cells"], stored["aspects"].tolist()


class Pen:
    """One font."""

    def __init__(self, chance: Chance, angle: float = 0) -> None:
        self.aspects = sheet()[1]
        self.first = chance.randrange(len(self.aspects) // len(TEXTS)) * len(TEXTS)
        self.angle = angle

    def write(self, text: str, on: Shape, height: float, colour: int, widest: float = 1e9) -> Shape:
        """The text in the middle of a shape."""
        index = self.first + INDEX[text]
        width = height * self.aspects[index]
        half = min(1, widest / width) / 2
        return Shape(
            shapes.TEXT, on.x, on.y, width * half, height * half, colour, on.view, self.angle, index, 0, on.top, on.top
        )
