"""Invented rulebooks, and the ways in which scrapers and PDF extractors damage a text.

A rulebook is a list of lines in which ⟦ and ⟧ mark the links.
"""

import re
import textwrap
from pathlib import Path

HEADER = "Hollow Oak Games Rulebook"
RULEBOOKS = {
    path.stem: path.read_text("utf-8").splitlines() for path in sorted(Path(__file__).parent.glob("rulebooks/*.txt"))
}


def unlinked(lines):
    return [re.sub("[⟦⟧]", "", line) for line in lines]


def as_text(lines):
    return "".join(f"{line}\n" for line in unlinked(lines))


def is_heading(line):
    return line[-1].isalpha() and not line.startswith("- ")


def glued(lines):
    """The space before each link is lost, and one appears between a link and its punctuation."""
    return [re.sub(r"⟧(?=[.,;:])", "⟧ ", line.replace(" ⟦", "⟦")) for line in lines]


def split_before_links(lines):
    return [part for line in lines for part in re.split(r" (?=⟦)", line)]


def split_around_links(lines):
    return [part.strip() for line in lines for part in re.split("[⟦⟧]", line) if part.strip()]


def cut_at_links(lines):
    return [line.partition("⟦")[0].strip() for line in lines]


def interleaved(lines):
    return [copy for line in lines for copy in [line] * (1 if line[0] == "|" else 2)]


def torn_bullets(lines):
    """Each list's bullets come first, then its texts."""
    torn, texts = [], []
    for line in [*lines, ""]:
        if line.startswith("• "):
            torn.append("•")
            texts.append(line[2:])
        else:
            torn += [*texts, line]
            texts = []
    return torn[:-1]


def with_contents(lines, leaders):
    headings = [line for line in lines[1:] if is_heading(line)]
    entries = [f"{heading} {'.' * 9} {page}" if leaders else heading for page, heading in enumerate(headings, 2)]
    return [lines[0], lines[0], "Table of Contents", *entries, *lines[1:]]


def wrapped(lines, width, gaps, hyphenate=False):
    result = []
    for line in unlinked(lines):
        if line[0] == "|":
            result.append(line)
            continue
        parts = textwrap.wrap(line, width)
        result += _hyphenated(parts, width) if hyphenate else parts
        result += [""] * gaps
    return result


def _hyphenated(parts, width):
    for index in range(len(parts) - 1):
        word = parts[index + 1].split()[0]
        room = min(width - len(parts[index]) - 2, len(word) - 3)
        if word.isalpha() and word[1:].islower() and room > 1 and parts[index][-1] != "-":
            parts[index : index + 2] = [f"{parts[index]} {word[:room]}-", parts[index + 1][room:]]
    return parts


def paginated(lines, length, footer, page_break):
    pages = [lines[start : start + length] for start in range(0, len(lines), length)]
    return [
        line
        for number, page in enumerate(pages, 1)
        for line in (page_break * (number > 1) + HEADER, *page, footer.format(number))
    ]
