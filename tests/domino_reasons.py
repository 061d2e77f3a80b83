"""Checks each reason for number dominoes as a player would, with none of the solver's code.

It reads the JSON that the page gets. A check may use the step's own fields, and what a `View`
shows: the board, the tray, the notes, and what these rule out at a glance.
"""

import random
from collections import Counter, defaultdict
from functools import cached_property
from itertools import product


def beside(cell):
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def keeps(rule, numbers, is_full):
    """Until a region is full, its other cells might hold anything at all."""
    if rule in ("=", "!="):
        return len(set(numbers)) == (min(1, len(numbers)) if rule == "=" else len(numbers))
    total, target = sum(numbers), int(rule.lstrip("<>"))
    if rule[0] == "<":
        return total < target
    if rule[0] == ">":
        return total > target or not is_full
    return total == target if is_full else total <= target


def as_move(move):
    return tuple(sorted(zip(map(tuple, move["cells"]), move["pips"], strict=True)))


def domino(move):
    return tuple(sorted(number for _, number in move))


def cells_of(cells):
    return [*map(tuple, cells)]


def holds(note, numbers, pairs):
    """Whether a note is true where cells have these numbers, and these pairs are dominoes."""
    if len(note[0]) == 2:
        return set(cells_of(note)) in pairs
    return numbers.get(tuple(note[0][:2])) in [number for *_, number in note]


def holds_in(note, moves):
    return holds(note, dict(half for move in moves for half in move), [set(dict(m)) for m in moves])


class View:
    def __init__(self, puzzle, moves=(), notes=()):
        self.puzzle, self.moves, self.notes = puzzle, tuple(moves), tuple(notes)
        self.rules, rows = puzzle["rules"], enumerate(puzzle["regions"])
        self.name_at = {(r, c): n for r, row in rows for c, n in enumerate(row) if n != "."}
        self.laid = dict(half for move in self.moves for half in move)
        self.empty = [cell for cell in self.name_at if cell not in self.laid]
        whole_set = Counter(tuple(sorted(each)) for each in puzzle["dominoes"])
        self.tray = whole_set - Counter(map(domino, self.moves))
        self.halves = Counter(number for each in self.tray.elements() for number in each)
        pairs = [cells_of(note) for note in self.notes if len(note[0]) == 2]
        self.mate = {one: other for pair in pairs for one, other in (pair, pair[::-1])}

    def after(self, moves=(), notes=()):
        return View(self.puzzle, (*self.moves, *moves), (*self.notes, *notes))

    @cached_property
    def _regions(self):
        regions = defaultdict(list)
        for cell, name in self.name_at.items():
            regions[name].append(cell)
        return regions

    def region(self, name):
        return self._regions[name]

    def empty_in(self, name):
        return [cell for cell in self.region(name) if cell in self.empty]

    def suits(self, numbers, known):
        """Whether these numbers, by cell, keep their regions' rules beside the known ones."""
        every = known | numbers
        for name in {self.name_at[cell] for cell in numbers} - {"#"}:
            held = [every[cell] for cell in self.region(name) if cell in every]
            if not keeps(self.rules[name], held, len(held) == len(self.region(name))):
                return False
        return True

    def _known(self, numbers):
        return self.laid | {cell: min(own) for cell, own in numbers.items() if len(own) == 1}

    @cached_property
    def numbers(self):
        noted = {tuple(n[0][:2]): {e[2] for e in n} for n in self.notes if len(n[0]) == 3}
        now = {cell: noted.get(cell, set(self.halves)) & set(self.halves) for cell in self.empty}
        while True:
            known = self._known(now)
            fewer = {c: {n for n in own if self.suits({c: n}, known)} for c, own in now.items()}
            if fewer == now or not all(fewer.values()):
                return fewer
            now = fewer

    @cached_property
    def known(self):
        return self._known(self.numbers)

    def partners(self, cell):
        free = (other for other in beside(cell) if other in self.empty and other not in self.mate)
        return [self.mate[cell]] if cell in self.mate else [*free]

    @cached_property
    def fitting(self):
        return {
            ((first, one), (second, other))
            for first in self.empty
            for second in self.partners(first)
            if first < second
            for one, other in product(self.numbers[first], self.numbers[second])
            if self.tray[min(one, other), max(one, other)]
            and self.suits({first: one, second: other}, self.known)
        }

    def moves_for(self, subject):
        if subject["kind"] == "piece":
            own = tuple(map(int, subject["name"].split("-")))
            assert self.tray[own]
            return {move for move in self.fitting if domino(move) == own}
        return {move for move in self.fitting if self.cell(subject) in dict(move)}

    def cell(self, subject):
        cell = tuple(map(int, subject["name"].split(",")))
        assert subject["kind"] == "cell"
        assert cell in self.empty
        return cell

    def fillings(self, cells, spoken_for=(), total=None):
        """Each way to give these cells halves from the tray, but for those of some known cells."""
        halves = self.halves - Counter(self.known[cell] for cell in spoken_for)
        assert set(spoken_for) <= set(self.empty) - set(cells)
        around = {cell: n for cell, n in self.known.items() if cell not in cells}
        ways = [{}]
        for at, cell in enumerate(cells, 1):
            room = sum(max(self.numbers[later]) for later in cells[at:])
            longer = (way | {cell: number} for way in ways for number in self.numbers[cell])
            ways = [
                way
                for way in longer
                if Counter(way.values()) <= halves
                and (total is None or 0 <= total - sum(way.values()) <= room)
                and self.suits(way, around)
                and (
                    (mate := self.mate.get(cell)) not in way
                    or tuple(sorted([(cell, way[cell]), (mate, way[mate])])) in self.fitting
                )
            ]
        return [way for way in ways if total in (None, sum(way.values()))]

    def solutions(self):
        if not self.empty:
            yield self.moves
            return
        first, ways = self.empty[0], {way for each in self.tray for way in (each, each[::-1])}
        for second, (one, other) in product(self.partners(first), sorted(ways)):
            if self.suits({first: one, second: other}, self.laid):
                yield from self.after([((first, one), (second, other))]).solutions()


