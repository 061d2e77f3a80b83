"""A booklet from the command line, as Chromium prints it."""

import re
import shutil
import subprocess

import pytest
from banked import code_of, sample

import py_solver
from command_line import run
from py_solver.bank.codes import state_of


def shapes_of(puzzle):
    names = [name for row in puzzle.regions for name in row]
    return puzzle.stars, *map(names.index, names)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="it needs Poppler's pdftoppm")
def test_it_fits_both_papers_and_our_reader_reads_its_star_boards_back(page, tmp_path):
    states = [state_of(code_of(slot)) for slot in sample("stars", 2)[:2]]
    text = "\n".join(py_solver.Position(state).toml() for state in states)
    flags = "--per-page", 2, "--site", "https://example.org/"
    page.set_content(run("booklet", "-", *flags, text=text).stdout)
    for paper in "Letter", "A4":
        printed = page.pdf(format=paper)
        assert len(re.findall(rb"/Type /Page\b", printed)) == 2
    command = ["pdftoppm", "-r", "100", "-png", "-singlefile", "-", tmp_path / "page"]
    subprocess.run(command, input=printed, check=True)
    read = [py_solver.load(tmp_path / "page.png", board=number)._state for number in (1, 2)]
    assert {shapes_of(each.puzzle) for each in read} == {shapes_of(s.puzzle) for s in states}
    assert {each.puzzle.stars for each in read} == {2}
    assert not any(each.placed or each.crosses for each in read)
