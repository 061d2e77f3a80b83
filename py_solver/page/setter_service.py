"""Answers the page's requests to make a puzzle, to add givens to one, and to mend one."""

from collections.abc import Generator

from ..core.puzzle import State
from ..engine.jobs import Deadline
from ..family import UnmendableError
from ..formats.json_form import position_to_json
from ..generation.givens import add_givens
from ..generators import generate
from ..mending import mend
from . import messages

SECONDS = 120


def generated(request: messages.GenerateRequest) -> Generator[messages.Generated, None, None]:
    recipe = request["generator"], request["size"], request["level"], request["seed"]
    for made in generate(*recipe, Deadline(SECONDS)):
        if isinstance(made, float):
            yield messages.Generated(progress=made, position=None)
        else:
            yield messages.Generated(progress=1, position=position_to_json(made.state))


def with_givens(
    state: State, deadline: Deadline
) -> Generator[messages.Generated | None, None, None]:
    finished = yield from add_givens(state, deadline)
    yield messages.Generated(progress=1, position=position_to_json(finished))


def mended(state: State, request: messages.MendRequest) -> Generator[messages.Mend, None, None]:
    try:
        yield from _mend(state, request)
    except UnmendableError as error:
        yield messages.Mend(progress=1, position=None, changed=[], obstacle=error.obstacle)


def _mend(state: State, request: messages.MendRequest) -> Generator[messages.Mend, None, None]:
    order = request["level"], request["seed"], request["pinned"]
    for made in mend(state, *order, Deadline(SECONDS)):
        if isinstance(made, float):
            yield messages.Mend(progress=made, position=None, changed=[])
        elif made:
            position, changed = position_to_json(made.state), [*map(list, made.changed)]
            yield messages.Mend(progress=1, position=position, changed=changed)
        else:
            yield messages.Mend(progress=1, position=None, changed=[])
