"""Can this position still be won? `promising` has a witness, and `dead_end` has a proof."""

from typing import NamedTuple

from ..core.puzzle import Reason, State, Subject
from ..core.terms import Verdict
from ..engine.jobs import Deadline, Job, OutOfTimeError
from ..engine.outcome import Outcome, Question
from ..engine.scheduler import LATE, Attempt, Strategy, take_turns
from ..engine.strategies import STRATEGIES

_FLIP_SECONDS = 0.25  # the remark about flipping must not delay the verdict


class Judgement(NamedTuple):
    verdict: Verdict
    reason: Reason
    witness: frozenset[int] = frozenset()  # when promising: all the options of one solution


_UNKNOWN = Judgement("unknown", Reason("budget"))


def judge_and_explain(state: State, deadline: Deadline) -> Job[Judgement]:
    """As `judge`, and also notice a dead end that is only due to a ban on flipping."""
    judgement = yield from judge(state, deadline)
    if judgement.verdict == "dead_end" and (freer := state.puzzle.with_flipping):
        flipped = yield from judge(state._replace(puzzle=freer), deadline.sooner(_FLIP_SECONDS))
        if flipped.verdict == "promising":
            return judgement._replace(reason=judgement.reason._replace(flip_would_help=True))
    return judgement


def judge(state: State, deadline: Deadline) -> Job[Judgement]:
    if plain := _by_rules(state) or _by_memory(state):
        return plain
    if isinstance(tightest := _by_counting(state, deadline), Judgement):
        return tightest
    encoding = state.puzzle.encoding
    chosen = encoding.options_of(state.placed)
    hopeless: list[Reason] = []

    def by_parts(_: Question) -> Attempt:
        """A search of the whole would fail in the same pocket again and again."""
        for part, reason in state.puzzle.parts(state.placed):
            if (yield from judge(State(part), deadline)).verdict == "dead_end":
                hopeless.append(reason)
                return Outcome(True)
            yield None
        return None

    strategies = Strategy(by_parts, share=12, first_round=LATE), *STRATEGIES
    outcome = yield from take_turns(strategies, Question(encoding.engine, chosen), deadline)
    if hopeless:
        return Judgement("dead_end", hopeless[0])
    if outcome.solution is not None:
        witness = frozenset(chosen + outcome.solution)
        encoding.known_solutions.appendleft(witness)
        return Judgement("promising", Reason("witness"), witness)
    if not outcome.settled:
        return _UNKNOWN
    if outcome.proof and (reason := (yield from encoding.reason_for(outcome.proof, chosen))):
        return Judgement("dead_end", reason)
    return Judgement("dead_end", Reason("exhausted", tightest.cells, tightest))


def judge_without_search(state: State, deadline: Deadline | None = None) -> Judgement | None:
    """None if it takes a search; the model is then built. `unknown` if that took too long."""
    found = _by_rules(state) or _by_counting(state, deadline or Deadline())
    return found if isinstance(found, Judgement) else None


def _by_rules(state: State) -> Judgement | None:
    if clashes := state.puzzle.clashes(state.placed):
        first = clashes[0]
        cells = [cell for clash in clashes if clash[:2] == first[:2] for cell in clash.cells]
        return Judgement("conflict", Reason(first.code, tuple(dict.fromkeys(cells))))
    if state.puzzle.is_complete(state.placed):
        return Judgement("solved", Reason("complete"))
    return None


def _by_memory(state: State) -> Judgement | None:
    known = state.puzzle.known_solution(state.placed)
    return None if known is None else Judgement("promising", Reason("witness"), known)


def _by_counting(state: State, deadline: Deadline) -> Judgement | Subject:
    """Where that proves nothing, the subject to blame if a search should fail."""
    obstacle = state.puzzle.obstacle(state.placed)
    # One cell that nothing covers is easier to see than a count of colours.
    if obstacle and obstacle.code != "colours":
        return Judgement("dead_end", obstacle)
    try:
        state.puzzle.encoded(deadline)
    except OutOfTimeError:
        return Judgement("dead_end", obstacle) if obstacle else _UNKNOWN
    left, subject = _tightest(state)
    if not left:
        obstacle = Reason("no_option", subject.cells, subject)
    return Judgement("dead_end", obstacle) if obstacle else subject


def _tightest(state: State) -> tuple[int, Subject]:
    """The subject with the fewest options left, and how many. Ties go to one that has cells."""
    encoding = state.puzzle.encoding
    survey = encoding.engine.survey(encoding.options_of(state.placed))
    unmet = ((item, s) for item, s in enumerate(encoding.subjects) if s and survey.room[item])
    choices = ((survey.left[item], subject) for item, subject in unmet)
    return min(choices, key=lambda pair: (pair[0], not pair[1].cells))
