import json

import pytest

import oracle
import py_solver
import reasons
from command_line import run
from py_solver import PuzzleError, QueenMove, loads, queens
from py_solver.coach.explanations import explanations
from py_solver.coach.hints import advise
from py_solver.coach.ladder import EASY, EXPERT, Ladder
from py_solver.coach.techniques import what_if
from py_solver.engine.jobs import Deadline, finish
from py_solver.families import FAMILIES
from py_solver.families.queens.star_forms import puzzlink_address
from py_solver.families.queens.techniques.ways import last_squares, ways
from py_solver.page.guide import guide

NINE = py_solver.load("two-stars-9")
ROWS = ["".join(row) for row in NINE._state.puzzle.regions]
GRID = "\n".join(ROWS)
SOLUTION = next(NINE.solutions()).moves
QUARTERS = ["AABB", "AABB", "CCDD", "CCDD"]


def board_of(position):
    puzzle = position._state.puzzle
    return ["".join(row) for row in puzzle.regions], puzzle.stars


@pytest.mark.parametrize(
    "text",
    [
        f"9\n2\n{GRID}",
        f"\ufeffMonday\r\n9\r\n\r\n2\r\n{GRID}\r\n".replace("\nA", "\r\nA"),
        "9,,\n2,,\n" + "\n".join(map(",".join, ROWS)),
        f"9x2.{''.join(ROWS)}",
        f'"9X2.{"".join(ROWS)}"\n',
        puzzlink_address(NINE._state.puzzle),
        f"Try this: {puzzlink_address(NINE._state.puzzle)} !".replace(
            "puzz.link/p", "pzv.jp/p.html"
        ),
    ],
)
def test_each_form_is_told_from_its_content(text):
    assert board_of(loads(text)) == (ROWS, 2)


def test_borders_are_read_in_each_form_s_own_order():
    # An L-shaped region, so that rows and columns can't be confused.
    rows = ["ABBB", "ACCB", "AACD", "DDDD"]
    across, by_row, by_column = "100101011000", "011001011110", "001111101010"
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"
    bits = across + by_column
    code = "".join(digits[int(bits[at : at + 6], 2)] for at in range(0, 24, 6))
    assert board_of(loads(f"441W{code}")) == board_of(loads(f"441e{code}0123")) == (rows, 1)
    fives = (half.ljust(15, "0")[at : at + 5] for half in (across, by_row) for at in (0, 5, 10))
    address = "https://puzz.link/p?starbattle/4/4/1/"
    address += "".join(digits[int(five, 2)] for five in fives).lower()
    assert puzzlink_address(queens(regions="\n".join(rows))._state.puzzle) == address


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"10\n2\n{GRID}", "given as 10, but the grid has 9"),
        (f"9x2.{''.join(ROWS)[1:]}", "needs 81 letters, not 80"),
        (f"9x7.{''.join(ROWS)}", "from 1 to 6"),
        (f"9x2.{''.join(ROWS)}\n4x1.{''.join(QUARTERS)}", "2 boards"),
        (puzzlink_address(NINE._state.puzzle)[:-3], "cut off"),
        ("https://puzz.link/p?starbattle/9/8/2/000", "must be square"),
        ("https://puzz.link/p?starbattle/99999/99999/2/000", "past the limit"),
        ("https://puzz.link/p?starbattle/4/4/1/000000", "needs 4 regions"),
        ('kind = "queens"\nsize = 8\nstars = 2', "stars needs regions"),
        ('kind = "queens"\nsize = 4\ncrossed = [[0, 4]]', r"crossed: \[0, 4\] is not a cell"),
        ('kind = "queens"\nsize = 4\ncrossed = [0, 1]', "crossed: a cell is a list"),
    ],
)
def test_a_faulty_board_gets_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        loads(text)


