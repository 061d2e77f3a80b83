"""The command that looks back over a game."""

from ..core.puzzle import State
from ..formats.json_form import move_to_json
from ..formats.long_numbers import digits, json_text
from ..formats.technique_wording import move_text
from ..formats.wording import crosses_text
from ..position import Count, Review, ReviewedMove, review_of
from .arguments import AsJson, Board, File, From, Stars, Timeout, interruptible, open_file
from .terminal import progress_bar, show_board


def review(
    file: File,
    form: From = None,
    stars: Stars = None,
    board: Board = None,
    timeout: Timeout = None,
    as_json: AsJson = False,
) -> None:
    """Count the solutions left after each move, and find the move that lost the game."""
    opened, end = open_file(file, form, stars, board, timeout)
    state = opened.state
    with interruptible(end) as deadline, progress_bar() as show:
        show(None, "Counting. Ctrl-C stops, and shows what is known.")
        found = review_of(state, deadline)
    wrong = found.wrong_crosses
    if as_json:
        moves = [vars(each) | {"move": move_to_json(each.move)} for each in found.moves]
        start = {"solutions": found.start.solutions, "complete": found.start.complete}
        answer = {"moves": moves, "first_mistake": found.first_mistake, "start": start}
        print(json_text({**answer, "wrong_crosses": wrong} if wrong else answer))
        return
    show_board(state)
    print(f"At the start: {_left(found.start)}.")
    for at, each in enumerate(found.moves):
        outcome = {"solved": "solved", "conflict": "a conflict"}.get(each.verdict) or _left(each)
        needed = f" ({each.technique})" if each.technique else ""
        mark = " This lost the game." * (at == found.first_mistake)
        print(f"{at + 1}. {move_text(state, each.move)}{needed}: {outcome}.{mark}")
    print(_conclusion(state, found))
    if wrong:
        print(crosses_text(found.moves[-1].verdict if found.moves else "promising", wrong))


def _left(count: Count | ReviewedMove) -> str:
    if not count.solutions:
        return "no solution" if count.complete else "unknown"
    solutions = f"{digits(count.solutions, ',')} solution{'s' * (count.solutions != 1)}"
    return solutions if count.complete else f"at least {solutions}"


def _conclusion(state: State, found: Review) -> str:
    if (at := found.first_mistake) is not None:
        later = len(state.moves) - at - 1
        played_on = f" You played {later} more move{'s' * (later != 1)} after it." * bool(later)
        return f"Move {at + 1} lost the game. {found.moves[at].text}{played_on}"
    if found.start.complete and not found.start.solutions:
        return "The puzzle itself has no solution, so no move is to blame."
    if not found.moves:
        return "No move has been made yet."
    if (last := found.moves[-1]).solutions:
        return "The moves are fine." if found.wrong_crosses else f"No mistakes. {last.text}"
    return "The search stopped before it could tell which move, if any, lost the game."
