"""Finds the uses of a book's terms in a text: longest match first, plurals and possessives included."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rulebinder.book.model import Link, Term

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@lru_cache(maxsize=50_000)
def _singulars(word: str) -> tuple[str, ...]:
    """The word, then what it could be the plural or possessive of."""
    word = word.lower().replace("’", "'").removesuffix("'s")
    endings = (("s", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
    found = [word.removesuffix(plural) + singular for plural, singular in endings if word.endswith(plural)]
    if re.search("(s|x|z|ch|sh|o)es$", word):
        found.append(word[:-2])
    return (word, *(singular for singular in found if len(singular) > 2))


@dataclass
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    endings: list[tuple[str, list[bool]]] = field(default_factory=list)
    """The terms that end here, each with which of its words must have a capital."""


class TermFinder:
    def __init__(self, terms: Iterable[Term]) -> None:
        self._root = _Node()
        for term in terms:
            for form in term.forms:
                node, words = self._root, WORD.findall(form)
                for word in words:
                    node = node.next.setdefault(_singulars(word)[0], _Node())
                node.endings.append((term.id, [word[0].isupper() for word in words]))

    def first_uses(self, text: str) -> list[Link]:
        """The first use of each term. Linking every use would turn the paragraph blue."""
        first: dict[str, Link] = {}
        for link in self._uses(text):
            first.setdefault(link.target, link)
        return list(first.values())

    def _uses(self, text: str) -> Iterator[Link]:
        words = list(WORD.finditer(text)) if self._root.next else []
        position = 0
        for index, word in enumerate(words):
            if word.start() >= position and (link := self._longest(text, words, index)):
                position = link.end
                yield link

    def _longest(self, text: str, words: list[re.Match[str]], first: int) -> Link | None:
        found, nodes = None, [self._root]
        for last in range(first, len(words)):
            if last > first and text[words[last - 1].end() : words[last].start()] not in (" ", "-", "\u00a0"):
                break
            nodes = [node.next[form] for node in nodes for form in _singulars(words[last][0]) if form in node.next]
            if not nodes:
                break
            for term, capitals in (ending for node in nodes for ending in node.endings):
                used = zip(words[first : last + 1], capitals, strict=True)
                if all(word[0][0].isupper() or not capital for word, capital in used):
                    found = Link(words[first].start(), words[last].end(), "term", term)
                    break
        return found