def _follows_from_moves(step, moves):
    if step["place"]:
        assert moves == {as_move(move) for move in step["place"]}
    elif "notes" in step:
        assert moves == {as_move(move) for move in step["ways"]}
        assert all(holds_in(note, [move]) for note in step["notes"] for move in moves)
    else:
        assert not moves


def _follows_from_fillings(step, ways):
    assert all(holds(note, way, []) for note in step.get("notes", ()) for way in ways)
    assert "notes" in step or not ways
    if "sums" in step:
        assert {tuple(sorted(way.values())) for way in ways} <= {*map(tuple, step["sums"])}


def _fits(view, step):
    _follows_from_moves(step, view.moves_for(step["subjects"][0]))


def _pairs(view, step):
    cell, others = view.cell(step["subjects"][0]), cells_of(step.get("marked", ()))
    (pair,) = map(cells_of, step["notes"])
    assert cell in pair
    assert set(view.partners(cell)) == {*pair, *others} - {cell}
    return cell, others


def _no_other_partner(view, step):
    cell, others = _pairs(view, step)
    assert not any({cell, other} == set(dict(move)) for other in others for move in view.fitting)


def _is_odd_and_cut_off(view, part):
    is_closed = all(set(view.partners(cell)) <= set(part) for cell in part)
    return is_closed and len(set(part)) % 2 and set(part) <= set(view.empty)


def _odd_split(view, step):
    cell, others = _pairs(view, step)
    for other, group in zip(others, step["groups"], strict=True):
        assert _is_odd_and_cut_off(view.after(notes=[[cell, other]]), cells_of(group["cells"]))
        assert group["count"] == len(group["cells"])


