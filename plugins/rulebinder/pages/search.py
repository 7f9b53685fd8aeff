"""The search index: an entry for each rule, term and page, so that a hit lands on the rule itself."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulebinder.book import Rule
from rulebinder.book.wording import lead_in
from rulebinder.pages.book_pages import BookPages

# web/site/search-index.js describes the keys.
Entry = dict[str, str]

NOTE_LABELS = {"reading": "", "faq": "FAQ:", "erratum": "Errata:"}
FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
MARKS = re.compile(r"```\w*|\]\([^)\n]*\)|<[^<>\n]*>|[`*|#\[]|-{3,}")


def search_index(shelf: list[BookPages], written: dict[str, Path]) -> list[Entry]:
    entries = [
        {"book": pages.book.title, **{key: value for key, value in entry.items() if value}}
        for pages in shelf
        for entry in _book_entries(pages)
    ]
    entries += (_written_entry(name, path) for name, path in sorted(written.items()))
    return entries


def _book_entries(pages: BookPages) -> Iterator[Entry]:
    book = pages.book
    for section in book.sections:
        yield {"kind": "section", "url": f"{section.page}#{section.id}", "title": section.title}
        for rule in section.rules:
            yield {
                "kind": rule.kind if rule.kind in ("summary", "note") else "rule",
                "url": f"{rule.page}#{rule.id}",
                "number": rule.number,
                "title": rule.title or lead_in(rule.text),
                "section": section.title,
                "text": rule.text,
                "keywords": _keywords(pages, rule),
                "notes": " ".join(
                    f"{NOTE_LABELS[note.kind]} {note.question} {note.text}".strip() for note in rule.notes
                ),
            }
    for term in book.terms.values():
        if term.status == "missing" or not term.rule:
            kind = "missing" if term.status == "missing" else "term"
            yield {"kind": kind, "url": f"{book.id}/glossary/#{term.id}", "title": term.name, "text": term.meaning}
    for page in pages.pages:
        if page.template != "rules.md.j2":
            kind = "tool" if page.kind == "tool" else "page"
            yield {
                "kind": kind,
                "url": page.path,
                "title": page.title,
                "text": page.description,
                "notes": page.keywords,
            }


def _keywords(pages: BookPages, rule: Rule) -> str:
    config = pages.book.config
    named = config.summaries[rule.section].points[rule.id] if rule.kind == "summary" else config.rules.get(rule.id)
    return " ".join([named.keywords if named else "", *pages.defined_by.get(rule.id, [])]).strip()


def _written_entry(name: str, path: Path) -> Entry:
    text = FRONT_MATTER.sub("", path.read_text("utf-8-sig", errors="replace"))
    heading = re.search(r"^# +(.+)\n?", text, re.MULTILINE)
    return {
        "kind": "written",
        "url": re.sub(r"(^|/)(index|README)/$", r"\1", name.removesuffix(".md") + "/"),
        "title": MARKS.sub("", heading[1]).strip() if heading else path.stem,
        "text": " ".join(MARKS.sub(" ", text[heading.end() if heading else 0 :]).split()),
    }
