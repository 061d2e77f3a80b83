"""The ways to settle a question that the plain search doesn't settle at once."""

from collections.abc import Sequence
from contextlib import closing

from ..jobs import Job, first_answer
from ..outcome import Outcome, Proof, Question
from ..search import Engine
from ..sweep import sweep
from .dives import beam_search, descent
from .matching import by_matching
from .parity import by_parity
from .scaling import can_weigh, scaling_for

_ROUNDS_TO_A_PROOF = 80
_ROUNDS_TO_CLEAR_IT = 200  # the longer the weights diverge, the plainer their pattern becomes
_BEAM_SHARE = 7


def guided_search(question: Question) -> Job[Outcome | None]:
    """None if no way suits this model."""
    model = question.engine.model
    if model.sweep:
        return (yield from _by_sweep(question))
    if model.has_colours:
        return None
    if outcome := (yield from by_matching(question)):
        return outcome
    if not can_weigh(model):
        return None
    if outcome := (yield from by_parity(question)):
        return outcome
    with scaling_for(question) as wide, scaling_for(question) as deep:
        if not (yield from wide.settle(_ROUNDS_TO_A_PROOF)):
            return Outcome(
                True, proof=Proof("weights", (yield from wide.drift(_ROUNDS_TO_CLEAR_IT)))
            )
        deep.restore(wide.save())
        with closing(beam_search(wide)) as beam, closing(descent(deep)) as whole:
            return (yield from first_answer((whole, 1), (beam, _BEAM_SHARE)))


def _by_sweep(question: Question) -> Job[Outcome]:
    with sweep(question.engine, question.chosen, question.banned, counting=False) as search:
        while (solution := search.advance()) is None and not search.finished:
            yield
        return Outcome(True, solution)


def estimated_shares(engine: Engine, chosen: Sequence[int]) -> Job[dict[int, float]]:
    """A guess at the share of the solutions that hold each option. Empty if there can be none."""
    if not can_weigh(engine.model):
        return {}
    with scaling_for(Question(engine, chosen, (), engine.survey(chosen))) as scaling:
        scaling.prune()
        if not (yield from scaling.settle(_ROUNDS_TO_A_PROOF)):
            return {}
        return {option: 2 ** min(log, 0) for option, log in sorted(scaling.options_of(None))}
