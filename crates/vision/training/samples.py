"""Writes generated pictures with their answers, to look at or to test with.

Training uses no seed below 2**31. A seed is passed over unless it gives a whole board with a position from play,
and with its dice and cube inside the picture.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from PIL import Image

from kinds import Kind
from painter import paint
from scene import joined, scene

SIZE = (1024, 768)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--kind", type=Kind, choices=Kind, default=Kind.ORDINARY)
    args = parser.parse_args()
    folder = args.folder
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "answers.jsonl", "w") as answers:
        for seed in args.seeds:
            one = scene(seed, SIZE, kind=args.kind)
            left, top, right, bottom = one.crop
            is_cut = any(min(x - left, y - top, right - x, bottom - y) < width / 2 for x, y, width, _ in one.faces)
            if not (one.has_board and one.is_from_play) or one.hidden or is_cut:
                continue
            planes = paint(*joined([one]), SIZE)[0, :3]
            picture = Image.fromarray(((planes.transpose(1, 2, 0) + 0.5) * 255).astype(np.uint8))
            name = f"{'photo' if one.is_real else 'screen'}-{seed}.jpg"
            picture.crop((left + 1, top + 1, right - 1, bottom - 1)).save(folder / name, quality=75)
            seen: dict[str, object] = {"top": one.points[:12], "bottom": one.points[12:], "bar": one.bar}
            seen |= {"dice": one.roll, "cube": dict(zip(("value", "at"), one.cube))}
            print(json.dumps({"file": name, **seen}), file=answers)


if __name__ == "__main__":
    main()
