"""How far the reasons for number dominoes go on published puzzles, and how long a hint takes."""

import json
import time
from statistics import median, quantiles

from browser import shipped_python
from coach import BOARDS, is_here
from domino_reasons import View, check_steps
from tables import print_head, print_row
from workloads import ask, timed_hints

LEVELS = ("easy", "medium", "hard")


def published():
    """Each one's level, its number of solutions, and its position."""
    for line in (BOARDS / "pips.jsonl").read_text().splitlines():
        data = json.loads(line)
        puzzle = {key: data[key] for key in ("rules", "dominoes")}
        puzzle |= {"kind": "pips", "regions": [*map(list, data["regions"])]}
        yield data["level"], data["solutions"], {"puzzle": puzzle, "given": [], "moves": []}


def reach(browser, root):
    """It also checks every reason, those of the puzzles with several answers too."""
    if not is_here():
        return
    rules = {level: [] for level in LEVELS}
    for level, solutions, position in published():
        steps = json.loads(json.dumps(ask(type="explain", position=position)["steps"]))
        if all(step["rule"] != "known_solution" for step in steps):
            assert not check_steps(View(position["puzzle"]), steps).empty
        if solutions == 1:
            rules[level].append({step["rule"] for step in steps})
    print_head("with one answer", "number", "no what-if", "no search")
    for level, used in rules.items():
        reasoned = [each for each in used if "known_solution" not in each]
        print_row(level, len(used), sum("suppose" not in each for each in reasoned), len(reasoned))


def hint_times(browser, root):
    if not is_here():
        return
    print_head("all published puzzles", "hints", "median", "95th percentile", "worst")
    _print_times("CPython, processor time", lambda p: timed_hints(p, time.process_time))
    with shipped_python(browser, root) as python:
        _print_times("the browser", lambda position: python(f"timed_hints({position!r})"))


def _print_times(name, timed):
    times = [seconds for *_, position in published() for seconds, _ in timed(position)]
    figures = median(times), quantiles(times, n=20)[-1], max(times)
    print_row(name, len(times), *(f"{1_000 * figure:.0f} ms" for figure in figures))
