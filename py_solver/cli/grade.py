"""The command that tells how hard a puzzle is."""

from ..core.puzzle import State
from ..formats.long_numbers import digits, json_text
from ..position import Grade, grade_of
from .arguments import AsJson, Board, File, From, Stars, Timeout, interruptible, open_file
from .terminal import progress_bar, show_board


def grade(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Tell the puzzle's level, and the techniques that it needs."""
    opened, end = open_file(file, form, stars, board, timeout)
    state = opened.state
    with interruptible(end) as deadline, progress_bar() as show:
        show(None, "Grading. Ctrl-C stops, and shows what is known.")
        found = grade_of(state, deadline)
    if as_json:
        print(json_text(vars(found)))
        return
    show_board(State(state.puzzle, state.given))
    if state.moves:
        print("Only the givens count here, and not the moves that were played.")
    print(_count_text(found), _level_text(found))
    if found.hardest_step:
        print(f"The hardest step: {found.hardest_step}")


def _count_text(found: Grade) -> str:
    count = f"{digits(found.distinct, ',')} solution{'s' * (found.distinct != 1)}"
    if found.solutions != found.distinct:
        count += f" up to turns and mirror images, and {digits(found.solutions, ',')} in all"
    return f"{count}." if found.complete else f"At least {count}."


def _level_text(found: Grade) -> str:
    if not found.level:
        if found.complete or found.distinct > 1:
            return "Only a puzzle with one solution has a level."
        return "It could not be graded: time ran out, or it is too large."
    needs = f" It needs: {', '.join(found.techniques)}." * bool(found.techniques)
    guess = " No reason tells the images apart, so a player must pick one." * (found.solutions > 1)
    return f"Its level is {found.level}.{needs}{guess}"
