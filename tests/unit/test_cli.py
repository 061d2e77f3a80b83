import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from command_line import run

COMMAND = [sys.executable, "-m", "py_solver"]
CORNER = 'kind = "queens"\nsize = {}\nplaced = [{{ cell = [0, 0] }}]'


def answer(*words, text=""):
    done = run(*words, "--json", text=text)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_solve_gives_whole_solutions():
    assert len(answer("solve", "queens-8")["solutions"]) == 1
    assert len(answer("solve", "queens-8", "--limit", "5")["solutions"]) == 5
    assert answer("solve", "queens-3")["solutions"] == []
    solutions = answer("solve", "nauck", "--all")["solutions"]
    assert [len(solution) for solution in solutions] == [8, 8]
    assert {"cell": [4, 1], "given": True} in solutions[0]


def test_count():
    expected = {"solutions": 92, "complete": True}
    assert answer("count", "queens-8") == expected
    assert answer("count", "queens-8", "--distinct") == {**expected, "distinct": 12}
    assert answer("count", "queens-30", "--timeout", "0")["complete"] is False
    assert run("count", "queens-8").stdout == "92 solutions.\n"


@pytest.mark.parametrize(
    ("puzzle_id", "solutions", "distinct"),
    [("queens-12", 14_200, 1_787), ("six-blocks", 8, 1), ("queens-1", 1, 1), ("queens-3", 0, 0)],
)
def test_several_jobs_give_the_same_count(puzzle_id, solutions, distinct):
    count = answer("count", puzzle_id, "--distinct", "--jobs", "3")
    assert count == {"solutions": solutions, "complete": True, "distinct": distinct}


def test_several_jobs_stop_at_the_timeout():
    assert answer("count", "queens-30", "--jobs", "2", "--timeout", "0")["complete"] is False


def test_review():
    game = 'kind = "queens"\nsize = 4\nplaced = [{cell=[0, 1]}, {cell=[2, 2]}, {cell=[3, 0]}]'
    review = answer("review", "-", text=game)
    assert (review["first_mistake"], review["start"]["solutions"]) == (1, 2)
    first = {"move": {"cell": [0, 1]}, "verdict": "promising", "solutions": 1, "complete": True}
    assert first.items() <= review["moves"][0].items()
    said = run("review", "-", text=game).stdout
    assert "Move 2 lost the game. Dead end: " in said
    assert said.endswith("You played 1 more move after it.\n")
    assert "no move is to blame" in run("review", "-", text=CORNER.format(3)).stdout
    assert answer("review", "nauck")["moves"] == []


def test_check_and_hint():
    check = answer("check", "-", text=CORNER.format(6))
    assert (check["verdict"], check["reason"]["code"]) == ("dead_end", "exhausted")
    assert answer("hint", "-", text=CORNER.format(6))["take_back"] == [{"cell": [0, 0]}]
    assert answer("hint", "queens-3")["take_back"] == []
    assert answer("hint", "-", text=CORNER.format(8))["move"].keys() == {"cell"}
    assert answer("hint", "-", text=CORNER.format(1)).keys() == {"verdict", "text"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["count", "missing.toml"], "No such file"),
        (["count", "pentomino-6x10"], "'pentominoes-6x10'"),
        (["count", "calendar-02-30"], "no such date"),
        (["count", "-"], "the text is empty"),
        (["generate", "queens", "--size", "4", "--level", "expert"], "no puzzle of level"),
        (["solve", "queens-8", "--limit", "0"], "--limit"),
        (["solve", "queens-8", "--limit", "2", "--all"], "not both"),
    ],
)
def test_bad_input_exits_2_with_its_cause(words, cause):
    done = run(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def read_until(terminal, wanted):
    shown = b""
    while wanted not in shown:
        shown += os.read(terminal, 4096)
    return shown


@pytest.fixture
def on_terminal():
    terminal, device = pty.openpty()
    processes = []

    def start(*words):
        environment = {**os.environ, "TERM": "xterm-256color"}
        environment.pop("NO_COLOR", None)
        processes.append(
            subprocess.Popen([*COMMAND, *words], stdout=device, stderr=device, env=environment)
        )
        os.close(device)
        return terminal, processes[0]

    yield start
    processes[0].kill()
    os.close(terminal)


def test_a_terminal_gets_colour(on_terminal):
    terminal, _ = on_terminal("solve", "first-tiling")
    assert b"Solution 1" in read_until(terminal, b"48;5;")


def test_a_long_count_shows_progress_and_ctrl_c_reports_what_it_has(on_terminal):
    terminal, process = on_terminal("count", "queens-20")
    read_until(terminal, b" found")
    process.send_signal(signal.SIGINT)
    assert b"At least" in read_until(terminal, b"stopped early")
    assert process.wait() == 0


def test_generate_prints_a_puzzle_file_with_one_solution():
    done = run("generate", "regions", "--size", "6", "--level", "Easy", "--seed", "1")
    assert (done.returncode, done.stderr) == (0, "")
    assert answer("count", "-", text=done.stdout)["solutions"] == 1
    assert "Only one move is left" in answer("hint", "-", text=done.stdout)["text"]


def test_trace():
    counts = {"nodes": 17, "tries": 60, "solutions": 2, "complete": True}
    assert answer("trace", "queens-4", "--summary") == counts
    assert not answer("trace", "queens-20", "--summary", "--timeout", "0")["complete"]
    steps = [json.loads(line) for line in run("trace", "queens-4", "--json").stdout.splitlines()]
    assert sum(step["step"] == "try" for step in steps) == 60
    assert run("trace", "number-edges").stdout.startswith("1a at cell 1\n  2a at cell 2")
    assert run("trace", "queens-4").stdout.splitlines()[:4] == [
        "1 at [0, 0]",
        "  1 at [1, 0]: pruned, in the column of the queen at [0, 0]",
        "  2 at [1, 1]: pruned, on a diagonal with the queen at [0, 0]",
        "  3 at [1, 2]",
    ]


def test_pasted_forms_and_exports():
    regions = "ABBB\nAABB\nCCDD\nCCDD"
    exported = run("export", "-", "--from", "regions", text=regions).stdout
    assert answer("count", "-", text=exported)["solutions"] == 1
    dlx = run("export", "queens-6", "--to", "dlx").stdout
    assert answer("count", "-", text=dlx)["solutions"] == 4
    solved = answer("solve", "-", "--from", "dlx", "--all", text="| a comment\na b\nb\na b\na")
    assert sorted(solved["solutions"]) == [[0, 2], [1]]


def test_turns_of_an_edge_puzzle_are_one_solution():
    for command in ("count", "check"):
        assert run(command, "heads-and-tails").stdout.endswith(
            "1 solution and its turns (4 in all).\n"
        )
    assert answer("count", "heads-and-tails") == {"solutions": 4, "complete": True}


def test_redirected_output_is_utf_8_under_any_code_page():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    text = 'kind = "tiles"\nboard = "#"\npieces = { "♛" = "#" }'.encode()
    done = subprocess.run([*COMMAND, "hint", "-"], input=text, capture_output=True, env=environment)
    assert "piece ♛" in done.stdout.decode()


@pytest.mark.parametrize("words", [("export", "soma-cube"), ("generate", "queens", "--seed", "1")])
def test_output_goes_to_a_file(words, tmp_path):
    assert run(*words, "--output", tmp_path / "new.toml").stdout == ""
    assert (tmp_path / "new.toml").read_bytes() == run(*words).stdout.encode()
    refused = run(*words, "--output", tmp_path)
    assert (refused.returncode, "can't write" in refused.stderr) == (2, True)
