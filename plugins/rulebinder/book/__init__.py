"""A book: the typed model of a game's rules, made from its sources and its `book.yml`."""

from rulebinder.book.load import load_book
from rulebinder.book.model import Book, Rule, Section, Term
from rulebinder.book.publish import book_json

__all__ = ["Book", "Rule", "Section", "Term", "book_json", "load_book"]
