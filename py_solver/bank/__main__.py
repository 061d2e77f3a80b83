"""Fills the slots that a folder's packs lack. `python build.py bank` runs this."""

import sys
from multiprocessing import Pool
from pathlib import Path

from ..catalog import LEVELS
from .climbs import CLIMBS, make_climb
from .make import make
from .packs import Pack, read_pack, write_pack
from .plan import Order, Slot, orders, slots


def _repeats(order: Order, code: str, pack: Pack) -> bool:
    """A small board has few challenges."""
    return any(key.split("/")[0] == order.generator and pack[key][1] == code for key in pack)


def fill_climbs(folder: Path, names: list[str]) -> None:
    """A climb is made whole, since its steps must differ."""
    for name, card in CLIMBS.items():
        if name.startswith((*names,) or "") and not read_pack(folder, name):
            write_pack(folder, name, make_climb(card))
            print(name, flush=True)


def fill(folder: Path, names: list[str]) -> None:
    """With names, only the packs that start with one of them."""
    plan: list[Slot | Order] = [*slots(), *orders()]
    packs = {name: read_pack(folder, name) for name in {slot.pack for slot in plan}}
    taken = {entry[1] for pack in packs.values() for entry in pack.values()}
    wanted = (slot for slot in plan if slot.pack.startswith((*names,) or ""))
    missing = [slot for slot in wanted if slot.key not in packs[slot.pack]]
    with Pool() as pool:
        for done, (slot, first) in enumerate(
            zip(missing, pool.imap(make, missing), strict=True), 1
        ):
            if isinstance(slot, Order) and _repeats(slot, first.code, packs[slot.pack]):
                continue
            is_taken = isinstance(slot, Slot) and first.code in taken
            draft = make(slot, frozenset(taken)) if is_taken else first
            taken.add(draft.code)
            packs[slot.pack][slot.key] = [[*LEVELS][slot.level], *filter(None, draft)]
            write_pack(folder, slot.pack, packs[slot.pack])
            print(f"{done} of {len(missing)}: {slot.pack} {slot.key}", flush=True)
    print(f"The bank has {sum(map(len, packs.values())):,} puzzles.")


if __name__ == "__main__":
    fill_climbs(Path(sys.argv[1]), sys.argv[2:])
    fill(Path(sys.argv[1]), sys.argv[2:])
