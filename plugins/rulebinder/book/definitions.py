"""Finds the terms that a text defines itself. Their meaning is always the text's own wording."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulebinder.book.model import Rule, Section
from rulebinder.book.wording import lead_in

GLOSSARY_HEADING = re.compile(r"\b(glossary|definitions?|terms|terminology|keywords?)\b", re.IGNORECASE)
NAME = r"[A-Z][\w'’-]+(?: (?:of (?:the )?)?[A-Z][\w'’-]+){0,3}"
CALLED = r"\b(?:is|are) (?:called|known as) (?:(?:an?|the|his|her|its|their|your) )?"
DEFINING_SENTENCES = (
    re.compile(rf"(?:^|[.!?] )(?:An?|The) ({NAME}) (?:is (?:an?|any|the)|means) "),
    re.compile(rf"""{CALLED}["“]([\w' -]{{3,40}})[.,]?["”]"""),
    re.compile(rf"{CALLED}({NAME})"),
)
ASIDES = {"note", "example", "for example", "exception", "important", "tip", "hint", "remember", "warning", "reminder"}


class Definition(NamedTuple):
    name: str
    rule: Rule
    in_glossary: bool


def find_definitions(sections: list[Section]) -> list[Definition]:
    """A glossary's entries, and each name that exactly one other rule defines."""
    found = list(_candidates(sections))
    times_defined = Counter(definition.name.lower() for definition in found)
    return sorted(
        (
            definition
            for definition in found
            if definition.name.lower() not in ASIDES
            and (definition.in_glossary or times_defined[definition.name.lower()] == 1)
        ),
        key=lambda definition: not definition.in_glossary,
    )


def _candidates(sections: list[Section]) -> Iterator[Definition]:
    glossary: Section | None = None
    for section in sections:
        if glossary and section.level > glossary.level:
            if section.rules and not lead_in(section.rules[0].text):
                yield Definition(section.title, section.rules[0], in_glossary=True)
        else:
            glossary = section if GLOSSARY_HEADING.search(section.title) else None
        for rule in section.rules:
            if rule.kind not in ("paragraph", "item"):
                continue
            if label := lead_in(rule.text):
                yield Definition(label, rule, in_glossary=glossary is not None)
            names = dict.fromkeys(name for pattern in DEFINING_SENTENCES for name in pattern.findall(rule.text))
            yield from (Definition(name, rule, in_glossary=False) for name in names if name != label)
