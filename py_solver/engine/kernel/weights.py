"""Iterative scaling: weighs the live options so that those of each item add up to its room.

Each item has a factor, and an option's weight is the product of its items' factors. Factors are
held as logarithms to base 2, in whole numbers, so every machine works out the same weights.
"""

from typing import Annotated

from .primitives import Ints, Words

BIT = 1 << 16  # the logarithm of 2
ONE = 1 << 32  # a weight of 1
HEAVIEST = 8 * BIT
LOG_OF_E = 94548
FARTHEST = 1 << 26  # no item's logarithm goes beyond this, either way
NO_LOG = 1 << 50  # beyond any sum of logarithms
SAMPLED = 4096  # options, in `measure_conflicts`


class Weights:
    items: int
    required: int
    starts: Ints
    entries: Ints
    powers: Words  # 1,024 steps down from the heaviest weight to half of it

    # The position. The latest options to die follow the live ones: a higher count restores them.
    live: Annotated[Ints, lambda n: n.options]
    live_count: int
    alive: Ints  # by option at the start, and later by place in `live`
    room: Ints
    logs: Ints
    speeds: Ints  # how far the last round moved each logarithm

    # The request.
    option: int
    item: int
    rounds: int
    step: int  # this and the next are in 256ths
    momentum: int

    # The answer.
    refuted: int
    entropy: int  # grows with the logarithm of the number of solutions
    heaviest: int
    surest: int  # the item with room for one whose weight lies on the fewest options, or -1
    listed: int  # the pairs in `pairs`
    pairs: Annotated[Ints, lambda n: 2 * n.options]  # an option, and then its logarithm
    conflicts: int
    shared: int

    dead: Annotated[Ints, lambda n: n.options]
    sums: Annotated[Words, lambda n: n.items + 1]
    left: Annotated[Ints, lambda n: n.items]
    led: Annotated[Ints, lambda n: n.items]  # the live options that begin with the item
    tops: Annotated[Words, lambda n: n.items]  # NO_LOG, plus the greatest logarithm among those

    def start(self) -> None:
        """List the live options that hold a required item. `live_count` comes in as all options."""
        count = 0
        for option in range(self.live_count):
            is_needed = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                is_needed |= 1 if self.entries[entry] < self.required else 0
            self.live[count] = option
            count += self.alive[option] & is_needed
        self.live_count = count

    def choose(self) -> None:
        for entry in range(self.starts[self.option], self.starts[self.option + 1]):
            self.room[self.entries[entry]] -= 1
        self.ban()

    def ban(self) -> None:
        for at in range(self.live_count):
            option = self.live[at]
            fits = 0 if option == self.option else 1
            for entry in range(self.starts[option], self.starts[option + 1]):
                fits = min(fits, self.room[self.entries[entry]])
            self.alive[at] = fits
        self.drop_dead()

    def drop_dead(self) -> None:
        kept = 0
        for at in range(self.live_count):
            self.dead[at - kept] = self.live[at]
            self.live[kept] = self.live[at]
            kept += self.alive[at]
        for at in range(kept, self.live_count):
            self.live[at] = self.dead[at - kept]
        self.live_count = kept

    def weigh(self) -> None:
        for _ in range(self.rounds):
            for item in range(self.items):
                self.sums[item] = 0
            for at in range(self.live_count):
                option = self.live[at]
                weight = self._weight(self._log_of(option))
                for entry in range(self.starts[option], self.starts[option + 1]):
                    self.sums[self.entries[entry]] += weight
            for item in range(self.items):
                if self.room[item]:
                    self._adjust(item)
        self._appraise()

    def _adjust(self, item: int) -> None:
        wanted = self.room[item] * ONE
        pull = wanted * 1024 // (wanted + self.sums[item] >> 7) - BIT  # from -BIT to BIT
        push = self.speeds[item] * self.momentum + pull * self.step
        log = self.logs[item] + (push + NO_LOG + 128 >> 8) - (NO_LOG >> 8)
        log = min(max(log, -FARTHEST), FARTHEST if item < self.required else 0)
        self.speeds[item] = log - self.logs[item]
        self.logs[item] = log

    def _appraise(self) -> None:
        for item in range(self.items):
            self.sums[item] = 0
            self.left[item] = 0
            self.led[item] = 0
            self.tops[item] = 0
        total = 0
        most = 0
        for at in range(self.live_count):
            option = self.live[at]
            log = self._log_of(option)
            weight = self._weight(log) >> 16
            total += weight
            for entry in range(self.starts[option], self.starts[option + 1]):
                self.sums[self.entries[entry]] += weight * weight >> 8
                self.left[self.entries[entry]] += 1
            first = self.entries[self.starts[option]]
            self.led[first] += 1
            self.tops[first] = max(self.tops[first], NO_LOG + log)
            if NO_LOG + log > most:
                most = NO_LOG + log
                self.heaviest = option
        self._judge(total * LOG_OF_E >> 16)

    def _judge(self, total: int) -> None:
        """Refute the position if the items ask for more than any choice of options can give.

        The logarithms of a solution's options add up to at least `asked`, because those of
        optional items are never above 0. They also add up to at most `given`. Both are exact.
        """
        asked = 0
        given = 0
        self.refuted = 0
        self.surest = -1
        for item in range(self.items):
            room = self.room[item]
            asked += room * self.logs[item]
            if self.led[item]:
                top = self.tops[item] - NO_LOG
                if item >= self.required or self.led[item] < self.left[item]:
                    top = max(top, 0)  # fewer than `room` of these may be chosen
                given += room * top
            if item < self.required and self.left[item] < room:
                self.refuted = 1
            is_single = 1 if item < self.required and room == 1 else 0
            if is_single and (self.surest < 0 or self.sums[item] >= self.sums[self.surest]):
                self.surest = item
        self.refuted |= 1 if asked > given else 0
        self.entropy = total - asked

    def list_options(self) -> None:
        """List the live options of `item`, or all of them if that is negative."""
        count = 0
        for at in range(self.live_count):
            option = self.live[at]
            if self.item < 0 or self._holds(option, self.item):
                log = self._log_of(option)
                self.pairs[2 * count] = option
                self.pairs[2 * count + 1] = min(max(log, -FARTHEST), FARTHEST)
                count += 1
        self.listed = count

    def measure_conflicts(self) -> None:
        """Lay a sample of all options against up to 64 of those that begin with `item`.

        Count the pairs that conflict, and the items that they share.
        """
        for item in range(self.items):
            self.sums[item] = 0
        seen = 0
        stride = self.led[self.item] // 64 + 1
        for at in range(self.live_count):
            option = self.live[at]
            if self.entries[self.starts[option]] == self.item:
                for entry in range(self.starts[option] + 1, self.starts[option + 1]):
                    self.sums[self.entries[entry]] |= 0 if seen % stride else 1 << seen // stride
                seen += 1
        self.conflicts = 1
        self.shared = 1
        stride = self.live_count // SAMPLED + 1
        for at in range(self.live_count // stride):
            option = self.live[at * stride]
            touched = 0
            for entry in range(self.starts[option], self.starts[option + 1]):
                touched |= self.sums[self.entries[entry]]
                self.shared += self.sums[self.entries[entry]].bit_count()
            self.conflicts += touched.bit_count()

    def _holds(self, option: int, item: int) -> int:
        holds = 0
        for entry in range(self.starts[option], self.starts[option + 1]):
            holds |= 1 if self.entries[entry] == item else 0
        return holds

    def _log_of(self, option: int) -> int:
        log = 0
        for entry in range(self.starts[option], self.starts[option + 1]):
            log += self.logs[self.entries[entry]]
        return log

    def _weight(self, log: int) -> int:
        below = max(HEAVIEST - log, 0)
        return self.powers[below >> 6 & 1023] >> min(below >> 16, 63)
