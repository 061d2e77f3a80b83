"""Fills some items in a fixed order, and looks each one's options up by the colours before it.

It looks nowhere ahead, so it visits more nodes than the main search, but each costs very little.
`Model.sweep` says which models it suits.
"""

from typing import Annotated

from .primitives import Ints, Words

NO_OPTION = 0  # links hold an option's number plus one


class Kernel:
    options: int
    rows: int
    owner: Ints
    starts: Ints
    entries: Ints

    alive: Ints
    room: Ints
    levels: int
    level_of: Ints  # by item: the level that fills it, or that first colours it
    reads: Ints  # for each level, two items that earlier levels colour; item 0 stands for none

    level: int  # -1 when the search is over, and `levels` at a solution
    work: int
    counting: int  # whether to go on past a solution
    count: int
    passed: int  # this and the next are the answer of `locate`
    ahead: int
    asked_level: int
    colour: Annotated[Ints, lambda n: n.items]
    path: Annotated[Ints, lambda n: n.levels]  # links
    wanted: Annotated[Words, lambda n: n.levels]  # the key that the level's options must have
    keys: Annotated[Words, lambda n: n.options + 1]
    following: Annotated[Ints, lambda n: n.options + 1]  # the next link in the same bucket
    draws_on: Annotated[Ints, lambda n: n.options + 1]
    mask: int  # one less than the number of buckets
    buckets: Annotated[Ints, lambda n: n.buckets]

    def start(self) -> None:
        for bucket in range(self.mask + 1):
            self.buckets[bucket] = NO_OPTION
        for option in range(self.options):
            if self.alive[option]:
                self._paint(option)
                key = self._key(self.level_of[self.entries[self.starts[option]]])
                bucket = self._bucket(key)
                self.keys[option + 1] = key
                self.draws_on[option + 1] = self.entries[self.starts[option] + 1]
                self.following[option + 1] = self.buckets[bucket]
                self.buckets[bucket] = option + 1
        self.level = 0
        self.count = 0
        link = self._open(0)
        self.path[0] = link

    def run(self) -> None:
        level = self.level
        link = self.path[max(level, 0)]
        work = self.work
        end = self.levels + self.counting
        while work > 0 and level >= 0 and level < end:
            work -= 32
            key = self.wanted[level]
            while link and (not self.room[self.draws_on[link]] or self.keys[link] != key):
                link = self.following[link]
            if link:
                self.path[level] = link
                self.room[self.draws_on[link]] -= 1
                self._paint(link - 1)
                level += 1
                link = self._open(level)
            else:
                self.count += 1 if level == self.levels else 0
                level -= 1
                if level >= 0:
                    self.room[self.draws_on[self.path[level]]] += 1
                    link = self.following[self.path[level]]
        self.level = level
        if level >= 0:
            self.path[level] = link

    def locate(self) -> None:
        """Count the options of `asked_level` that come before the one in use, and the rest."""
        key = self.wanted[self.asked_level]
        link = self.buckets[self._bucket(key)]
        self.ahead = 0
        while link:
            if link == self.path[self.asked_level]:
                self.passed = self.ahead
                self.ahead = 0
            self.ahead += 1 if self.keys[link] == key else 0
            link = self.following[link]

    def _open(self, level: int) -> int:
        key = self._key(level)
        self.wanted[level] = key
        return self.buckets[self._bucket(key)]

    def _paint(self, option: int) -> None:
        for entry in range(self.starts[option] + 2, self.starts[option + 1]):
            self.colour[self.owner[self.entries[entry]]] = self.entries[entry]

    def _key(self, level: int) -> int:
        first = self.colour[self.reads[2 * level]]
        return (level * self.rows + first) * self.rows + self.colour[self.reads[2 * level + 1]]

    def _bucket(self, key: int) -> int:
        return ((key ^ key >> 31) & 0x7FFFFFFF) * 2654435761 >> 24 & self.mask
