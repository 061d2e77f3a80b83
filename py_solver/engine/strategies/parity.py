"""Looks for a colouring under which odd would have to equal even, as with stripes and L pieces."""

from ..jobs import Job
from ..outcome import Outcome, Proof, Question

_STEPS_IN_A_SLICE = 40_000


def by_parity(question: Question) -> Job[Outcome | None]:
    """Gaussian elimination modulo 2, with the open required items as the unknowns.

    Each bit stands for a colouring that all the options so far cover evenly. `marks` says which of
    them mark an item. An option that covers some of them oddly costs one, and mends the others.
    """
    model, (alive, _, room) = question.engine.model, question.survey
    marks = [1 << item if left and item < model.required else 0 for item, left in enumerate(room)]
    steps = 0
    for option in (option for option, is_alive in enumerate(alive) if is_alive):
        odd = 0
        for item in (rows := model.rows_of(option)):
            odd ^= marks[item]
        steps += len(rows)
        if lost := odd & -odd:
            marks = [mark ^ odd if mark & lost else mark for mark in marks]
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
