"""What a book is made of. `publish.py` writes these as JSON, so a field's name is a public interface."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from rulebinder.book.config import BookConfig
from rulebinder.book.fields import Mechanic
from rulebinder.book.record import Record
from rulebinder.clean import Cleaned

RuleKind = Literal["paragraph", "item", "table", "note", "summary"]


@dataclass
class Source:
    file: str
    title: str
    cleaned: Cleaned


@dataclass
class Link:
    """A stretch of a rule's text that leads to a term, or to another rule or section."""

    start: int
    end: int
    kind: Literal["term", "reference"]
    target: str


@dataclass
class Note:
    """A reading, an answer or an erratum. It stands beside a rule and is not part of its wording."""

    kind: Literal["reading", "faq", "erratum"]
    question: str
    text: str
    origin: str


@dataclass(kw_only=True)
class Passage:
    """Anything that has a permanent link."""

    id: str = ""
    former_ids: list[str] = field(default_factory=list)
    number: str = ""
    own_number: bool = False
    """Whether the number is the source's. If not, this site counted it."""
    title: str = ""
    source: str = ""
    lines: tuple[int, ...] = ()
    page: str = ""
    """The site path of the page that it stands on."""


@dataclass(kw_only=True)
class Rule(Passage):
    """A paragraph, item or table of a source, a transcriber's note, or a point of a summary from `book.yml`."""

    kind: RuleKind
    text: str
    section: str = ""
    marker: str = ""
    depth: int = 0
    """0 for a paragraph, 1 for an item of a list, 2 for an item within that."""
    rows: list[tuple[str, ...]] = field(default_factory=list)
    """A table's cells. Its `text` is the same cells, between " | " and line ends."""
    has_header: bool = False
    links: list[Link] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


@dataclass(kw_only=True)
class Section(Passage):
    level: int = 1
    origin: str = ""
    """Where a summary comes from. A section of a source has none."""
    rules: list[Rule] = field(default_factory=list)


@dataclass
class Term:
    id: str
    name: str
    forms: list[str]
    status: Literal["defined", "summary", "missing"]
    meaning: str
    """The defining rule's wording, a summary, or what is known of a thing that the sources lack."""
    rule: str = ""
    origin: str = ""


@dataclass
class Change:
    """How a rule or heading differs from the edition before."""

    id: str
    kind: Literal["added", "removed", "reworded", "renumbered"]
    before: str
    after: str
    number_before: str
    number_after: str


@dataclass
class Edition:
    name: str
    changes: list[Change]


@dataclass
class RemovedRule:
    id: str
    text: str
    last_edition: str


@dataclass
class Book:
    id: str
    folder: Path
    config: BookConfig
    sources: list[Source]
    sections: list[Section]
    terms: dict[str, Term] = field(default_factory=dict)
    record: Record = field(default_factory=Record)
    """The recorded editions, brought up to the present text."""
    is_recorded: bool = False
    """Whether `ids.json` holds every id as it is now."""
    editions: list[Edition] = field(default_factory=list)
    removed: list[RemovedRule] = field(default_factory=list)
    mechanics: dict[str, Mechanic] = field(default_factory=dict)
    specs: dict[str, Any] = field(default_factory=dict)
    """Each mechanic as the engine takes it."""

    @property
    def title(self) -> str:
        return self.config.title

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for section in self.sections for rule in section.rules}

    @cached_property
    def passages(self) -> dict[str, Passage]:
        return {**{section.id: section for section in self.sections}, **self.rules}
