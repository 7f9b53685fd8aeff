"""Runs the repair passes in order."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.clean.model import Block, Cleaned, Repair
from rulebinder.errors import RulebinderError


@dataclass
class Line:
    text: str
    sources: tuple[int, ...]


@dataclass
class Ledger:
    reject: Collection[str]
    repairs: list[Repair] = field(default_factory=list)

    def allows(self, kind: str, lines: tuple[int, ...], before: str, after: str, reason: str) -> bool:
        name = f"{kind}-{hashlib.sha256(before.encode()).hexdigest()[:6]}"
        self.repairs.append(Repair(name, kind, lines, before, after, reason, name not in self.reject))
        return name not in self.reject


def clean_file(path: Path, accept: Collection[str] = (), reject: Collection[str] = ()) -> Cleaned:
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise RulebinderError(f"cannot be read as text ({error})", path) from error
    if not text.strip():
        raise RulebinderError("is empty", path)
    return clean_text(text, accept, reject)


def clean_text(text: str, accept: Collection[str] = (), reject: Collection[str] = ()) -> Cleaned:
    ledger = Ledger(reject)
    lines = [Line(line.strip(), (n,)) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = drop_front_matter(drop_copy(lines, ledger), ledger)
    for line in lines:
        mend_words(line, ledger)
    return Cleaned(text, tuple(map(as_block, join_lines(lines, ledger))), tuple(ledger.repairs))


def drop_copy(lines: list[Line], ledger: Ledger) -> list[Line]:
    for start in range(1, len(lines) - 2):
        earlier = iter(lines[:start])
        if all(any(line.text.startswith(copy.text) for line in earlier) for copy in lines[start:]):
            numbers = tuple(line.sources[0] for line in lines[start:])
            before = "\n".join(line.text for line in lines[start:])
            return lines[:start] if ledger.allows("copy", numbers, before, "", "Repeats earlier lines.") else lines
    return lines


def drop_front_matter(lines: list[Line], ledger: Ledger) -> list[Line]:
    kept: list[Line] = []
    for line in lines:
        contents = line.text.lower() in ("contents", "table of contents")
        doubled = len(kept) == 1 and line.text.startswith(kept[0].text)
        kind, reason = ("contents", "A contents list.") if contents else ("doubled-heading", "Repeats the title.")
        if not ((contents or doubled) and ledger.allows(kind, line.sources, line.text, "", reason)):
            kept.append(line)
    return kept


def mend_words(line: Line, ledger: Ledger) -> None:
    for kind, pattern, template, reason in (
        ("label", r"^\(\w+\)\w+: ", "", "A scraper's label."),
        ("glued-words", r"\b([A-Za-z][a-z]+|•)([A-Z][a-z]+)", r"\1 \2", "Two words ran together."),
        ("stray-space", r"(\w+) ([.,;:])(?!\w)", r"\1\2", "A space stood before punctuation."),
        ("torn-bullet", r"^•(\w+)", r"• \1", "The bullet touched its text."),
    ):
        for match in reversed(list(re.finditer(pattern, line.text))):
            if ledger.allows(kind, line.sources, match[0], match.expand(template), reason):
                line.text = line.text[: match.start()] + match.expand(template) + line.text[match.end() :]


def join_lines(lines: list[Line], ledger: Ledger) -> list[Line]:
    joined: list[Line] = []
    for line in lines:
        if joined and (line.text[0].islower() or re.fullmatch(r"• \w+:", joined[-1].text)):
            last = joined[-1]
            words = last.text.split()[-1], line.text.split()[0]
            numbers = last.sources[-1:] + line.sources
            if ledger.allows("broken-line", numbers, "\n".join(words), " ".join(words), "The sentence goes on."):
                joined[-1] = Line(f"{last.text} {line.text}", last.sources + line.sources)
                continue
        joined.append(line)
    return joined


def as_block(line: Line) -> Block:
    if line.text[:2] in ("• ", "- "):
        return Block("item", line.text[2:], line.sources, marker=line.text[0])
    return Block("paragraph" if line.text[-1] in ".:;!?)" else "heading", line.text, line.sources)
