"""How long a player waits for a verdict."""

from statistics import median, quantiles

from browser import blank_page, shipped_python
from peers import dancing_links, matrix_of
from tables import print_head, print_row
from workloads import built_in, random_play

from py_solver import catalog
from py_solver.formats.json_form import position_to_json
from py_solver.generation.dice import Dice

LARGE_TILINGS = (
    "pentominoes-6x10",
    "pentominoes-5x12",
    "pentominoes-4x15",
    "scott-8x8",
    "hexiamonds",
)
GAMES, MOVES = 15, 3
ROUNDS = 3  # of the searches alone; each position keeps its best time
CATALOGUE_GAMES = 20
WATCH = """addEventListener("pointerup", () => { window.movedAt = performance.now() }, true);
new MutationObserver(() => {
  const { verdict } = document.querySelector("[data-verdict]").dataset;
  if (verdict !== "pending") window.answered?.([verdict, (performance.now() - movedAt) / 1000]);
}).observe(document, { attributeFilter: ["data-verdict"], subtree: true });"""
EXPECT = "void (window.answer = new Promise((resolve) => { window.answered = resolve }))"


def paint(page, move):
    """Place a piece by its cells. Return the verdict, and the seconds from the last click to it."""
    boxes = [page.locator(f'[data-cell="{r},{c}"]').bounding_box() for r, c in move.cells]
    for box in boxes:
        page.evaluate(EXPECT)
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return page.evaluate("answer")


def search_alone(browser, root, states):
    """Our answers and the peer's, each with its seconds. Both start afresh, in a new page."""
    with blank_page(browser, root) as page:
        theirs = dancing_links(page, [*map(matrix_of, states)], "findOne")
    with shipped_python(browser, root) as python:
        python("count('Soma')")
        return [python(f"timed_status({position_to_json(s)!r})") for s in states], theirs


def on_the_page(browser, root):
    dice, states, ours = Dice(1), [], []
    with browser.new_page() as page:
        page.goto(f"{root}dist/#/play/queens-4")
        page.locator("[data-verdict=promising]").wait_for()
        page.evaluate(WATCH)
        for puzzle_id in LARGE_TILINGS:
            page.goto(f"{root}dist/#/play/{puzzle_id}")
            page.get_by_role("heading", name=catalog.read(puzzle_id).title).wait_for()
            page.locator("[data-verdict=promising]").wait_for()
            for _ in range(GAMES):
                game = [*random_play(built_in(puzzle_id), dice, MOVES)]
                states += game
                ours += [paint(page, state.moves[-1]) for state in game]
                for _ in game:
                    page.keyboard.press("Control+z")
    rounds = [search_alone(browser, root, states) for _ in range(ROUNDS)]
    solver_alone, theirs = (
        [min(tries) for tries in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)
    )
    assert [verdict for verdict, _ in ours] == [("dead_end", "promising")[n] for n, _ in theirs]
    print_head(f"{len(states)} positions", "median", "95th percentile", "worst")
    for name, runs in {
        "Promising, from the click to the verdict on the chip": ours,
        "Promising, the solver alone": solver_alone,
        "`dancing-links`, the search alone": theirs,
    }.items():
        times = [1000 * seconds for _, seconds in runs]
        figures = median(times), quantiles(times, n=20)[-1], max(times)
        print_row(name, *(f"{figure:.1f} ms" for figure in figures))


def in_the_catalogue(browser, root):
    print_head("puzzle", "positions", "`unknown`", "slowest verdict")
    with shipped_python(browser, root) as python:
        python("count('Soma')")
        for puzzle_id in catalog.IDS:
            runs = python(f"survey_verdicts({puzzle_id!r}, {CATALOGUE_GAMES})")
            unknown = sum(verdict == "unknown" for verdict, _ in runs) / len(runs)
            slowest = 1000 * max(seconds for _, seconds in runs)
            print_row(puzzle_id, len(runs), f"{unknown:.0%}", f"{slowest:.0f} ms")
