"""The commands that search from a position."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from itertools import islice
from typing import Annotated

import typer

from ..coach.crosses import wrong_crosses
from ..coach.hints import advise
from ..coach.solutions import answer_tallies, completions, model_tallies, tallies
from ..coach.verdict import judge_and_explain
from ..core.puzzle import PuzzleError, State
from ..engine.jobs import Deadline, finish
from ..engine.search import Engine
from ..engine.solving import each_solution
from ..families import family_of, problem_of
from ..formats.cover_check import check_cover
from ..formats.dlx_reader import CoverProblem
from ..formats.json_form import move_to_json, reason_to_json
from ..formats.long_numbers import digits, json_text
from ..formats.wording import advice_text, answers_text, count_text, crosses_text, verdict_text
from ..position import explanation_of
from ..sources import board_in
from ..textbook.problem import Counters, counted, start_of
from . import terminal
from .arguments import (
    AsJson,
    Board,
    File,
    From,
    Stars,
    Timeout,
    content_of,
    interruptible,
    open_file,
)
from .terminal import progress_bar, show_board, show_options, show_solutions, write_solutions

_SLICES_FOR_TURNS = 32  # `check` mentions the turns only if counting them takes a moment
_DISTINCT = typer.Option("--distinct", help="Also count up to turns and mirror images.")
_ONLY_DISTINCT = typer.Option("--distinct", help="Leave out turns and mirror images.")
_LIMIT = typer.Option(min=1, metavar="N", help="Stop at this many. 2 tests for a single solution.")
_NO_BOARD = "--distinct needs a board to turn, and a dlx problem has none"
_DEAD_ENDS = typer.Option("--dead-ends", help="Also prune a move that leaves a cell uncoverable.")
_BY_COLUMNS = typer.Option("--by-columns", help="Number the cells down each column.")


def solve(
    file: File,
    limit: Annotated[int | None, typer.Option(min=1, help="Show up to this many.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Show every solution.")] = False,
    distinct: Annotated[bool, _ONLY_DISTINCT] = False,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Finish the position."""
    if every and limit:
        raise PuzzleError("give --limit or --all, not both")
    most = None if every else limit or 1
    content, end = content_of(file, form, stars, board, timeout)
    if isinstance(content, CoverProblem):
        if distinct:
            raise PuzzleError(_NO_BOARD)
        cover = content.cover
        with interruptible(end) as deadline:
            covers = each_solution(Engine(cover.model), (), deadline, cover.numbers_of)
            if as_json:
                write_solutions(covers, most, list)
            elif not show_solutions(covers, most, partial(show_options, content.options)):
                print("No solution.")
        return
    state = board_in(content, stars).state
    with interruptible(end) as deadline:
        found = completions(state, deadline, distinct=distinct)
        if as_json:
            write_solutions(found, most, lambda moves: _whole(state.played(moves)))
        elif not show_solutions(found, most, lambda moves: show_board(state.played(moves))):
            print(f"No solution. {verdict_text(state, finish(judge_and_explain(state, deadline)))}")


