"""A second copy of the whole text whose lines break in other places, so that no line repeats."""

from itertools import accumulate

from rulebinder.clean.draft import Draft
from rulebinder.clean.shapes import fingerprint

FEWEST_CHARACTERS = 80
MOST_TITLE_LINES = 2


def drop_rewrapped_copy(draft: Draft) -> None:
    lines = draft.lines
    prints = [fingerprint(line.text) for line in lines]
    starts = [0, *accumulate(map(len, prints))]
    whole = "".join(prints)
    for first in range(min(MOST_TITLE_LINES + 1, len(lines))):
        middle = (starts[first] + len(whole)) // 2
        body = whole[starts[first] : middle]
        if len(body) >= FEWEST_CHARACTERS and middle in starts and body == whole[middle:]:
            second = starts.index(middle)
            if prints[first:second] == prints[second:] or body in (body + body)[1:-1]:
                return
            # The copy with fewer breaks has less to mend.
            copy = max(lines[second:], lines[first:second], key=len)
            draft.drop("copy", copy, "A copy of the whole text, with other line breaks.")
            return
