"""A book as `data/<book>.json`."""

import json

from rulebinder.book.model import Book

FORMAT = 1


def book_json(book: Book) -> str:
    data = {
        "format": FORMAT,
        "id": book.id,
        "title": book.title,
        "game": book.config.game,
        "description": book.config.description,
        "owner": book.config.owner,
        "sources": [{"file": source.file, "title": source.title} for source in book.sources],
        "sections": [{**vars(section), "rules": [rule.id for rule in section.rules]} for section in book.sections],
        "rules": list(book.rules.values()),
        "terms": list(book.terms.values()),
        "editions": book.editions,
        "removed": book.removed,
        "mechanics": book.specs,
    }
    return compact_json(data)


def compact_json(data: object) -> str:
    return json.dumps(data, default=vars, ensure_ascii=False, separators=(",", ":")) + "\n"
