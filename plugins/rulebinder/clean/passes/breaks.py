"""Decides, for each line break, whether it ends a paragraph or falls inside one."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from rulebinder.clean.english import NEVER_LAST, QUESTION_WORDS, VERB_STARTS
from rulebinder.clean.passes.wrapping import CLOSE_FIT, Wrapping
from rulebinder.clean.shapes import (
    BULLETS,
    RULE_NUMBER,
    SENTENCE_BREAK,
    dangles,
    ends_sentence,
    first_word,
    is_closed,
    is_lone_marker,
    is_title_case,
    last_word,
    looks_like_title,
    marker_of,
    opens_sentence,
    starts_in_lower_case,
    trails_off,
    without_number,
)
from rulebinder.sources import Line

STARTS_WITH_PUNCTUATION = re.compile(r"[,;:!?)\]”](?![-)(])|\.(?![\d.]| \.)|[’']s\b")
ENDS_IN_HYPHEN = re.compile(r"\w[-‐\u00ad]$")
LABEL = re.compile(r"(?:[^\s:.,]+ ){0,3}[^\s:.,]+: ")
LONGEST_LABEL = 40
LONGEST_PARAGRAPH = 12


class Verdict(NamedTuple):
    kind: str
    reason: str
    sure: bool = True


BROKEN = Verdict("broken-line", "The sentence goes on in the next line.")
PERHAPS_BROKEN = Verdict("broken-line", "The sentence may go on in the next line.", sure=False)
WRAPPED = Verdict("hard-wrap", "The line was wrapped at the margin.")
PERHAPS_WRAPPED = Verdict("hard-wrap", "The paragraph may go on in the next line.", sure=False)
BROKEN_OFF = Verdict("broken-line", "The sentence breaks off, and its end may be missing from the source.", False)
TORN_LABEL = Verdict("torn-bullet", "The item's label was torn from its text.")


class Breaks:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.markers = ["" if line.kind == "heading" else marker_of(line.text) for line in lines]
        self.closed = [is_closed(line.text) for line in lines]
        self.lower = [
            not marker and starts_in_lower_case(line.text) and not is_lone_marker(line.text)
            for line, marker in zip(lines, self.markers, strict=True)
        ]
        plain = [index for index in range(len(lines) - 1) if not self.closed[index] and self.is_plain_break(index)]
        self.plain = set(plain)
        self.wrapping = Wrapping(lines, plain)
        self.unmarked_items = set(self.find_unmarked_items())

    def find_unmarked_items(self) -> Iterator[int]:
        """Lines in lower case after a colon or a run of torn bullets. Each may be an item of its own."""
        for index in range(1, len(self.lines)):
            previous = self.lines[index - 1].text
            follows_bullets = index > 1 and is_lone_marker(previous) and is_lone_marker(self.lines[index - 2].text)
            if self.lower[index] and (follows_bullets or previous[-1] == ":"):
                yield from takewhile(
                    lambda at: self.lower[at] and not self.closed[at], range(index, len(self.lines) - 1)
                )

    def runs_on_in_list(self, index: int) -> bool:
        word = last_word(self.lines[index].text)
        return (word in NEVER_LAST and word not in ("and", "or")) or ENDS_IN_HYPHEN.search(word) is not None

    def is_plain_break(self, index: int) -> bool:
        """Whether the sentence goes on, whatever the layout."""
        upper, lower = self.lines[index], self.lines[index + 1]
        if self.are_set_apart(upper, lower) or self.markers[index + 1] or is_lone_marker(lower.text):
            return False
        if dangles(upper.text) or ENDS_IN_HYPHEN.search(upper.text[-2:]) or STARTS_WITH_PUNCTUATION.match(lower.text):
            return True
        return self.lower[index + 1] and upper.text.count(" ") > 2 and self.sentence_ends_after(index)

    @staticmethod
    def are_set_apart(upper: Line, lower: Line) -> bool:
        return upper.kind in ("heading", "row") or lower.kind in ("heading", "row", "item")

    def sentence_ends_after(self, index: int) -> bool:
        """Notes in lower case with no full stops are a list, not one sentence."""
        for at in range(index + 1, min(index + LONGEST_PARAGRAPH, len(self.lines))):
            text = self.lines[at].text
            if at > index + 1 and not (self.lower[at] or STARTS_WITH_PUNCTUATION.match(text)):
                return not (self.markers[at] or opens_sentence(text) or self.is_heading_shaped(at))
            if self.closed[at] or text[-1] == ";" or dangles(text) or SENTENCE_BREAK.search(text):
                return True
        return False

    def is_heading_shaped(self, index: int) -> bool:
        return looks_like_title(self.lines[index].text) and index + 1 < len(self.lines) and not self.lower[index + 1]

    def verdict(self, start: int, index: int) -> Verdict | None:
        """Why the line after `index` joins the paragraph that began at `start`, or None if it does not."""
        upper, lower = self.lines[index], self.lines[index + 1]
        if lower.continues and not (self.markers[index + 1] or (RULE_NUMBER.match(lower.text) and self.closed[index])):
            return WRAPPED
        if self.are_set_apart(upper, lower) or (start == index and is_lone_marker(upper.text)):
            return None
        if self.starts_item(start, index):
            return None
        if STARTS_WITH_PUNCTUATION.match(lower.text):
            return BROKEN if not self.closed[index] or lower.text[0] in ")]”" else None
        if self.hangs(start, index):
            return WRAPPED
        if self.is_torn_label(start, index):
            return TORN_LABEL
        if self.closed[index]:
            return self.after_sentence(start, index)
        if self.wrapping.is_full(index) and (verdict := self.at_margin(start, index)):
            return verdict
        if index in self.unmarked_items and not self.runs_on_in_list(index):
            return None
        if self.breaks_off(index):
            return BROKEN_OFF
        if index in self.plain:
            return BROKEN
        return self.before_lower_case(start, index) if self.lower[index + 1] else self.before_capital(start, index)

    def starts_afresh(self, index: int) -> bool:
        """Whether the line dangles and yet the next starts a sentence: "…draw from the", "When it…"."""
        upper, lower = self.lines[index].text, self.lines[index + 1].text
        if upper[-1] in ",(“" or not trails_off(upper) or looks_like_title(upper) or self.wrapping.is_full(index):
            return False
        lower = without_number(lower) if RULE_NUMBER.match(lower) else lower
        is_name = self.starts_with_name(lower) and last_word(upper) not in ("a", "an", "the")
        return opens_sentence(lower) and not is_name

    def breaks_off(self, index: int) -> bool:
        """Where a scraper lost the ends of sentences, joining what is left would invent a rule."""
        if self.lower[index + 1] or not trails_off(self.lines[index].text):
            return False
        if self.starts_afresh(index):
            return True
        lower = self.lines[index + 1].text
        may_be_link = self.starts_with_name(lower) and not RULE_NUMBER.match(lower)
        return not may_be_link and any(map(self.starts_afresh, self.wrapping.breaks_near(index)))

    def starts_item(self, start: int, index: int) -> bool:
        """A figure or dash that a wrap put at the start of a line is not a marker."""
        upper, text = self.lines[index].text, self.lines[index + 1].text
        marker = self.markers[index + 1] or (text if is_lone_marker(text) else "")
        number = RULE_NUMBER.match(text)
        if not (marker or number):
            return False
        if text[0] in BULLETS or self.closed[index] or upper[-1] == ";":
            return True
        if number:
            return not (trails_off(upper) or (upper.lower().endswith(("section", "rule")) and " " in upper[-9:])) or (
                upper.endswith((" and", " or", ",")) and RULE_NUMBER.match(self.lines[start].text) is not None
            )
        if self.has_fellow(marker, index + 1):
            return True
        if marker == text and marker[0].isdigit() and trails_off(upper):
            return False
        is_full = self.wrapping.is_full(index) and not looks_like_title(upper)
        return not (is_full or (trails_off(upper) and marker[-1] in ".)" and not looks_like_title(upper)))

    def has_fellow(self, marker: str, index: int) -> bool:
        """Whether a line nearby has the same bullet, or the count before or after."""
        count = marker.strip("().")
        fellows = {marker}
        if count.isalnum():
            steps = (-1, 1) if count.isdecimal() or len(count) == 1 else ()
            counts = (str(int(count) + step) if count.isdecimal() else chr(ord(count) + step) for step in steps)
            fellows = {marker.replace(count, other) for other in counts}
        near = range(max(index - LONGEST_PARAGRAPH, 0), min(index + LONGEST_PARAGRAPH, len(self.lines)))
        has_fellow = any((self.markers[at] or self.lines[at].text) in fellows for at in near if at != index)
        return has_fellow or not fellows

    def hangs(self, start: int, index: int) -> bool:
        """Whether the next line is indented under an item's or a numbered rule's first line."""
        first, lower = self.lines[start], self.lines[index + 1]
        if lower.indent <= first.indent + 1 or lower.after_gap or lower.page != first.page:
            return False
        return bool(self.markers[start] or RULE_NUMBER.match(first.text)) and not looks_like_title(first.text)

    def is_torn_label(self, start: int, index: int) -> bool:
        """An item that is only a name and a colon has lost its text."""
        if self.lines[index].text[-1] != ":" or index - start > 1:
            return False
        label = " ".join(line.text for line in self.lines[start : index + 1])
        bullets_before = [line.text in BULLETS for line in self.lines[max(start - 2, 0) : start]]
        is_item = self.markers[start] or bullets_before in ([True], [False, True])
        if not is_item or len(label) > LONGEST_LABEL or label.count(" ") > 4:
            return False
        return not self.is_heading_shaped(index + 1) or is_title_case(label)

    def after_sentence(self, start: int, index: int) -> Verdict | None:
        """Only the margin can show that a paragraph goes on after a full stop."""
        upper, lower = self.lines[index], self.lines[index + 1]
        is_parted = lower.after_gap and self.wrapping.gaps_part_paragraphs and lower.page == upper.page
        if self.lower[index + 1] and not is_parted:
            if self.wrapping.is_full(index):
                return WRAPPED
            is_alone = index + 2 >= len(self.lines) or not self.lower[index + 2]
            return BROKEN if upper.text[-1] == ":" and is_alone and ends_sentence(lower.text) else None
        if is_parted or not self.wrapping.is_full(index) or self.is_heading(index + 1):
            return None
        if abs(upper.indent - lower.indent) > 1 and (index > start or lower.indent > upper.indent):
            return None
        if upper.page != lower.page or LABEL.match(lower.text):
            return PERHAPS_WRAPPED
        if self.markers[start] and not self.list_goes_on(index + 1):
            return PERHAPS_WRAPPED
        if self.wrapping.is_full(index, CLOSE_FIT):
            return WRAPPED
        return WRAPPED if self.is_one_paragraph(start, index) else None

    def is_one_paragraph(self, start: int, index: int) -> bool:
        """Whether gaps part the paragraphs here, so that a nearly full line need not end one."""
        if not self.wrapping.gaps_part_paragraphs or self.wrapping.measure is len:
            return False
        following = self.lines[index + 2 : index + LONGEST_PARAGRAPH]
        return self.lines[start].after_gap and not self.markers[start] and any(line.after_gap for line in following)

    def list_goes_on(self, index: int) -> bool:
        """Whether the sentence that starts here is followed by another item, or by a gap."""
        for at in range(index, min(index + LONGEST_PARAGRAPH, len(self.lines) - 1)):
            if self.closed[at]:
                return ends_sentence(self.lines[at].text) and bool(self.markers[at + 1] or self.lines[at + 1].after_gap)
        return False

    def is_heading(self, index: int) -> bool:
        if not self.is_heading_shaped(index) or index in self.plain:
            return False
        return is_title_case(self.lines[index].text) or not self.wrapping.is_full(index)

    def at_margin(self, start: int, index: int) -> Verdict | None:
        """A full line with no full stop goes on, unless it is a long heading or an item with no full stop."""
        upper, lower = self.lines[index], self.lines[index + 1]
        if index in self.plain or self.lower[index + 1] or trails_off(upper.text):
            return WRAPPED
        if lower.after_gap and self.wrapping.gaps_part_paragraphs and lower.page == upper.page:
            return None
        if start == index and looks_like_title(upper.text) and is_title_case(upper.text):
            return None
        may_be_complete = self.markers[start] or (start == index and looks_like_title(upper.text))
        if may_be_complete and opens_sentence(lower.text):
            return None
        is_followed_by_heading = self.is_heading(index + 1) and not self.markers[index + 2]
        return None if is_followed_by_heading else WRAPPED

    def before_lower_case(self, start: int, index: int) -> Verdict | None:
        """A short line with no full stop may be a heading or a terse note, so joining it needs more evidence."""
        upper, lower = self.lines[index].text, self.lines[index + 1].text
        if not self.sentence_ends_after(index):
            return BROKEN if start < index and trails_off(upper) else PERHAPS_BROKEN if len(upper) > 40 else None
        stands_alone = start == index and looks_like_title(upper)
        is_plain = not stands_alone or self.wrapping.breaks_near(index) or first_word(lower) in VERB_STARTS
        return BROKEN if is_plain else PERHAPS_BROKEN

    def before_capital(self, start: int, index: int) -> Verdict | None:
        """The capital may start a new block or a link's text. Plain breaks nearby show that links broke lines."""
        upper, lower = self.lines[index].text, self.lines[index + 1].text
        if opens_sentence(lower) or upper[-1] == ";" or self.is_heading(index + 1):
            return None
        is_damaged = bool(self.wrapping.breaks_near(index))
        is_broken = is_damaged and not self.wrapping.is_wrapped(index)
        is_name, words = self.starts_with_name(lower), upper.count(" ") + 1
        if start == index and looks_like_title(upper):
            if first_word(upper) in QUESTION_WORDS:
                return None
            if trails_off(upper):
                return BROKEN if (words > 4) + is_broken + is_name > 1 else None
            if is_title_case(upper) or (words < 6 and not is_name):
                return None
        elif trails_off(upper):
            return BROKEN if is_damaged or is_name or not self.markers[start] else PERHAPS_BROKEN
        if is_broken:
            is_terse_item = self.markers[start] and start == index and not is_name
            return PERHAPS_BROKEN if is_terse_item and not self.list_goes_on(index + 1) else BROKEN
        if words < 8:
            return None
        # Either the name ends a clause, or the writer does use full stops and would not have left one out.
        if is_name and (first_word(lower)[-1] in ".,;" or SENTENCE_BREAK.search(upper)):
            return BROKEN
        return None if self.markers[start] else PERHAPS_BROKEN

    @staticmethod
    def starts_with_name(text: str) -> bool:
        """Two capitalised words, or one and then a comma or full stop, as a link's text would be."""
        first, second, *_ = [*text[:60].split(), ""]
        return first[0].isupper() and (second[:1].isupper() or first[-1] in ".,;" or not second)
