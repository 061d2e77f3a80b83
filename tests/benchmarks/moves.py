"""How long a move keeps the page's main thread busy."""

import json
import sys
from pathlib import Path

from tables import print_head, print_row
from workloads import built_in

from py_solver.bank.codes import SERIES, state_of
from py_solver.bank.packs import read_pack
from py_solver.position import Position

TESTS = Path(__file__).parents[1]
sys.path.append(str(TESTS / "e2e"))

from player import Player, centre  # noqa: E402

SUNDAY = "2026-12-06"
CATALOGUE = (
    *("queens-8", "regions-18", "pentominoes-6x10", "hexiamonds"),
    *("soma-cube", "thirteen-cube", "bead-pyramid"),
)
LIMIT_MS = 50


def games():
    pack = read_pack(TESTS.parent / "static" / "bank", f"daily-{SUNDAY[:7]}")
    for series in SERIES:
        yield f"daily/{series}/{SUNDAY}", state_of(pack[f"{SUNDAY}/{series}"][1])
    for puzzle_id in CATALOGUE:
        yield f"play/{puzzle_id}", built_in(puzzle_id)


def win(player, state):
    """By clicks, at a person's pace. Hints place tiles and dominoes, which must be turned."""
    if state.puzzle.kind in ("edges", "pips"):
        return player.win_by_hints()
    if (unfold := player.button("Flat layers")).count():
        unfold.click()
    moves = next(Position(state).solutions()).moves
    for move in sorted(moves, key=lambda move: -len(move.cells)):
        for cell in move.cells:
            # On a region board, the first click pencils a cross.
            for _ in range(2 if getattr(state.puzzle, "regions", None) else 1):
                player.page.mouse.click(*centre(player.cell(*cell)))
                player.page.wait_for_timeout(60)
    return len(moves)


def task_times(trace):
    """Milliseconds by the clock and on the CPU, for the threads that run pages."""
    events = json.loads(trace)["traceEvents"]
    named = (e for e in events if e["name"] == "thread_name")
    main = {(e["pid"], e["tid"]) for e in named if e["args"]["name"] == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main)
    return [(task.get("dur", 0) / 1000, task.get("tdur", 0) / 1000) for task in tasks]


def report(browser, root):
    print_head("game", "moves", "longest task", "most CPU time", f"tasks over {LIMIT_MS} ms")
    for route, state in games():
        with browser.new_page(viewport={"width": 390, "height": 664}) as page:
            player = Player(page, f"{root}dist/")
            player.visit(route)
            player.expect_solver("ready")
            page.wait_for_timeout(2000)  # the offline copy is being stored
            browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
            moves = win(player, state)
            player.expect_verdict("solved")
            page.wait_for_timeout(2000)  # the celebration counts too
            times, cpu_times = zip(*task_times(browser.stop_tracing()), strict=True)
        longest = (f"{max(each):.0f} ms" for each in (times, cpu_times))
        print_row(route, moves, *longest, sum(time > LIMIT_MS for time in times))
