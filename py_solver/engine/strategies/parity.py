"""Looks for a set of items that needs an odd number of uses, where options give even ones."""

from ..jobs import Job
from ..outcome import Outcome, Proof, Question
from .scaling import can_scale

_STEPS_IN_A_SLICE = 40_000


def by_parity(question: Question) -> Job[Outcome | None]:
    """Gaussian elimination modulo 2, with the open required items as the unknowns.

    It keeps a basis of the sets of items that every option so far covers evenly: bit b of
    `marks[item]` says whether set b holds the item. If the next option covers some sets oddly, one
    of them is the pivot, which is added to the others and then dropped.
    """
    if not can_scale(question.engine.model):  # the same sizes suit both
        return None
    model, (alive, _, room) = question.engine.model, question.survey
    marks = [1 << item if left and item < model.required else 0 for item, left in enumerate(room)]
    steps = 0
    for option in (option for option, is_alive in enumerate(alive) if is_alive):
        odd = 0
        for item in (rows := model.rows_of(option)):
            odd ^= marks[item]
        steps += len(rows)
        if pivot := odd & -odd:
            marks = [mark ^ odd if mark & pivot else mark for mark in marks]
            steps += len(marks)
        if steps > _STEPS_IN_A_SLICE:
            steps = 0
            yield
    odd = 0
    for mark, left in zip(marks, room, strict=True):
        odd ^= mark * (left % 2)
    if not odd:
        return None
    return Outcome(True, proof=Proof("parity", [int(bool(mark & odd & -odd)) for mark in marks]))
