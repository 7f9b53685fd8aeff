"""Groups a source's blocks into sections and rules, and reads the source's own numbers."""

import re
from collections.abc import Sequence
from itertools import groupby

from rulebinder.book.model import Rule, Section, Source
from rulebinder.clean import Block

DOTTED = r"\d{1,4}(?:\.(?:\d{1,3}[a-z]?|[A-Za-z]))+"
HEADING_NUMBER = re.compile(rf"({DOTTED}|\d{{1,3}})[.):]?\s+(?=\S)")
# A capital must follow, so that "2.5 inches is ..." keeps its measurement.
RULE_NUMBER = re.compile(rf"""({DOTTED})[.):]?\s+(?=["“‘(]?[A-ZÀ-Þ])""")


def document_title(blocks: Sequence[Block]) -> str:
    """A first heading that has no text of its own and outranks the others names the document."""
    headings = [block for block in blocks if block.kind == "heading"]
    if len(blocks) < 3 or headings[:2] != list(blocks[:2]) or HEADING_NUMBER.match(blocks[0].text):
        return ""
    first = headings[0]
    return first.text if not first.level or all(other.level > first.level for other in headings[1:]) else ""


def outline(source: Source) -> list[Section]:
    blocks = source.cleaned.blocks
    if document_title(blocks):
        blocks = blocks[1:]
    # One heading that starts with a number is more likely "2 Player Game" than a numbered section.
    numbered = sum(block.kind == "heading" and bool(HEADING_NUMBER.match(block.text)) for block in blocks) > 1
    sections: list[Section] = []
    if blocks and blocks[0].kind != "heading":
        sections.append(Section(title=source.title, source=source.file, lines=blocks[0].lines[:1], level=0))
    for kind, run in groupby(blocks, key=lambda block: block.kind):
        if kind == "heading":
            sections += (_section(block, source.file, numbered) for block in run)
        elif kind == "row":
            sections[-1].rules += _tables(list(run), source.file)
        else:
            sections[-1].rules += (_rule(block, source.file) for block in run)
    _settle_levels(sections)
    return sections


def _section(block: Block, file: str, numbered: bool) -> Section:
    section = Section(title=block.text, source=file, lines=block.lines, level=block.level)
    if (found := HEADING_NUMBER.match(block.text)) and (numbered or "." in found[1]):
        section.number, section.own_number, section.title = found[1], True, block.text[found.end() :]
    return section


def _settle_levels(sections: list[Section]) -> None:
    """Give a rank to headings whose source shows none, and make the highest rank 1."""
    ranked = min((section.level for section in sections if section.level), default=1)
    for section in sections:
        section.level = section.level or ranked + section.number.removesuffix(".0").count(".")
    for section in sections:
        section.level -= ranked - 1


def _rule(block: Block, file: str) -> Rule:
    rule = Rule(kind="paragraph", text=block.text, source=file, lines=block.lines)
    if block.kind == "item":
        rule.kind, rule.marker, rule.depth = "item", block.marker, block.level + 1
    if found := RULE_NUMBER.match(block.text):
        rule.number, rule.own_number, rule.text = found[1], True, block.text[found.end() :]
    return rule


def _tables(rows: list[Block], file: str) -> list[Rule]:
    """A run of rows is one table, unless a second header starts another."""
    starts = [0, *(index - 1 for index, row in enumerate(rows) if not row.cells and index > 2)]
    tables = [rows[start:end] for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]
    return [
        Rule(
            kind="table",
            text="\n".join(" | ".join(row.cells) for row in table if row.cells),
            rows=[row.cells for row in table if row.cells],
            has_header=len(table) > 1 and not table[1].cells,
            source=file,
            lines=tuple(line for row in table for line in row.lines),
        )
        for table in tables
        if any(row.cells for row in table)
    ]
