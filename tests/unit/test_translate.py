from pathlib import Path
from textwrap import indent

import pytest

from checked_python import BrokenAssumptionError, load
from programs import run_plain, run_translated, starting_fields
from py_solver.engine.kernel import primitives
from py_solver.engine.programs import MODULES, modules_of
from py_solver.engine.translate import OutsideSubsetError, translate

SOURCE = """N = 3
class Kernel:
    x: int; y: int; fuel: int
    p: Ints; q: Ints; m: Words

    def run(self, a):
{}

    def _bump(self):
        self.x += 1
        return self.x

    def _again(self):
        self._again()

    def _maybe(self, a):
        if a:
            return 1

    def shared(self, a):
        self.y = a
"""
FIRST_LINE = 7


def source(body):
    return SOURCE.format(indent(body, " " * 8))


@pytest.mark.parametrize(
    "statement",
    [
        "self.x = 1 / 2",
        "self.x = 1.5",
        "self.x = 1 << 2 ** 3",
        "self.x = 0xFFFFFFFFFFFFFFFF",
        "self.x = 1 << 64",
        "self.x = len(self.p)",
        "self.x = unknown",
        "self.x = a or 1",
        "self.x = -7 // 2",
        "self.x = a % -2",
        "self.x = ~a >> 1",
        "self.x = self.p[-1]",
        "self.unknown = 1",
        "self.p = 1",
        "self.x = self.p[1:2]",
        "self._unknown()",
        "self.shared(1, 2)",
        "a, b = 1, 2",
        "a = b = 1",
        "print(1)",
        "for b in self.p: return",
        "for b in range(9, 0, -1): return",
        "for b in range(0, 9, 2, 1): return",
        "for b in range(2): b = 1",
        "while 1: break",
        "if 1 < 2 < 3: return",
        "self.p[self.x] = self._bump()",
        "self.p[self._bump()] += 1",
        "self.x = span(self.m, self._bump(), 2).bit_count()",
        "self.x = span(self.p, 0, 2).bit_count()",
        "set_span(self.m, 2, span(self.m, 0, 4), 4)",
    ],
)
def test_refuses_what_is_outside_the_subset_with_its_line(statement):
    with pytest.raises(OutsideSubsetError, match=f"line {FIRST_LINE}:"):
        translate(source(statement))


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("r = self.p\nif a:\n    r = self.q", "`r` is already `self.p`"),
        ("r = self.p\nwhile a:\n    a = r[0]\n    r = self.q", "`r` is already `self.p`"),
        ("a = self.p", "`a` is already an integer"),
        ("s = span(self.m, 0, 4)\nif a:\n    s = span(self.m, 0, 2)", "a span of 4 words"),
        ("s = span(self.m, 0, 4)\ns = 1", "a span of 4 words"),
        ("s = span(self.m, 0, 4)\ns &= a", "spans of one length"),
        ("i = 9\nfor i in range(2):\n    self.y = i\nself.x = i", "left over from a `for`"),
        ("for a in range(self.y):\n    self.y = a\nself.x = a", "left over from a `for`"),
        ("for i in range(2):\n    for i in range(3): a = i", "the same counter"),
        ("if a:\n    b = 1\nself.x = b", "may be unset"),
        ("while a:\n    a = 0\n    c = 1\nc += 1", "may be unset"),
    ],
)
def test_refuses_a_name_whose_meaning_depends_on_the_path(body, why):
    last_line = FIRST_LINE + body.count("\n")
    with pytest.raises(OutsideSubsetError, match=f"line {last_line}:.*{why}"):
        translate(source(body))


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("self._again()", "line 13:.*recurse"),
        ("self.x = self._maybe(a)", "line 16:.*must end with `return`"),
        ("N = 4", "line 6:.*`N` hides"),
        ("min = 4", "line 6:.*`min` hides"),
    ],
)
def test_refuses_a_method(body, why):
    with pytest.raises(OutsideSubsetError, match=why):
        translate(source(body))


@pytest.mark.parametrize(
    "module",
    [
        "N = 4",
        "N += 1",
        "from .other import M as N",
        "from math import N",
        "def max(a, b): return a",
        "class Other: p: Words",
        "class Other: z: int = 1",
        "class Other:\n def _bump(self): return 0",
        "class Other:\n def __init__(self): self.x = 1",
        "class Other:\n @cache\n def _other(self): return 0",
        "class Other:\n def _other(self, a=1): return a",
        "class Other:\n def _other(a, self): return self.x",
    ],
)
def test_refuses_a_second_module_that_would_change_a_meaning(module):
    last_line = 1 + module.count("\n")
    with pytest.raises(OutsideSubsetError, match=f"line {last_line}:"):
        translate(source("self.x = N"), module)


@pytest.mark.parametrize("argument", [0, 1])
@pytest.mark.parametrize(
    "body",
    [
        "s = span(self.m, 0, 4)\nif a:\n    s = span(self.m, 4, 4)\nself.x = s.bit_count()",
        "s = span(self.m, 0, 2)\nfor i in range(a + 2):\n"
        "    self.p[i] = s.bit_count()\n    s = span(self.m, 2, 2)",
        "i = 9\nfor i in range(2):\n    self.p[i] = i\ni = a\nself.x = i",
        "self.x = 3\nfor i in range(self.x):\n    self.x += 1\n    i += 2\n    self.y += i",
        "self.x += self._bump() * self._bump() + self.x",
    ],
)
def test_translates_as_python_runs(body, argument):
    sources = [source(body)]
    expected = run_plain(load(sources, checked=False), starting_fields(0), [argument])
    assert run_translated(translate(*sources), starting_fields(0), [argument]) == expected


@pytest.mark.parametrize(
    "value", ["a // 2", "a % 2", "a >> 1", "1 << a + 65", "self.p[a]", "a << 40 << 40"]
)
def test_the_checked_run_notices_a_value_that_the_translation_would_get_wrong(value):
    with pytest.raises(BrokenAssumptionError):
        run_plain(load([source(f"b = {value}")], checked=True), starting_fields(0), [-1])


def test_every_module_of_the_kernel_is_translated():
    """One left out could define a name again without being refused."""
    modules = [module for program in MODULES for module in modules_of(program)]
    files = {Path(module.__file__) for module in (*modules, primitives)}
    assert files == set(Path(primitives.__file__).parent.glob("*.py"))