def _odd_part(view, step):
    assert _is_odd_and_cut_off(view, cells_of(step["marked"]))


def _region(view, step):
    cells = view.empty_in(step["subjects"][0]["name"])
    ways = view.fillings(cells, cells_of(step.get("marked", ())))
    _follows_from_fillings(step, ways)
    if step["rule"] == "equal_count":
        assert step["needs"] == len(cells)
        assert {way[cells[0]] for way in ways} == set(step["numbers"])
    elif step["rule"] != "out_of_reach":
        assert (len(step["sums"]) == 1) == (step["rule"] == "one_sum")
        assert {tuple(sorted(way.values())) for way in ways} == {*map(tuple, step["sums"])}


def _sum_limits(view, step):
    cell, name, (least, most) = (
        view.cell(step["subjects"][0]),
        step["within"][0]["name"],
        step["numbers"],
    )
    others = [other for other in view.empty_in(name) if other != cell]
    for numbers in product(*(view.numbers[other] for other in others)):
        assert least <= sum(numbers) <= most or not Counter(numbers) <= view.halves
    laid = [view.laid[each] for each in view.region(name) if each in view.laid]
    every = product(view.numbers[cell], range(least, most + 1))
    fine = [{cell: n} for n, rest in every if keeps(view.rules[name], [*laid, n, rest], True)]
    _follows_from_fillings(step, fine)


def _spoken_for(view, step):
    (number,), claimed = step["numbers"], []
    regions = [set(view.empty_in(region["name"])) for region in step["within"]]
    for group in step["groups"]:
        claimed += (cells := cells_of(group["cells"]))
        ways = (
            view.fillings(cells) if set(cells) in regions else [{c: view.known[c] for c in cells}]
        )
        assert all([*way.values()].count(number) >= group["count"] for way in ways)
    assert len(claimed) == len(set(claimed) & set(view.empty))
    assert step["total"] == view.halves[number]
    assert step["needs"] == sum(group["count"] for group in step["groups"])
    assert step["needs"] == step["total"] if "notes" in step else step["needs"] > step["total"]
    for note in step.get("notes", ()):
        assert (cell := tuple(note[0][:2])) not in claimed
        assert all(holds(note, {cell: other}, []) for other in view.numbers[cell] - {number})


def _homes(view, step):
    (number,) = step["numbers"]
    homes = [cell for cell in view.empty if number in view.numbers[cell]]
    assert step["total"] == view.halves[number]
    assert homes == cells_of(step["cells"] if "notes" in step else step.get("marked", ()))
    assert len(homes) == step["total"] if "notes" in step else len(homes) < step["total"]
    assert all(holds(note, dict.fromkeys(homes, number), []) for note in step.get("notes", ()))


def _taken(view, step):
    cells = [subject for subject in step["within"] if subject["kind"] == "cell"]
    pieces = [tuple(map(int, s["name"].split("-"))) for s in step["within"] if s not in cells]
    theirs = [move for cell in cells for move in view.moves_for(cell)]
    assert len(theirs) == len(set(theirs)), "one domino could cover both cells"
    assert {*map(domino, theirs)} <= set(pieces)
    assert sum(view.tray[piece] for piece in pieces) == len(cells)
    moves = view.moves_for(step["subjects"][0])
    _follows_from_moves(
        step, {move for move in moves if move in theirs or domino(move) not in pieces}
    )


def _pip_total(view, step):
    names, fixed = [region["name"] for region in step["within"]], cells_of(step.get("marked", ()))
    rest, counted = (
        cells_of(step["cells"]),
        [cell for name in names for cell in view.empty_in(name)],
    )
    assert sorted([*counted, *fixed, *rest]) == view.empty
    assert step["total"] == sum(view.halves.elements())
    laid = sum(number for cell, number in view.laid.items() if view.name_at[cell] in names)
    targets = sum(int(view.rules[name]) for name in names)
    assert step["others"] == targets - laid + sum(view.known[cell] for cell in fixed)
    _follows_from_fillings(step, view.fillings(rest, fixed, step["total"] - step["others"]))


