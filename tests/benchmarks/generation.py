"""Times generation in the browser, and counts the hints that carry a reason."""

import json
from statistics import median

from browser import shipped_python

SEEDS = 10
SECONDS_PER_CELL = 30  # no further seed is begun after this
LEVELS = ("easy", "medium", "hard", "expert")
TYPES = (
    *(("regions", 5), ("regions", 8), ("regions", 12), ("queens", 8), ("queens", 12)),
    *(("edges", 3), ("edges", 5), ("pentominoes-6x10", None), ("soma-cube", None)),
)
IN_BROWSER = """
import json, time
from py_solver import service

def ask(**request):
    service.start(1, json.dumps(request))
    latest = {}
    while not latest.get("done"):
        latest |= json.loads(service.step(1))
    return None if "error" in latest else latest["answer"]

def measure(family, size, level, seed):
    start = time.perf_counter()
    made = ask(type="generate", family=family, size=size, level=level, seed=seed)
    seconds, rules, crosses = time.perf_counter() - start, [], []
    while made:
        hint = ask(type="hint", position=made["position"], crosses=crosses)
        if "deduction" not in hint:
            break
        rules.append(hint["deduction"]["rule"])
        crosses += hint["deduction"]["rule_out"]
        made["position"]["moves"] += [hint["move"]] if "move" in hint else []
    return json.dumps([seconds, rules])
"""


def summary(python, family, size, level):
    runs = []
    for seed in range(SEEDS):
        runs.append(json.loads(python(f"measure{family, size, level, seed}")))
        times = [seconds for seconds, _ in runs]
        if len(runs) == 2 and not any(rules for _, rules in runs):
            return f"none, said in {max(times):.0f} s"
        if len(runs) >= 2 and sum(times) > SECONDS_PER_CELL:
            break
    hints = [rule for _, rules in runs for rule in rules]
    reasoned = sum(not rule.endswith(("_solution", "_solutions")) for rule in hints) / len(hints)
    missed = sum(not rules for _, rules in runs)
    note = f", {missed} not found" * bool(missed) + f" ({len(runs)} seeds)" * (len(runs) < SEEDS)
    return f"{median(times):.2f} / {max(times):.2f} s, {reasoned:.0%}{note}"


def report(browser, root):
    python = shipped_python(browser, root)
    python(IN_BROWSER)
    print(f"Generation: median / worst of {SEEDS} seeds, and the share of hints with a reason")
    print(f"| type | {' | '.join(LEVELS)} |\n|{'---|' * (1 + len(LEVELS))}")
    for family, size in TYPES:
        cells = (summary(python, family, size, level) for level in LEVELS)
        print(f"| {family} {size or ''} | {' | '.join(cells)} |".replace("  ", " "), flush=True)
