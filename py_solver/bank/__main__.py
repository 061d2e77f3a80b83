"""Fills the slots that a folder's packs lack. `python build.py bank` runs this."""

import sys
from multiprocessing import Pool
from pathlib import Path

from ..catalog import LEVELS
from .make import make
from .packs import read_pack, write_pack
from .plan import slots
from .ready import fill_ready


def fill(folder: Path, names: list[str]) -> None:
    """With names, only the packs that start with one of them."""
    packs = {name: read_pack(folder, name) for name in {slot.pack for slot in slots()}}
    taken = {entry[1] for pack in packs.values() for entry in pack.values()}
    wanted = (slot for slot in slots() if slot.pack.startswith((*names,) or ""))
    missing = [slot for slot in wanted if slot.key not in packs[slot.pack]]
    with Pool() as pool:
        for done, (slot, first) in enumerate(
            zip(missing, pool.imap(make, missing), strict=True), 1
        ):
            draft = make(slot, frozenset(taken)) if first.code in taken else first
            taken.add(draft.code)
            packs[slot.pack][slot.key] = [[*LEVELS][slot.level], *filter(None, draft)]
            write_pack(folder, slot.pack, packs[slot.pack])
            print(f"{done} of {len(missing)}: {slot.pack} {slot.key}", flush=True)
    print(f"The bank has {len(taken):,} puzzles.")


if __name__ == "__main__":
    fill_ready(Path(sys.argv[1]), sys.argv[2:])
    fill(Path(sys.argv[1]), sys.argv[2:])
