"""A search that learns from each conflict, as a SAT solver does. It knows no colours.

A *fact* says that an option is in the solution (2 * option) or out of it (2 * option + 1).
A *nogood* is a set of facts that can't all hold. Each conflict gives one, and the search jumps back
to the level where that nogood first forces a fact, past the choices that had no part in it.
"""

from typing import Annotated

from .primitives import Ints, Words

OUT = 1
SEARCHING = 0
SOLVED = 1
REFUTED = 2
HEAD = 3  # a nogood's length, then the next watcher of each of its first two facts; then its facts
CAPACITY = 1 << 18  # when the nogoods fill this, they are all forgotten
CONFLICTS_TO_RESTART = 512
FIRST_BUMP = 1 << 10


class Kernel:
    options: int
    items: int
    required: int
    starts: Ints
    entries: Ints
    column_starts: Ints
    column_options: Ints
    alive: Ints
    # A fact's way is its last bit. For 2 * item + way: how many more options may go that way.
    spare: Ints
    work: int
    status: int

    holds: Annotated[Ints, lambda n: 2 * n.options]
    trail: Annotated[Ints, lambda n: n.options]  # the facts that hold, oldest first
    known: int  # the length of the trail
    followed: int  # the facts whose consequences have been drawn
    level: int
    level_of: Annotated[Ints, lambda n: n.options]
    place: Annotated[Ints, lambda n: n.options]  # on the trail
    cause: Annotated[Ints, lambda n: n.options]  # an item, or `items` plus a nogood's address
    has_conflict: int
    denied: int  # a fact that is forced, though its opposite holds
    denied_cause: int

    nogoods: Annotated[Ints, lambda n: CAPACITY + HEAD + n.options]
    end: int
    watchers: Annotated[Ints, lambda n: 2 * n.options]  # fact -> 2 * address + slot, or 0
    conflicts: int
    seen_in: Annotated[Words, lambda n: n.options]  # the last conflict that the option had part in
    unexplained: int  # facts of this level that are seen, and not yet traced to their causes
    blame: Annotated[Words, lambda n: n.items]  # its part in recent conflicts
    bump: int
    last_in: Annotated[Words, lambda n: n.options]  # the conflict after which it was last chosen

    def start(self) -> None:
        self.status = SEARCHING
        self.known = 0
        self.followed = 0
        self.level = 0
        self.has_conflict = 0
        self.conflicts = 0
        self.bump = FIRST_BUMP
        self._forget()
        for option in range(self.options):
            if not self.alive[option]:
                self._force(2 * option + OUT, 0)
        for at in range(2 * self.items):
            if self.spare[at] < 0:
                self.status = REFUTED
            elif not self.spare[at]:
                self._close(at >> 1, at & 1)

    def run(self) -> None:
        while self.work > 0 and self.status == SEARCHING:
            if self.has_conflict and not self.level:
                self.status = REFUTED
            elif self.has_conflict:
                self._learn()
            elif self.followed < self.known:
                self._follow(self.trail[self.followed])
            else:
                self._decide()

    def _force(self, fact: int, cause: int) -> None:
        if self.holds[fact ^ 1]:
            self.has_conflict = 1
            self.denied = fact
            self.denied_cause = cause
        elif not self.holds[fact]:
            self.holds[fact] = 1
            self.level_of[fact >> 1] = self.level
            self.place[fact >> 1] = self.known
            self.cause[fact >> 1] = cause
            self.trail[self.known] = fact
            self.known += 1

    def _follow(self, fact: int) -> None:
        self.followed += 1
        for entry in range(self.starts[fact >> 1], self.starts[(fact >> 1) + 1]):
            item = self.entries[entry]
            self.work -= 16
            self.spare[2 * item + (fact & 1)] -= 1
            if not self.spare[2 * item + (fact & 1)]:
                self._close(item, fact & 1)
        self._wake_watchers(fact)

    def _close(self, item: int, way: int) -> None:
        """No more of the item's options may go this way, so the rest go the other."""
        for at in range(self.column_starts[item], self.column_starts[item + 1]):
            option = self.column_options[at]
            self.work -= 8
            if not self.holds[2 * option + way] or self.place[option] >= self.followed:
                self._force(2 * option + way ^ 1, item)

    def _wake_watchers(self, fact: int) -> None:
        """Each nogood that watches the fact finds another that does not hold, or forces one."""
        nogoods = self.nogoods
        watcher = self.watchers[fact]
        self.watchers[fact] = 0
        while watcher:
            address = watcher >> 1
            slot = watcher & 1
            watcher = nogoods[address + 1 + slot]
            first = address + HEAD
            other = nogoods[first + (slot ^ 1)]
            at = first + 2
            if not self.holds[other ^ 1]:
                end = first + nogoods[address]
                while at < end and self.holds[nogoods[at]]:
                    at += 1
                if at < end:
                    self._swap(first + slot, at)
                else:
                    self._force(other ^ 1, self.items + address)
            self.work -= 32 + 4 * (at - first)
            self._watch(address, slot)

    def _watch(self, address: int, slot: int) -> None:
        fact = self.nogoods[address + HEAD + slot]
        self.nogoods[address + 1 + slot] = self.watchers[fact]
        self.watchers[fact] = 2 * address + slot

    def _swap(self, one: int, other: int) -> None:
        fact = self.nogoods[one]
        self.nogoods[one] = self.nogoods[other]
        self.nogoods[other] = fact

    def _decide(self) -> None:
        """Take the open item with the most blame for each branch, and its option last chosen."""
        best = 0
        best_blame = 0
        best_branches = 1
        for item in range(self.required):
            if self.spare[2 * item]:
                branches = self.spare[2 * item + OUT] + 1
                if (self.blame[item] + 1) * best_branches > best_blame * branches:
                    best = item
                    best_blame = self.blame[item] + 1
                    best_branches = branches
        self.work -= 4 * self.required
        if not best_blame:
            self.status = SOLVED
            return
        choice = -1
        for at in range(self.column_starts[best], self.column_starts[best + 1]):
            option = self.column_options[at]
            is_decided = self.holds[2 * option] | self.holds[2 * option + OUT]
            if not is_decided and (choice < 0 or self.last_in[option] > self.last_in[choice]):
                choice = option
        self.level += 1
        self._force(2 * choice, 0)

    def _learn(self) -> None:
        """Replace this level's facts by their causes, newest first, until only one is left."""
        nogoods = self.nogoods
        address = self.end
        first = address + HEAD
        self.end = first + 1
        self.conflicts += 1
        self.has_conflict = 0
        self.unexplained = 0
        self._see(self.denied ^ 1)
        self._see_causes(self.denied, self.denied_cause, self.followed)
        at = self.known
        while self.unexplained:
            at -= 1
            fact = self.trail[at]
            if self.seen_in[fact >> 1] == self.conflicts:
                nogoods[first] = fact
                self.unexplained -= 1
                if self.unexplained:
                    self._see_causes(fact, self.cause[fact >> 1], at)
        nogoods[address] = self.end - first
        level = 0
        for at in range(first + 1, self.end):
            if self.level_of[nogoods[at] >> 1] > level:
                level = self.level_of[nogoods[at] >> 1]
                self._swap(first + 1, at)
        self._back_to(level)
        self._force(nogoods[first] ^ 1, self.items + address)
        if level:
            self._watch(address, 0)
            self._watch(address, 1)
        if self.end > CAPACITY or not self.conflicts % CONFLICTS_TO_RESTART:
            self._back_to(0)
        if self.end > CAPACITY:
            self._forget()
        self._age_blame()

    def _see_causes(self, fact: int, cause: int, before: int) -> None:
        if cause < self.items:
            self.blame[cause] += self.bump
            for at in range(self.column_starts[cause], self.column_starts[cause + 1]):
                option = self.column_options[at]
                other = 2 * option + (fact & 1) ^ 1
                self.work -= 8
                if self.holds[other] and self.place[option] < before:
                    self._see(other)
        else:
            address = cause - self.items
            self.work -= 8 * self.nogoods[address]
            for at in range(address + HEAD, address + HEAD + self.nogoods[address]):
                self._see(self.nogoods[at])

    def _see(self, fact: int) -> None:
        option = fact >> 1
        if self.level_of[option] and self.seen_in[option] != self.conflicts:
            self.seen_in[option] = self.conflicts
            if self.level_of[option] == self.level:
                self.unexplained += 1
            else:
                self.nogoods[self.end] = fact
                self.end += 1

    def _back_to(self, level: int) -> None:
        while self.known and self.level_of[self.trail[self.known - 1] >> 1] > level:
            self.known -= 1
            fact = self.trail[self.known]
            self.holds[fact] = 0
            if not fact & OUT:
                self.last_in[fact >> 1] = self.conflicts
            if self.known < self.followed:
                self.followed = self.known
                for entry in range(self.starts[fact >> 1], self.starts[(fact >> 1) + 1]):
                    self.spare[2 * self.entries[entry] + (fact & 1)] += 1
        self.level = level

    def _age_blame(self) -> None:
        self.bump += self.bump >> 5
        if self.bump > FIRST_BUMP << 10:
            self.bump >>= 10
            for item in range(self.items):
                self.blame[item] >>= 10

    def _forget(self) -> None:
        self.end = 1
        for fact in range(2 * self.options):
            self.watchers[fact] = 0
