"""Local search, for models with so many solutions that one can be reached by mending faults."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

from ..jobs import Job
from ..machine import Machine, fast_machine
from ..outcome import Outcome, Question
from ..pool import Pool
from ..programs import array_lengths
from ..search import SLICE, Engine

LOCAL_MACHINES = Pool(partial(fast_machine, "local search"))
_PATIENCE = 16  # slices without coming closer to a solution
_BRIEF_WORK = 512  # for each entry of the model; a rota takes about 70


def by_local_search(question: Question, work: int = SLICE) -> Job[Outcome | None]:
    """It proves nothing, and drops out once it stops coming closer.

    It is for models with copies, where backtracking sees only late that a total is out of reach.
    """
    if not (engine := question.engine).has_copies:
        return None
    with LOCAL_MACHINES.lent(engine, partial(_load, engine)) as machine:
        machine.write("alive", question.survey.alive)
        machine.write("room", question.survey.room)
        machine.call("start")
        idle = 0
        while idle < _PATIENCE:
            machine["work"], fewest = work, machine["fewest_faulty"]
            machine.call("run")
            if not machine["faulty_count"]:
                held = machine.read("held", len(engine.model))
                # Fillers come first, so that the next solutions keep totals that are known to work.
                return Outcome(True, [at for at in reversed(range(len(held))) if held[at]])
            idle = 0 if machine["fewest_faulty"] < fewest else idle + 1
            yield
    return None


def brief_local_search(question: Question) -> Outcome | None:
    """One short slice of it."""
    work = min(SLICE, _BRIEF_WORK * len(question.engine.model.entries))
    with closing(by_local_search(question, work)) as job:
        try:
            next(job)
        except StopIteration as stop:
            outcome: Outcome | None = stop.value
            return outcome
    return None


def _load(engine: Engine, machine: Machine) -> None:
    model = engine.model
    sizes = SimpleNamespace(options=len(model), items=len(model.copies), rows=len(model.owner))
    for name, size in vars(sizes).items():
        machine[name] = size
    machine["required"] = model.required
    for name in ("owner", "starts", "entries"):
        machine.write(name, getattr(model, name))
    for name, values in zip(("column_starts", "column_options"), engine.columns, strict=True):
        machine.write(name, values)
    machine.reserve_all(array_lengths("local search", sizes))
