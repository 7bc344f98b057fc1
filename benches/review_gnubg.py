"""Runs inside gnubg: analyses each `N.mat` at 2 plies, and writes its CPU milliseconds and its rolls to `times`."""

import time
from pathlib import Path

import gnubg  # type: ignore[import-not-found]


def analysed(path: Path) -> str:
    gnubg.command(f"import mat {path}")
    gnubg.command("clear cache")
    started = time.process_time()
    gnubg.command("analyse match")
    milliseconds = (time.process_time() - started) * 1000
    games = gnubg.match(analysis=0, boards=0, statistics=0)["games"]
    return f"{milliseconds} {sum(step['action'] == 'move' for game in games for step in game['game'])}"


for setting in ("threads 1", "confirm new off", "display off"):
    gnubg.command(f"set {setting}")
for decision in ("chequerplay", "cubedecision"):
    for setting in ("plies 2", "prune on", "cubeful on"):
        gnubg.command(f"set analysis {decision} evaluation {setting}")
# The narrower of its usual filters, which gnubg calls world class: eight plays within 0.16 of the best.
gnubg.command("set analysis movefilter 2 0 0 8 0.16")
Path("times").write_text("\n".join(analysed(path) for path in sorted(Path().glob("*.mat"))))
