"""Python refuses to write a whole number of over 4,300 digits, and a count can have more."""

import json
import sys
from decimal import Decimal

import pytest

from command_line import run
from py_solver import Count, Grade
from py_solver.coach.solutions import Tally
from py_solver.page import service
from py_solver.page.answers import tally_to_json

# Each of 850 items takes 10 of its 20 options.
ITEMS = [f"i{item}" for item in range(850)]
PROBLEM = "\n".join([" ".join(f"10|{item}" for item in ITEMS), *sorted(ITEMS * 20)])
SOLUTIONS = Decimal(184_756**850)
POWER, POWER_DIGITS = 10**5000, "1" + "0" * 5000


@pytest.mark.parametrize(
    ("flags", "printed"),
    [
        ((), f"{SOLUTIONS:,} solutions.\n"),
        (("--json",), f'{{"solutions": {SOLUTIONS}, "complete": true}}\n'),
    ],
    ids=["words", "json"],
)
def test_the_command_line_prints_every_digit(flags, printed):
    limit = sys.get_int_max_str_digits()
    assert run("count", "-", "--from", "dlx", *flags, text=PROBLEM).stdout == printed
    assert sys.get_int_max_str_digits() == limit


def test_the_page_gets_every_digit():
    service.start(1, json.dumps({"type": "read", "text": PROBLEM, "form": "dlx"}))
    while not (last := json.loads(service.step(1)))["done"]:
        answer = last.get("answer")
    tally = (last.get("answer") or answer)["cover"]["tally"]
    assert tally == {"solutions": str(SOLUTIONS), "complete": True}
    assert tally_to_json(Tally(POWER, True, POWER))["distinct"] == POWER_DIGITS


def test_the_library_shows_every_digit():
    count = Count(solutions=POWER, complete=True, distinct=None)
    assert repr(count) == f"Count(solutions={POWER_DIGITS}, complete=True, distinct=None)"
    assert POWER_DIGITS in str(Grade(solutions=POWER, distinct=POWER, complete=True))