def test_puzz_link_is_refused_a_board_that_it_would_change():
    for position in queens(4), queens(regions="ABBA\nCBBC\nCCCC\nDDDD"):
        with pytest.raises(PuzzleError, match=r"puzz\.link"):
            puzzlink_address(position._state.puzzle)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([(0, 0), (0, 4), (0, 8)], "are in the same row, which holds only 2."),
        ([(0, 2), (0, 3)], "the stars at [0, 2] and [0, 3] touch."),
        ([(1, 2), (2, 4), (4, 3)], "are in the same region, which holds only 2."),
    ],
)
def test_a_conflict_names_the_rule(cells, words):
    assert NINE.play(*map(QueenMove, cells)).check().text.endswith(words)


@pytest.mark.parametrize(("size", "stars"), [(8, 2), (12, 3), (16, 4), (20, 5), (24, 6)])
def test_each_number_of_stars_is_counted_and_won(size, stars):
    """On the tightest board, each row has every other square of one half."""
    rows = "\n".join(chr(ord("A") + row) * size for row in range(size))
    half = 2 * stars
    first = {(0, 0): half, (0, 1): 0, (1, 0): half + 1, (1, 1): 1}
    pattern = [
        QueenMove((row, first[row // half, row % 2] + 2 * star))
        for row in range(size)
        for star in range(stars)
    ]
    position = queens(regions=rows, stars=stars).play(*pattern[: -3 * stars])
    assert position.count().solutions == 1
    assert position.play(*pattern[-3 * stars :]).check().verdict == "solved"


def test_wrong_crosses_are_named_first_and_change_no_verdict():
    wrong = [list(move.cell) for move in SOLUTION[3:5]]
    right = [SOLUTION[0].cell[0] + 1, SOLUTION[0].cell[1]]
    text = f"{NINE.toml()}crossed = {[right, *wrong]}\n"
    assert loads(text).count().solutions == 1
    for command in "check", "hint":
        answer = json.loads(run(command, "-", "--json", text=text).stdout)
        assert (answer["verdict"], answer["wrong_crosses"]) == ("promising", wrong)
        assert answer["text"].startswith("Every solution needs a square that is crossed out.")


@pytest.mark.parametrize("command", ["check", "hint", "explain", "review"])
@pytest.mark.parametrize(("queen", "is_lost"), [((0, 0), True), ((0, 1), False)])
def test_every_command_names_a_wrong_cross_and_promises_no_more_than_is_so(command, queen, is_lost):
    text = queens(4).play(QueenMove(queen)).with_crosses([(1, 3), (3, 1)][: 1 + is_lost]).toml()
    [wrong] = json.loads(run(command, "-", "--json", text=text).stdout)["wrong_crosses"]
    said = " ".join(run(command, "-", text=text).stdout.split())
    assert f"Rub out the cross at {wrong}" in said
    assert ("dead end" in said.lower()) == is_lost
    assert ("can still be finished" in said) != is_lost
    assert "No mistakes" not in said


def test_no_cross_is_blamed_for_a_puzzle_that_has_no_solution():
    position = queens(3).play(QueenMove((0, 0))).with_crosses([(1, 2), (2, 1)])
    assert position.check().wrong_crosses == position.review().wrong_crosses == ()


def test_explain_places_each_move_of_the_solution_once():
    answer = json.loads(run("explain", "two-stars-9", "--json").stdout)
    placed = [tuple(move["cell"]) for step in answer["steps"] for move in step["place"]]
    assert answer["solved"]
    assert sorted(placed) == sorted(move.cell for move in SOLUTION)
    assert [step["text"] for step in answer["steps"]] == [s.text for s in NINE.explain().steps]


def test_generate_takes_a_number_of_stars():
    made = run("generate", "regions", "--stars", "3", "--level", "easy", "--seed", "1").stdout
    assert (board_of(loads(made))[1], loads(made).count().solutions) == (3, 1)
    assert "up to 3 stars" in run("generate", "regions", "--stars", "4").stderr
    assert "only regions" in run("generate", "edges", "--stars", "2").stderr


@pytest.mark.parametrize("inside", [[last_squares, ways], [last_squares]])
def test_long_what_ifs_finish_what_the_other_techniques_leave(monkeypatch, inside):
    """Boards that need them are rare, so here the other techniques are withheld."""
    monkeypatch.setattr(what_if, "brief_what_if", lambda *_: iter(()))
    rows = "AAAAABBBB CCCADDBBB CCCADDDEB FFFAADDEE FFFGDDDEE"
    rows += " HFFGGEEEE HFFGGGGII HHGGIIIII HHGGIIIII"
    hard = queens(regions=rows.replace(" ", "\n"), stars=2)._state
    hard.puzzle.encoding.ladder = Ladder([(EASY, last_squares)], EXPERT, [inside])
    *_, found = filter(None, explanations(hard, Deadline()))
    assert found.is_reasoned
    reasons.check_steps(oracle.rules_of(hard.puzzle), found.steps, [], [])
    assert len(inside) > 1 or any(step.rule == "long_chain" for step in found.steps)


def test_an_exhausted_dead_end_shows_a_true_chain():
    rules, shown = oracle.rules_of(NINE._state.puzzle), 0
    for cell in rules.board[::5]:
        advice = finish(advise(NINE.play(QueenMove(cell))._state, Deadline()))
        if advice.judgement.verdict == "dead_end" and advice.deductions:
            reasons.check_failure(rules, advice.deductions, reasons.squares([cell]), [])
            shown += 1
    assert shown > 5


def test_no_two_families_give_a_rule_the_same_key():
    rules = [rule for family in FAMILIES.values() for rule in family.technique_words]
    assert len(set(rules)) == len(rules)


def test_the_guide_has_an_example_of_each_technique():
    rules = [example["deduction"]["rule"] for example in guide()]
    assert len(set(rules)) == len(rules) == 30


def test_a_dead_end_is_no_longer_to_show_than_the_way_to_rule_its_star_out():
    ten = py_solver.load("two-stars-10")
    rules, checked = oracle.rules_of(ten._state.puzzle), 0
    for number, step in enumerate(ten.explain().steps[:12], 1):
        for move in step.rule_out if step.technique == "locked in" else ():
            advice = finish(advise(ten.play(move)._state, Deadline()))
            if advice.judgement.reason.code == "exhausted":
                assert 0 < len(advice.deductions) <= number
                reasons.check_failure(rules, advice.deductions, reasons.squares([move.cell]), [])
                checked += 1
    assert checked


def test_running_out_of_time_is_said():
    assert NINE.check().verdict == "promising"  # and so its solution is known at once
    found = NINE.explain(timeout=0)
    assert (found.complete, found.solved) == (False, False)
    assert "search" not in [step.technique for step in found.steps]
    assert NINE.explain().complete


def test_crosses_can_be_changed_and_are_drawn_and_explained():
    crossed = NINE.with_crosses([SOLUTION[0].cell])
    assert crossed.explain().wrong_crosses == crossed.crosses == (SOLUTION[0].cell,)
    assert (str(crossed).count("·"), crossed.svg() == NINE.svg()) == (1, False)
    assert crossed.with_crosses([]) == NINE
    assert "Rub out" in run("explain", "-", text=crossed.toml()).stdout
    with pytest.raises(PuzzleError, match="only a queens board"):
        py_solver.load("dominoes").with_crosses([(0, 0)])


def test_a_plain_grid_takes_a_number_of_stars():
    assert board_of(loads(GRID, form="regions", stars=2)) == board_of(NINE)
    assert (
        run("count", "-", "--from", "regions", "--stars", "2", text=GRID).stdout == "1 solution.\n"
    )
    assert "only regions" in run("count", "dominoes", "--stars", "2").stderr
    assert "already" in run("generate", "two-stars", "--stars", "1").stderr


def test_a_puzzlink_address_may_stand_for_the_file():
    assert board_of(py_solver.load(puzzlink_address(NINE._state.puzzle))) == board_of(NINE)