def count(
    file: File,
    distinct: Annotated[bool, _DISTINCT] = False,
    limit: Annotated[int | None, _LIMIT] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Use this many cores.")] = 1,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Count the solutions that the position has left."""
    content, end = content_of(file, form, stars, board, timeout)
    if not isinstance(content, CoverProblem):
        plain = partial(tallies, distinct=distinct, limit=limit)
        counter = plain if distinct or limit or as_json else answer_tallies
        growing = partial(counter, board_in(content, stars).state)
    elif distinct:
        raise PuzzleError(_NO_BOARD)
    else:
        growing = partial(model_tallies, Engine(content.cover.model), limit=limit)
    # Threads do run side by side: Python's lock is released while the kernel runs.
    threads = ThreadPoolExecutor(jobs) if jobs > 1 else nullcontext()
    with threads as executor, interruptible(end) as deadline, progress_bar() as show:
        for tally in growing(deadline, executor=executor):
            show(tally.progress, f"{digits(tally.solutions, ',')} found")
    if as_json:
        _print_known({**tally._asdict(), "progress": None})
    else:
        print(count_text(tally) if distinct else answers_text(tally))


def check(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Say whether the position can still be won."""
    content, end = content_of(file, form, stars, board, timeout)
    if isinstance(content, CoverProblem):
        _check_cover(content, end, as_json)
        return
    state = board_in(content, stars).state
    with interruptible(end) as deadline:
        judgement = finish(judge_and_explain(state, deadline))
        wrong = finish(wrong_crosses(state, judgement, deadline))
        has_turns = judgement.verdict == "promising" and state.puzzle.turned_is_same
        quick = answer_tallies(state, deadline) if has_turns and not as_json else ()
        turned = [tally for tally in islice(quick, _SLICES_FOR_TURNS) if tally.distinct]
    text = verdict_text(state, judgement, wrong)
    if as_json:
        reason = reason_to_json(judgement.reason)
        answer = {"verdict": judgement.verdict, "reason": reason, "text": text}
        print(json.dumps({**answer, "wrong_crosses": wrong} if wrong else answer))
    else:
        show_board(state)
        print(text, *map(answers_text, turned))
        for line in family_of(state.puzzle).draw_reason(state.puzzle, judgement.reason):
            print(line)


def _check_cover(problem: CoverProblem, end: Deadline, as_json: bool) -> None:
    with interruptible(end) as deadline:
        found = check_cover(problem.named, Engine(problem.cover.model), deadline)
    reason = {"code": found.reason, "items": found.items, "minimal": found.minimal}
    answer = {"verdict": found.verdict, "reason": reason, "text": found.text}
    print(json.dumps(answer) if as_json else found.text)


def hint(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Give a good next move or, at a dead end, the fewest moves to take back."""
    opened, end = open_file(file, form, stars, board, timeout)
    state = opened.state
    with interruptible(end) as deadline:
        advice = finish(advise(state, deadline))
    answer: dict[str, object] = {"verdict": advice.judgement.verdict}
    if advice.move:
        answer["move"] = move_to_json(advice.move)
        state = state.played([advice.move])
    if advice.wrong_crosses:
        answer["wrong_crosses"] = advice.wrong_crosses
    if not advice.complete:
        answer["complete"] = False
    if advice.suspects:
        answer["suspects"] = [*map(move_to_json, advice.suspects)]
    if advice.way_out:
        answer["take_back"] = [*map(move_to_json, advice.way_out.take_back)]
        answer["fewest"] = advice.way_out.fewest
    if as_json:
        print(json.dumps({**answer, "text": advice_text(state, advice)}))
    else:
        show_board(state)
        print(advice_text(state, advice))


def explain(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Walk from the position to a solution, with the reason for each step."""
    opened, end = open_file(file, form, stars, board, timeout)
    state = opened.state
    with interruptible(end) as deadline:
        found = explanation_of(state, deadline)
    if as_json:
        steps = [
            vars(step)
            | {key: [*map(move_to_json, vars(step)[key])] for key in ("place", "rule_out")}
            for step in found.steps
        ]
        _print_known({**vars(found), "steps": steps, "wrong_crosses": found.wrong_crosses or None})
        return
    show_board(state)
    if found.wrong_crosses and found.verdict == "promising":
        print(crosses_text(found.verdict, found.wrong_crosses))
    for number, step in enumerate(found.steps, 1):
        print(f"{number}. {step.technique.capitalize()}. {step.text}")
    if found.verdict == "promising":
        moves = (move for step in found.steps for move in step.place)
        show_board(state.played(moves)._replace(crosses=()))
        ending = "Solved." if found.solved else "Solved, but with moves that the search found."
        print(ending if found.complete else "Time ran out before the next step was found.")
        return
    with interruptible(end) as deadline:
        judgement = finish(judge_and_explain(state, deadline))
    print("So this is a dead end." if found.steps else verdict_text(state, judgement))
    if found.wrong_crosses:
        print(crosses_text(found.verdict, found.wrong_crosses))


def trace(
    file: File,
    summary: Annotated[bool, typer.Option("--summary", help="Give only the counts.")] = False,
    dead_ends: Annotated[bool, _DEAD_ENDS] = False,
    by_columns: Annotated[bool, _BY_COLUMNS] = False,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Show the textbook's search, step by step."""
    opened, end = open_file(file, form, stars, board, timeout)
    state = opened.state
    counters, complete = Counters(nodes=0), True  # at a conflict, not even the root passes
    if not state.puzzle.clashes(state.placed):
        problem = problem_of(state, by_columns=by_columns, dead_ends=dead_ends)
        counters = start_of(problem)
        with interruptible(end) as deadline:
            for step, counters in counted(problem, problem.steps()):  # noqa: B007
                if not summary and (line := terminal.step_line(state, problem, step, as_json)):
                    print(line)
                if deadline.passed:
                    complete = False
                    break
    if not as_json:
        print(terminal.summary_text(counters, complete))
    elif summary or not complete:
        _print_known({**counters._asdict(), "complete": complete})


def _print_known(answer: dict[str, object]) -> None:
    print(json_text({key: value for key, value in answer.items() if value is not None}))


def _whole(state: State) -> list[object]:
    given = [{**move_to_json(move), "given": True} for move in state.given]
    return [*given, *map(move_to_json, state.moves)]
