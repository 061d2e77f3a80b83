import pytest

from py_solver.engine.translate import OutsideSubsetError, translate

SOURCE = """
class Kernel:
    total: int
    values: Ints

    def run(self):
        {}

    def _again(self):
        self._again()
"""


@pytest.mark.parametrize(
    "statement",
    [
        "self.total = 1 / 2",
        "self.total = 1.5",
        "self.total = 1 << 2 ** 3",
        "self.total = 0xFFFFFFFFFFFFFFFF",
        "self.total = len(self.values)",
        "self.total = unknown",
        "self.unknown = 1",
        "self.values = 1",
        "self.total = self.values[1:2]",
        "self._unknown()",
        "a, b = 1, 2",
        "print(1)",
        "for x in self.values: return",
        "for x in range(9, 0, -1): return",
        "while 1: break",
        "if 1 < 2 < 3: return",
    ],
)
def test_refuses_what_is_outside_the_subset_with_its_line(statement):
    with pytest.raises(OutsideSubsetError, match="line 7"):
        translate(SOURCE.format(statement))


def test_refuses_recursion():
    with pytest.raises(OutsideSubsetError, match="line 9"):
        translate(SOURCE.format("self._again()"))