def _suppose(view, step):
    moves = view.moves_for(step["subjects"][0])
    for trial in step["trials"]:
        moves.remove(move := as_move(trial["move"]))
        check_failure(view.after([move]), trial["steps"])
    _follows_from_moves(step, moves)


CHECKS = {
    **dict.fromkeys(["one_fit", "few_fit", "no_fit"], _fits),
    **dict.fromkeys(["lone_pair", "no_match"], _no_other_partner),
    **dict.fromkeys(["one_sum", "few_sums", "equal_count", "out_of_reach"], _region),
    **dict.fromkeys(["spoken_for", "few_halves"], _spoken_for),
    **dict.fromkeys(["only_homes", "few_homes"], _homes),
    **dict.fromkeys(["pip_total", "wrong_total"], _pip_total),
    **dict.fromkeys(["suppose", "all_fail"], _suppose),
    "odd_split": _odd_split,
    "odd_part": _odd_part,
    "sum_limits": _sum_limits,
    "taken": _taken,
}
FAILURES = {
    "no_fit",
    "odd_part",
    "out_of_reach",
    "few_halves",
    "few_homes",
    "wrong_total",
    "all_fail",
}


def check_steps(view, steps):
    """Gives the view after them. A choice is no reason, and passes."""
    for step in steps:
        assert not step["rule_out"]
        assert bool(step["place"]) + ("notes" in step) + (step["rule"] in FAILURES) == 1, step
        if not all(view.numbers.values()):
            assert step["rule"] in FAILURES, "a cell already has no number left"
        elif step["rule"] != "choice":
            CHECKS[step["rule"]](view, step)
        view = view.after(map(as_move, step["place"]), step.get("notes", ()))
    return view


def check_failure(view, steps):
    check_steps(view, steps)
    assert [step["rule"] in FAILURES for step in steps] == [False] * (len(steps) - 1) + [True]


def rules_in(steps):
    for step in steps:
        yield step["rule"]
        for trial in step["trials"]:
            yield from rules_in(trial["steps"])


def seeded_puzzle(seed, dominoes):
    """It has a solution, and often several. Some have a domino twice."""
    dice, numbers, tray = random.Random(seed), {}, []
    top = dice.choice([4, 6, 6])
    while len(tray) < dominoes:
        first = dice.choice(beside(dice.choice([*numbers]))) if numbers else (0, 0)
        second = dice.choice(beside(first))
        if first not in numbers and second not in numbers:
            for cell in (first, second):
                near = [numbers[other] for other in beside(cell) if other in numbers]
                numbers[cell] = dice.choice([*near[:1], dice.randint(0, top), dice.randint(0, top)])
            tray.append(sorted([numbers[first], numbers[second]]))
    names, rules = {}, {}
    for start in dice.sample([*numbers], len(numbers)):
        cells = [start] * (start not in names)
        for _ in range(dice.choice([0, 1, 1, 1, 2, 2, 3, 4]) if cells else 0):
            near = [c for cell in cells for c in beside(cell) if c in numbers and c not in names]
            cells = [*dict.fromkeys([*cells, dice.choice(near or cells)])]
        held, name = [numbers[cell] for cell in cells], chr(ord("a") + len(rules))
        total = sum(held)
        true = [*[str(total)] * 6, f"<{total + 1}", *[f">{total - 1}"] * (total > 0), "#"]
        if len(held) > 1:
            true += ["="] * 20 * keeps("=", held, True) + ["!="] * keeps("!=", held, True)
        if cells and (rule := dice.choice(true)) != "#":
            rules[name] = rule
        names |= dict.fromkeys(cells, name if name in rules else "#")
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*numbers, strict=True))
    regions = [[names.get((row, column), ".") for column in columns] for row in rows]
    return {"kind": "pips", "regions": regions, "rules": rules, "dominoes": sorted(tray)}
