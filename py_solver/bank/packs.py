"""Reads and writes the packs."""

import json
from pathlib import Path

Pack = dict[str, list[str]]  # by key: the level, the code, and perhaps the design


def read_pack(folder: Path, name: str) -> Pack:
    path = folder / f"{name}.json"
    puzzles: Pack = json.loads(path.read_text(encoding="utf-8"))["puzzles"] if path.exists() else {}
    return puzzles


def write_pack(folder: Path, name: str, pack: Pack) -> None:
    """One puzzle to a line. The file is swapped in whole, so that stopping midway loses nothing."""
    lines = (f'"{key}":{json.dumps(entry, separators=(",", ":"))}' for key, entry in pack.items())
    text = '{"version":1,"puzzles":{\n' + ",\n".join(lines) + "\n}}\n"
    unfinished = folder / f"{name}.part"
    unfinished.parent.mkdir(exist_ok=True)
    unfinished.write_text(text, encoding="utf-8", newline="\n")
    unfinished.replace(folder / f"{name}.json")
