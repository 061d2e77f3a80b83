"""Times whole commands, start-up included."""

import os
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from counting import print_race, race
from tables import print_head
from workloads import lopsided_pentominoes

from py_solver import Position

COUNT = sys.executable, "-m", "py_solver", "count"
MINIEXACT = Path(sys.executable).with_name("miniexact"), "-x", "-e", "-D"


def timed(*command):
    cached = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # an installed package has its bytecode
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, env=cached).stdout
    found = re.search(r"([\d,]+) solutions", output)[1]
    return int(found.replace(",", "")), time.perf_counter() - start


def report(*_):
    position = Position(*lopsided_pentominoes())
    timed(*COUNT, "queens-8")
    print_head("command", "solutions", "time", "the other", "ratio")
    with tempfile.TemporaryDirectory() as folder:
        (toml := Path(folder, "puzzle.toml")).write_text(position.toml())
        (dlx := Path(folder, "puzzle.dlx")).write_text(position.dlx())
        ours, peer = partial(timed, *COUNT, toml, "--jobs", "1"), partial(timed, *MINIEXACT, dlx)
        print_race("pentominoes, no symmetry, against `miniexact`", *race(ours, peer))
    two, one = (partial(timed, *COUNT, "queens-16", "--jobs", jobs) for jobs in "21")
    print_race("16 queens, `--jobs 2` against `--jobs 1`", *race(two, one))
