"""A model whose solutions are those of another that a symmetry leaves as they are."""

from collections import Counter
from collections.abc import Iterator, Sequence

from .frontier import scarce_items
from .jobs import Deadline
from .model import Model
from .search import Engine


def tied_model(
    engine: Engine, chosen: Sequence[int], images: Sequence[int], deadline: Deadline
) -> Model:
    """Each option is tied to its images, so that they are chosen all together or not at all.

    An orbit of options becomes one option. If the orbit uses an item several times, which one
    option can't, it is split into layers, each with a link item of its own. One more option covers
    all those links, so a solution holds either that one, or every layer.
    """
    model, (alive, _, room) = engine.model, engine.survey(chosen)
    live = (model.rows_of(option) for option in deadline.paced(range(len(model))) if alive[option])
    scarce, bundles = scarce_items(live, model.required, room), []
    for orbit in deadline.paced(_orbits(images, alive)):
        uses = Counter(item for option in orbit for item in model.rows_of(option) if item in scarce)
        if all(times <= room[item] for item, times in uses.items()):
            layers = range(max(uses.values(), default=0))
            bundles.append([[item for item in uses if uses[item] > layer] for layer in layers])
    links = sum(len(bundle) for bundle in bundles if len(bundle) > 1)
    required = [item for item in range(model.required) if room[item]]
    optional = [item for item in range(model.required, len(room)) if item in scarce and room[item]]
    tied = Model([*map(room.__getitem__, required), *[1] * links], [room[i] for i in optional])
    number = {item: at for at, item in enumerate([*required, *[None] * links, *optional])}
    link = len(required)
    for bundle in deadline.paced(bundles):
        own = range(link, link := link + len(bundle)) if len(bundle) > 1 else range(0)
        for at, layer in enumerate(bundle):
            tied.add_option([*map(number.__getitem__, layer), *own[at : at + 1]])
        if own:
            tied.add_option(own)
    return tied


def _orbits(images: Sequence[int], alive: Sequence[int]) -> Iterator[list[int]]:
    for first in (option for option, is_alive in enumerate(alive) if is_alive):
        orbit = [first]
        while (image := images[orbit[-1]]) > first:
            orbit.append(image)
        if image == first:
            yield orbit
