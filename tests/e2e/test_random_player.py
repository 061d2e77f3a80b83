import re
from pathlib import Path

import pytest
from e2e.player import styled

import py_solver

CHECKED = {"6 queens": "queens-6", "8 queens": "queens-8", "Nauck's queens": "nauck"}
ROUTES = [
    *(f"play/{name}" for name in [*CHECKED.values(), "dominoes"] * 2),
    *("play/number-edges", "play/first-hexagons", "play/six-blocks", "generated/edges/3/easy/1"),
    *("", "edit", "paste", "learn/queens", "learn/orders", "link/1/x", "own/x"),
]


def position_shown(title, board):
    """None where the names of the cells don't tell the moves."""
    if title not in CHECKED:
        return None
    start = py_solver.load(CHECKED[title])
    placed = (cell for cell, name in board if "queen" in name)
    moves = (py_solver.QueenMove([*map(int, cell.split(","))]) for cell in placed)
    return start.play(*(move for move in moves if move not in start.given))


@pytest.mark.own_solver
def test_a_thousand_fast_actions_give_no_error_and_no_stale_verdict(player):
    player.open("queens-8")
    player.expect_verdict("promising")
    player.page.evaluate(
        Path(__file__).with_name("random_player.js").read_text(encoding="utf-8") + "0"
    )
    checked, seed = 0, 0
    while seed < 4 or checked <= 10:  # on a busy machine, fewer verdicts come in time
        seed += 1
        assert seed < 20
        game = [250, seed, ROUTES, styled("play"), styled("stage")]
        for title, verdict, words, board in player.page.evaluate("all => playAtRandom(all)", game):
            if position := position_shown(title, board):
                checked += 1
                assert position.check().verdict == verdict, position
                if count := re.search(r"(\d+) solutions? left", words):
                    assert position.count().solutions == int(count[1]), position
    player.expect_solver("ready")
