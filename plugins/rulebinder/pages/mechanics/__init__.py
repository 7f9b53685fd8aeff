"""The pages and panels of each calculator. A module is imported only for a book that uses it."""

from importlib import import_module

from rulebinder.book import Book
from rulebinder.pages.page import Page, Panel


def mechanic_parts(book: Book) -> list[Page | Panel]:
    return [part for name in book.mechanics for part in import_module(f"{__name__}.{name}").parts(book)]
