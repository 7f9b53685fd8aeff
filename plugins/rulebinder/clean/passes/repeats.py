"""Finds runs of lines that repeat, or start, earlier lines in the same order. The work per line is bounded."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

LOOK_AHEAD = 8
LONGEST_SKIP = 40
MOST_COMPLETIONS = 4


class Repeat(NamedTuple):
    pairs: list[tuple[int, int]]
    """The index of each repeating line, and of the line that it repeats."""
    previous: int
    """The last line before the run that is not itself part of a dropped copy."""


class RepeatFinder:
    def __init__(self, prints: list[str]) -> None:
        self.prints = prints
        self.places: dict[str, list[int]] = defaultdict(list)
        """Where each text stands among the lines already passed."""
        self.ordered = sorted(set(prints))
        self.completions = {
            text: [other for other in self.ordered[rank : rank + MOST_COMPLETIONS] if other.startswith(text)]
            for rank, text in enumerate(self.ordered[:-1])
            if text and self.ordered[rank + 1].startswith(text)
        }
        self.has_repeats = bool(self.completions) or len(self.ordered) < len(prints)
        self.forgotten = -1

    def forget(self, repeat: Repeat) -> None:
        """The run was dropped, so a third copy will stand next to the first."""
        self.forgotten = repeat.pairs[0][0]

    def repeats(self) -> Iterator[Repeat]:
        index, previous = 0, -1
        while index < len(self.prints):
            runs = [self.follow(index, start, previous) for start in self.starts(index)]
            pairs = max(runs, key=len, default=[])
            if pairs:
                yield Repeat(pairs, previous)
            stop = index + max(len(pairs), 1)
            if self.forgotten != index:
                for passed in range(index, stop):
                    self.places[self.prints[passed]].append(passed)
                previous = stop - 1
            index = stop

    def originals(self, index: int) -> Iterator[list[int]]:
        text = self.prints[index]
        return (self.places[whole] for whole in self.completions.get(text) or (text,) if self.places.get(whole))

    def starts(self, index: int) -> list[int]:
        """The latest and the earliest lines that this one could repeat."""
        if not self.prints[index]:
            return []
        return sorted({at for places in self.originals(index) for at in (places[0], places[-1])}, reverse=True)

    def follow(self, index: int, original: int, limit: int) -> list[tuple[int, int]]:
        pairs = [(index, original)]
        for following in range(index + 1, len(self.prints)):
            if (found := self.next_original(following, pairs[-1][1], limit)) is None:
                break
            pairs.append((following, found))
        return pairs

    def next_original(self, index: int, after: int, limit: int) -> int | None:
        text = self.prints[index]
        if not text:
            # A bare bullet could be the start of any item, or of none.
            return after
        for near in range(after + 1, min(after + LOOK_AHEAD, limit) + 1):
            if self.prints[near].startswith(text):
                return near
        later = (places[at] for places in self.originals(index) if (at := bisect_right(places, after)) < len(places))
        return min((at for at in later if at - after <= LONGEST_SKIP), default=None)
