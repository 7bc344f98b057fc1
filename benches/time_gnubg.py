"""Runs inside gnubg: reads GNU IDs from `ids`, and writes each 2-ply decision's CPU milliseconds to `times`."""

import time
from pathlib import Path

import gnubg  # type: ignore[import-not-found]

TWO_PLIES: dict[str, float] = {"cubeful": 1, "plies": 2, "deterministic": 1, "prune": 1, "noise": 0.0}


def milliseconds(gnu_id: str) -> float:
    gnubg.command(f"set gnubgid {gnu_id}")
    board, cube, dice = gnubg.board(), gnubg.cubeinfo(), gnubg.posinfo()["dice"]
    started = time.process_time()
    if dice[0]:
        gnubg.findbestmove(board, cube, TWO_PLIES, dice)
    else:
        gnubg.cfevaluate(board, cube, TWO_PLIES)
    return (time.process_time() - started) * 1000


for setting in ("threads 1", "player 0 human", "player 1 human", "confirm new off", "display off"):
    gnubg.command(f"set {setting}")
Path("times").write_text("\n".join(str(milliseconds(gnu_id)) for gnu_id in Path("ids").read_text().split()))
