"""How often taps are read as the pieces that were meant."""

import json
import subprocess
from itertools import product
from pathlib import Path

from tables import print_head, print_row

from py_solver.page import service

TOYS = {"twelve-more-pieces": "Rainbow tray", "seven-blockers": "Seven blockers"}
STARTS = 100


def answer_to(request):
    """A verdict is taken as it comes, without the count that follows it."""
    service.start(0, json.dumps(request))
    answer = None
    while True:
        step = json.loads(service.step(0))
        answer = step.get("answer", answer)
        if step["done"] or (answer and request["type"] == "status"):
            service.cancel(0)
            return answer


def tapped_in(toy):
    command = ["node", Path(__file__).with_suffix(".mjs"), toy, str(STARTS)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as page:
        while "request" in (line := json.loads(page.stdout.readline())):
            print(json.dumps(answer_to(line["request"])), file=page.stdin, flush=True)
        return line["results"]


def figures(results):
    wrong = [each for each in results if not each["right"]]
    asked, told = (
        [each["message"] for each in wrong].count(f"paint_{way}") for way in ("which", "likely")
    )
    assert all(each["reached"] for each in results)
    return [
        sum(each["alone"] for each in results),
        len(results) - len(wrong),
        sum(each["message"] == "paint_which" for each in results),
        asked,
        told,
        len(wrong) - asked - told,
        max(each["presses"] for each in results),
    ]


def report(_browser, _root):
    outcomes = ["right, with no solver", "right", "asked", "wrong, and asked", "wrong, and told"]
    print_head("toy", "starts", "pauses", *outcomes, "wrong, untold", "most presses")
    for toy, title in TOYS.items():
        results = tapped_in(toy)
        for kind, pauses in product(("solvable", "any"), (True, False)):
            some = [each for each in results if (each["kind"], each["pauses"]) == (kind, pauses)]
            print_row(title, kind, "yes" if pauses else "no", *figures(some))
