"""Whole and cut-off copies of a passage, before or after it.

Two rules may rightly share sentences, so repetition alone proves nothing. A copy gives itself away
by breaking off in mid-sentence, or by starting again with no heading of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebinder.clean.draft import Draft
from rulebinder.clean.passes.repeats import Repeat, RepeatFinder
from rulebinder.clean.shapes import (
    dangles,
    ends_sentence,
    fingerprint,
    is_closed,
    is_lone_marker,
    looks_like_title,
    marker_of,
    opens_sentence,
    starts_in_lower_case,
    trails_off,
)
from rulebinder.sources import Line

FEWEST_CHARACTERS = 40
MOST_LINES_BETWEEN = 12


def drop_copies(draft: Draft) -> None:
    """Leading copies are found by reading backwards. Of two equal copies, the first stays."""
    # A trailing copy that is plainly cut off goes first, or parts of its original would pass for leading copies of it.
    for leading, only_plain in ((False, True), (True, False), (False, False)):
        lines = draft.lines[::-1] if leading else draft.lines
        finder = RepeatFinder([fingerprint(line.text).rstrip("…").removesuffix("...") for line in lines])
        if not finder.has_repeats:
            return
        for repeat in finder.repeats():
            copy = Copy(lines, finder.prints, repeat, leading)
            sure = (copy.is_plainly_cut_off or None) if only_plain else copy.verdict()
            if sure is not None and _drop(draft, copy, sure):
                finder.forget(repeat)
        draft.sweep()


def _drop(draft: Draft, copy: "Copy", sure: bool) -> bool:
    numbers = [number for _, original in copy.pairs for number in copy.lines[original].numbers]
    place = f"line {numbers[0]}" if min(numbers) == max(numbers) else f"lines {min(numbers)} to {max(numbers)}"
    kind, what = ("cut-off-copy", "A cut-off copy") if copy.cuts else ("copy", "A copy")
    reason = f"{what} of {place}." if sure else f"It repeats {place}, which may be meant."
    if not draft.drop(kind, [copy.lines[index] for index, _ in copy.pairs], reason, sure):
        return False
    for index, original in copy.pairs:
        if index != copy.pairs[-1][0] or trails_off(copy.lines[index].text) or copy.stops_at_capital(index, original):
            draft.note_seam(copy.lines[index].text, copy.lines[original].text)
    return True


@dataclass
class Copy:
    """The evidence about one repeat. `lines` run backwards if the copy leads; `after` and `before` hide that."""

    lines: Sequence[Line]
    prints: Sequence[str]
    repeat: Repeat
    leading: bool

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The index of each line of the copy and of its original, in reading order."""
        return self.repeat.pairs[::-1] if self.leading else self.repeat.pairs

    def text(self, index: int, step: int = 0) -> str:
        """The text of the line `step` further on in reading order, or "" beyond the ends."""
        index += -step if self.leading else step
        return self.lines[index].text if 0 <= index < len(self.lines) else ""

    def starts_block(self, index: int) -> bool:
        text, previous = self.text(index), self.text(index, -1)
        if marker_of(text) or is_lone_marker(text) or opens_sentence(text) or not previous:
            return True
        if is_closed(previous):
            return not starts_in_lower_case(text)
        return not text[:1].islower() and not trails_off(previous)

    def resumes_at_block(self, position: int) -> bool:
        index, original = self.pairs[position]
        return not self.prints[index] or self.starts_block(original)

    def stops_at_capital(self, index: int, original: int) -> bool:
        return self.prints[original][len(self.prints[index]) :][:1].isupper()

    def breaks_off(self, position: int) -> bool:
        """Whether this line of the copy stops short in a sentence that its original finishes."""
        index, original = self.pairs[position]
        text = self.text(index)
        if (
            is_closed(text.rstrip("…").removesuffix("...") or ".")
            or is_lone_marker(text)
            or self.lines[index].kind == "row"
        ):
            return False
        is_last = position == len(self.pairs) - 1
        if not is_last and not self.resumes_at_block(position + 1):
            return False
        if self.prints[index] != self.prints[original]:
            return True
        skips = self.text(index, 1) != self.text(original, 1)
        return skips and not self.starts_block(original + (-1 if self.leading else 1))

    def is_torn(self, position: int) -> bool:
        """Whether it breaks off where no writer would: on a small word, inside a word or with an ellipsis."""
        index, original = self.pairs[position]
        text, whole = self.text(index), self.text(original)
        inside_word = whole.startswith(text) and whole[len(text) - 1 : len(text) + 1].isalpha() and whole != text
        is_phrase = text.count(" ") > 2
        return dangles(text) or text.endswith(("…", "...")) or (is_phrase and (trails_off(text) or inside_word))

    @cached_property
    def cuts(self) -> list[int]:
        cuts = [position for position in range(len(self.pairs)) if self.breaks_off(position)]
        following = self.text(self.pairs[-1][0], 1)
        if self.text(self.pairs[-1][0]).endswith(("…", "...")):
            return cuts
        goes_on = following and not (marker_of(following) or opens_sentence(following) or self.is_adjacent)
        # A last line that the next one continues is the start of a different sentence.
        last = len(self.pairs) - 1
        is_sole_evidence = last in cuts and not any(map(self.is_torn, cuts[:-1]))
        return [] if goes_on and is_sole_evidence and not self.interrupts_opening else cuts

    @cached_property
    def interrupts_opening(self) -> bool:
        """A leading copy can fall between the two halves of the first sentence."""
        index, original = self.pairs[0]
        near_top = len(self.lines) - index <= 3
        return self.leading and near_top and dangles(self.text(index, -1) or ".") and self.starts_block(original)

    @cached_property
    def is_adjacent(self) -> bool:
        last = next(self.prints[index] for index, _ in reversed(self.repeat.pairs) if self.prints[index])
        return self.prints[self.repeat.previous].startswith(last)

    @cached_property
    def between(self) -> list[int]:
        """The first lines that part the original from the copy."""
        stop = self.repeat.previous + 1
        return list(range(max(self.repeat.pairs[-1][1] + 1, stop - MOST_LINES_BETWEEN), stop))

    def is_heading(self, index: int) -> bool:
        return looks_like_title(self.text(index)) and self.starts_block(index)

    @cached_property
    def is_introduced(self) -> bool:
        """Whether a heading or lead-in makes the later passage a rule in its own right."""
        if self.is_adjacent:
            return False
        if self.leading:
            return any(self.is_heading(index) or self.text(index).endswith(":") for index in self.between)
        return self.is_heading(self.repeat.previous) or self.text(self.repeat.previous).endswith(":")

    @cached_property
    def whole_lines(self) -> int:
        """How many lines, headings aside, are repeated in full."""
        same = (original for index, original in self.pairs if self.prints[index] == self.prints[original])
        return sum(not looks_like_title(self.text(original)) and bool(self.prints[original]) for original in same)

    def covers(self, start: int, stop: int) -> float:
        """The share of the prose between two indexes that the copy repeats."""
        if stop - start > 3 * len(self.pairs):
            return 0
        originals = {original for _, original in self.pairs}
        prose = [
            i for i in range(start, stop) if i in originals or (not self.is_heading(i) and self.lines[i].kind != "row")
        ]
        return len(originals) / max(len(prose), 1)

    @cached_property
    def torn(self) -> list[int]:
        return list(filter(self.is_torn, self.cuts))

    @property
    def starts_cleanly(self) -> bool:
        return self.is_adjacent or any(map(self.starts_block, self.pairs[0]))

    @property
    def is_plainly_cut_off(self) -> bool:
        texts = {self.prints[self.pairs[position][0]] for position in self.torn} if len(self.pairs) > 1 else ()
        return len(texts) > 1 and self.starts_cleanly

    def verdict(self) -> bool | None:
        """True for a sure copy, False for a doubtful one, None for a repeat that is no cause for doubt."""
        if self.is_plainly_cut_off:
            return True
        if not self.starts_cleanly:
            return None
        torn = len(self.torn)
        if len(self.pairs) == 1:
            index = self.pairs[0][0]
            at_end = index == len(self.lines) - 1 and len(self.prints[index]) > 12 and self.starts_block(index)
            return True if torn and (self.interrupts_opening or at_end) else None
        return self.passage_verdict(torn)

    def passage_verdict(self, torn: int) -> bool | None:
        if len({self.prints[index] for index, _ in self.pairs}) < 2 or not (self.whole_lines or torn):
            return None
        if not (self.is_adjacent or self.interrupts_opening or self.starts_block(self.pairs[0][0])):
            return None
        is_solid = 2 * (self.whole_lines + torn) >= sum(not self.is_heading(o) for _, o in self.pairs)
        if torn:
            return not self.is_introduced or self.pairs[-1][0] == len(self.lines) - 1
        is_shorter = self.prints[self.pairs[-1][0]] != self.prints[self.pairs[-1][1]]
        if self.is_adjacent and (self.cuts or (self.leading and is_shorter)):
            return is_solid
        return None if self.leading or not is_solid else self.whole_copy_verdict()

    def whole_copy_verdict(self) -> bool | None:
        first, start = self.pairs[0]
        last = self.text(self.pairs[-1][0])
        if not self.is_adjacent and starts_in_lower_case(self.text(self.pairs[-1][0], 1)) and not ends_sentence(last):
            return None
        texts = [self.text(index) for index, _ in self.pairs]
        # A list may ask for the same short steps twice, but prose does not repeat itself.
        is_long = sum(map(len, texts)) >= FEWEST_CHARACTERS or any(is_closed(t) and not marker_of(t) for t in texts)
        stop = self.repeat.previous + 1
        if all(self.lines[index].kind == "row" for index, _ in self.pairs):
            return True if self.is_adjacent and "--" in self.text(first, 1) and self.covers(start, stop) else None
        if self.is_adjacent and self.covers(start, stop) >= 0.7:
            return is_long
        is_dense = self.covers(start, self.pairs[-1][1] + 1) >= 0.7
        starts_again = start == 0 and is_dense and (self.is_heading(0) or (bool(self.cuts) and not self.is_introduced))
        if self.is_introduced and not starts_again:
            return False if len(self.pairs) > 4 and self.covers(0, stop) >= 0.8 else None
        in_one_section = not any(self.is_heading(i) or self.text(i).endswith(":") for i in self.between)
        from_the_top = start == 0 or (start == 1 and self.is_heading(0))
        spans_sections = any(self.is_heading(original) for _, original in self.pairs[1:])
        if starts_again or (from_the_top and is_dense and spans_sections):
            return is_long
        if in_one_section and (from_the_top or self.covers(0, stop) >= 0.8):
            return is_long
        return False if len(self.pairs) > 2 else None
