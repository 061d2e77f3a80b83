"""Rotas, in the ways that a user might write them for `exact_cover`."""

from collections import Counter
from itertools import product
from random import Random
from typing import NamedTuple

SHIFTS = MORNING, _, NIGHT = range(3)
FORMS = "optional", "ranges", "colours", "days off"


class Rota(NamedTuple):
    """Nobody works twice in a day, or on the morning after a night."""

    people: int
    days: int
    staff: int  # on each shift
    load: tuple[int, int]  # each person's fewest and most shifts

    def arguments(self, form="optional", seed=0):
        """An option for each person, day and shift. A seed other than 0 shuffles them."""
        people, days = range(self.people), range(self.days)
        options = {}
        for person, day, shift in product(people, days, SHIFTS):
            items = dict.fromkeys([("shift", day, shift), ("load", person), ("day", person, day)])
            if shift in (MORNING, NIGHT):
                items["rest", person, day + (shift == NIGHT)] = shift if form == "colours" else None
            options[person, day, shift] = items
        copies = {("shift", day, shift): self.staff for day, shift in product(days, SHIFTS)}
        copies |= {("load", person): self.load for person in people}
        optional = [*product(["rest"], people, range(self.days + 1))]
        if form == "days off":
            options |= {(*key, None): {("day", *key): None} for key in product(people, days)}
        else:
            optional += product(["day"], people, days)
        if form == "ranges":
            copies, optional = copies | dict.fromkeys(optional, (0, 1)), []
        if seed:
            options = _shuffled(options, dice := Random(seed))
            options = {name: _shuffled(items, dice) for name, items in options.items()}
            copies = _shuffled(copies, dice)
        return {"options": options, "optional": optional, "copies": copies}

    def is_kept_by(self, solution):
        worked = {name for name in solution if name[2] is not None}
        staff = Counter((day, shift) for _, day, shift in worked)
        loads = Counter(person for person, _, _ in worked)
        return (
            staff == dict.fromkeys(product(range(self.days), SHIFTS), self.staff)
            and all(self.load[0] <= loads[each] <= self.load[1] for each in range(self.people))
            and len({name[:2] for name in worked}) == len(worked)
            and not any((p, day + 1, MORNING) in worked for p, day, s in worked if s == NIGHT)
        )


def _shuffled(mapping, dice):
    return dict(dice.sample([*mapping.items()], len(mapping)))


ROTAS = Rota(8, 7, 2, (5, 6)), Rota(10, 14, 2, (8, 9)), Rota(13, 21, 3, (14, 15))
# Too few shifts are offered, one too many is asked for, and each day lacks a person.
IMPOSSIBLE = Rota(11, 15, 3, (12, 12)), Rota(11, 20, 2, (11, 13)), Rota(8, 7, 3, (0, 9))
