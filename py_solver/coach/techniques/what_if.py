"""Suppose a move, and follow it until something fails."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from operator import attrgetter

from ...engine.jobs import Job
from ..candidates import Candidates, members
from ..inference import Inference, Technique, Trial, length, needed, replay

MOST_SUPPOSED = 4  # moves on the board at once, in a short what-if
_MOST_TRIALS = 8  # moves that a person would try for one subject
_CHAINS_COMPARED = 3
_FEW_STEPS = 6  # inside a what-if that is easy to follow
_SHORTCUT_ROUNDS = 4
# Not every move that follows is needed for the failure, so a what-if follows more than it may keep.
_MOVES_FOLLOWED = 7

_fails = attrgetter("fails")


def forced_failure(candidates: Candidates, most_moves: int) -> list[Inference] | None:
    """The shortest run of forced moves, up to this many, after which a subject has no room."""
    runs: list[tuple[list[Inference], int, Candidates]] = [([], 0, candidates)]
    _, forced_moves = candidates.index.ladder.rungs[0]
    seen = set()
    for steps, played, now in runs:
        found = [*forced_moves(now)]
        if failure := next(filter(_fails, found), None):
            return [*steps, failure]
        for step in found if len(steps) < most_moves else ():
            for option in members(step.place):
                if (after := played | 1 << option) not in seen:
                    seen.add(after)
                    runs.append(([*steps, step.placing(option)], after, now.after(option)))
    return None


def follow(
    candidates: Candidates,
    techniques: Sequence[Technique],
    most_moves: int,
    most_rounds: int | None = None,
) -> tuple[list[Inference], Candidates]:
    """Apply the techniques until something fails or nothing follows. Moves are placed last."""
    steps: list[Inference] = []
    for _ in range(most_rounds) if most_rounds else count():
        if not candidates.open_items:
            break
        start, forced = candidates, None
        for technique in techniques:
            for found in technique(start):
                if found.fails:
                    return [*steps, found], candidates
                if found.place:
                    forced = forced or found
                elif found.rules_out & candidates.live:
                    steps.append(found)
                    candidates = found.apply(candidates)
            if candidates is not start:
                break
        else:
            if not (forced and most_moves):
                break
            most_moves -= 1
            steps.append(forced.placing(next(members(forced.place))))
            candidates = steps[-1].apply(candidates)
    return steps, candidates


def failure(steps: Sequence[Inference], candidates: Candidates) -> list[Inference] | None:
    """If the steps end in a failure, those that it needs, each as it reads after the others."""
    if not (steps and steps[-1].fails):
        return None
    steps = replay(steps, candidates, _fails)
    return needed(steps, candidates, _fails) if steps and steps[-1].fails else None


def refuted(option: int, steps: Sequence[Inference], candidates: Candidates) -> Inference:
    """Rules out an option after which the steps fail."""

    def again(later: Candidates) -> Inference | None:
        found = replay(steps, later.after(option), _fails) if later.live >> option & 1 else []
        return refuted(option, found, later) if found and found[-1].fails else None

    trial, index = Trial(option, tuple(steps)), candidates.index
    own = (row for row in index.model.rows_of(option) if row in index.subjects)
    item = min(own, key=lambda row: candidates.of(row).bit_count())
    rule = "chain" if trial.supposes <= MOST_SUPPOSED else "long_chain"
    return Inference(rule, (item,), again, rules_out=1 << option, trials=(trial,))


def worth_trying(candidates: Candidates, most: int | None = None) -> Iterator[int]:
    """The options of the tightest subjects come first, since those tell the most."""
    seen = 0
    for item in candidates.tightest_first:
        if most is None or candidates.of(item).bit_count() <= most:
            yield from members(candidates.of(item) & ~seen)
            seen |= candidates.of(item)


def _forced_what_ifs(candidates: Candidates, suspects: int) -> Iterator[Inference | None]:
    for most_moves in (1, MOST_SUPPOSED - 1):
        for option in worth_trying(candidates, _MOST_TRIALS):
            if suspects >> option & 1:
                steps = forced_failure(candidates.after(option), most_moves)
                yield refuted(option, steps, candidates) if steps else None


def brief_what_if(candidates: Candidates, suspects: int) -> Job[Inference | None]:
    """For a hint. It finds one wherever `short_what_ifs` does, but looks on while that is long."""
    for found in _forced_what_ifs(candidates, suspects):
        if found:
            return found
        yield
    ladder, chains = candidates.index.ladder, list[Inference]()
    options = [option for option in worth_trying(candidates) if suspects >> option & 1]

    def collect(techniques: Sequence[Technique], most_rounds: int | None = None) -> Job[None]:
        enough = len(chains) + _CHAINS_COMPARED
        for option in options:
            chain = what_if(candidates, option, techniques, _MOVES_FOLLOWED, most_rounds)
            if chain and chain.rule == "chain":
                chains.append(chain)
                is_brief = _steps(chain) <= (_FEW_STEPS if most_rounds else _FEW_STEPS // 2)
                if is_brief or (len(chains) == enough and not most_rounds):
                    return
            yield

    for techniques in ladder.inside_what_ifs[:1]:
        yield from collect(techniques)
    if ladder.shortcuts and all(_steps(chain) > _FEW_STEPS for chain in chains):
        yield from collect(ladder.shortcuts, _SHORTCUT_ROUNDS)
    for techniques in ladder.inside_what_ifs[1:]:
        if not chains:
            yield from collect(techniques)
    return min(chains, key=_steps, default=None)


def _steps(chain: Inference) -> int:
    return len(chain.trials[0].steps)


def short_what_ifs(candidates: Candidates, suspects: int) -> Iterator[Inference | None]:
    """Those of forced moves alone come first. None marks a moment to pause."""
    yield from _forced_what_ifs(candidates, suspects)
    options = [option for option in worth_trying(candidates) if suspects >> option & 1]
    for techniques in candidates.index.ladder.inside_what_ifs:
        found = []
        for option in options:
            chain = what_if(candidates, option, techniques, _MOVES_FOLLOWED)
            if chain and chain.rule == "chain":
                found.append(chain)
                if len(found) == _CHAINS_COMPARED:
                    break
            yield None
        yield min(found, key=lambda chain: length([chain]), default=None)


def what_if(
    candidates: Candidates,
    option: int,
    techniques: Sequence[Technique],
    most_moves: int,
    most_rounds: int | None = None,
) -> Inference | None:
    after = candidates.after(option)
    steps = failure(follow(after, techniques, most_moves, most_rounds)[0], after)
    return refuted(option, steps, candidates) if steps else None


def exhaust(candidates: Candidates, techniques: Sequence[Technique]) -> Job[list[Inference] | None]:
    """Show that a position fails, with what-ifs inside what-ifs. None if it has a solution."""
    steps: list[Inference] = []
    now = candidates
    while True:
        more, now = follow(now, techniques, len(now.room))
        steps += more
        yield
        if (steps and steps[-1].fails) or not now.open_items:
            return failure(steps, candidates)
        few = members(now.of(now.tightest_first[0]))
        option = max(few, key=lambda each: now.ruled_out_by(each).bit_count())
        if not (inner := (yield from exhaust(now.after(option), techniques))):
            return None
        steps.append(refuted(option, inner, now))
        now = now.without(1 << option)


def _failing(candidates: Candidates, item: int, most_moves: int, spared: int) -> list[Trial] | None:
    """A trial for each of the item's options but `spared` many; None if more than those survive."""
    trials = []
    for option in members(candidates.of(item)):
        key = "forced", candidates.live, option, most_moves
        if key not in candidates.memo:
            candidates.memo[key] = forced_failure(candidates.after(option), most_moves)
        if steps := candidates.memo[key]:
            trials.append(Trial(option, tuple(steps)))
        elif (spared := spared - 1) < 0:
            return None
    return trials


def from_trials(
    item: int, most_moves: int, spared: int, candidates: Candidates
) -> Inference | None:
    options = candidates.of(item)
    is_few = spared < options.bit_count() <= _MOST_TRIALS and candidates.room[item] >= 1
    if not (is_few and (trials := _failing(candidates, item, most_moves, spared))):
        return None
    left = options ^ sum(1 << trial.option for trial in trials)
    again = partial(from_trials, item, most_moves, spared)
    return Inference("others_fail" if left else "all_fail", (item,), again, left, trials=(*trials,))


def others_fail(most_moves: int, candidates: Candidates) -> Iterator[Inference]:
    """With no crosses to mark a failed move, all of a subject's other moves must fail at once."""
    single = (item for item in candidates.tightest_first if candidates.room[item] == 1)
    return filter(None, (from_trials(item, most_moves, 1, candidates) for item in single))
