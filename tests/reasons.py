"""Checks that what the coach says is true, by the oracle's rules and none of the coach's code."""

import oracle


def serves(rules, subject, move):
    label, cells = move
    if subject.kind == "piece":
        return label == subject.name
    if subject.kind == "tile":
        return label in rules.looks(rules.tiles[int(subject.name) - 1])
    if subject.kind == "cell":
        return tuple(map(int, subject.name.split(","))) in cells
    ((row, column),) = cells
    if subject.kind == "region":
        return rules.regions[row][column] == subject.name
    return int(subject.name) == (row if subject.kind == "row" else column)


def wastes_a_border(rules, move):
    """A player never turns the frame's label inwards when there is none to spare."""
    if not (isinstance(rules, oracle.Edges) and rules.border):
        return False
    labels, ((row, column),) = move
    outer = sum((row + down, column + across) not in rules.board for down, across in rules.SIDES)
    supply = sum(tile.count(rules.border) for tile in rules.tiles)
    return supply == 2 * (rules.rows + rules.columns) and labels.count(rules.border) > outer


def moves_for(rules, subject, placed, crosses=()):
    return {
        move
        for move in rules.moves
        if serves(rules, subject, move)
        and rules.fits(placed, move)
        and not move[1] & set(crosses)
        and not wastes_a_border(rules, move)
    }


def still_needs(rules, subject, placed):
    """How many more moves every solution has for this subject."""
    wanted = 1
    if subject.kind == "piece":
        wanted = 0 if rules.slack == "spares" else rules.copies[subject.name]
    elif subject.kind == "tile":
        wanted = rules.copies(rules.tiles[int(subject.name) - 1])
    elif getattr(rules, "slack", None) == "gaps":
        area = sum(len(cells) * rules.copies[name] for name, cells in rules.pieces.items())
        wanted = int(area >= len(rules.board))
    return wanted - sum(serves(rules, subject, move) for move in placed)


def check_starved(rules, subject, placed, crosses=()):
    assert still_needs(rules, subject, placed) > 0
    assert not moves_for(rules, subject, placed, crosses)


def check_trial(rules, trial, placed, crosses):
    placed = [*placed, rules.from_solver(trial.move)]
    for move, subject in zip(map(rules.from_solver, trial.forced), trial.forcing, strict=True):
        assert still_needs(rules, subject, placed) > 0
        assert moves_for(rules, subject, placed, crosses) == {move}
        placed.append(move)
    assert rules.is_legal(placed)
    check_starved(rules, trial.starved, placed, crosses)


def check_deduction(rules, deduction, placed, crosses):
    """`crosses` must be right."""
    subject = deduction.subjects[0]
    move = deduction.move and rules.from_solver(deduction.move)
    options = moves_for(rules, subject, placed, crosses)
    ruled_out = [(None, frozenset([cell])) for cell in deduction.rule_out]
    for trial in deduction.trials:
        check_trial(rules, trial, placed, crosses)
    tried = [rules.from_solver(trial.move) for trial in deduction.trials]
    match deduction.rule:
        case "only" | "others_fail":
            assert still_needs(rules, subject, placed) > 0
            assert options == {move, *tried}
            assert bool(tried) == (deduction.rule == "others_fail")
        case "confined":
            inner, outer = (
                set().union(*(moves_for(rules, s, placed, crosses) for s in group))
                for group in (deduction.subjects, deduction.within)
            )
            assert len(set(deduction.subjects)) == len(set(deduction.within))
            assert len({s.kind for s in deduction.subjects}) == 1
            assert all(still_needs(rules, s, placed) for s in deduction.subjects)
            assert inner <= outer
            assert ruled_out
            assert set(ruled_out) <= outer - inner
        case "starves":
            assert ruled_out
            for square in ruled_out:
                check_starved(rules, subject, [*placed, square], crosses)
        case "chain":
            assert tried == ruled_out
        case "most_solutions":
            kept = {option: len(rules.completions([*placed, option])) for option in options}
            assert deduction.share == (max(kept.values()), len(rules.completions(placed)))
            assert kept[move] == deduction.share[0] > 0
        case "known_solution":
            assert move in options
            assert rules.completions([*placed, move])
        case "never":
            assert not any(rules.completions([*placed, option]) for option in options)
        case _:
            raise AssertionError(deduction.rule)
