"""What surrounds the rules without being part of them: page furniture, dividers and a scraper's labels."""

import re
from itertools import groupby

from rulebinder.clean.draft import Draft, Edit
from rulebinder.clean.shapes import looks_like_title

DIVIDER = re.compile(r"([-=_*~─━═])(?: ?\1){2,}+")
UNDERLINE_LEVELS = {"=": 1, "═": 1, "-": 2, "─": 2, "~": 3}
# A record's type and a field's name, run together as no writer would: "(Rule)Description: ".
LABEL = re.compile(r"\([A-Z][A-Za-z ]{1,20}\)[A-Z][A-Za-z]{1,20} ?: ?")


def drop_furniture(draft: Draft) -> None:
    """Removes what the reader marked, such as a web page's navigation."""
    for part, group in groupby(draft.lines, key=lambda line: line.furniture):
        if part:
            draft.drop("page-furniture", list(group), f"The page's {part}, not its rules.")


def drop_dividers(draft: Draft) -> None:
    previous = None
    for line in draft.lines:
        if line.kind != "row" and DIVIDER.fullmatch(line.text):
            level = UNDERLINE_LEVELS.get(line.text[0], 0)
            if not (previous and level and not line.after_gap and _is_underlined(previous.text, line.text)):
                draft.drop("divider", [line], "A line drawn with characters.")
            elif draft.drop("divider", [line], "The underline of a heading.") and not previous.kind:
                previous.level = level
        previous = line


def _is_underlined(text: str, underline: str) -> bool:
    return looks_like_title(text) and len(underline) <= 2 * len(text)


def drop_scraper_labels(draft: Draft) -> None:
    for line in draft.lines:
        if line.text[0] == "(" and (label := LABEL.match(line.text)):
            edit = Edit("", "A scraper's label for the field that it read.")
            if draft.allows("label", line.numbers, label[0].rstrip(), edit):
                line.text = line.text[label.end() :]
    draft.lines = [line for line in draft.lines if line.text]
