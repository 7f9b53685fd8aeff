"""Compares two editions of a text: which rule became which, and which words changed."""

from rulebinder.editions.matching import match_rules
from rulebinder.editions.wording import Change, same_wording, word_changes

__all__ = ["Change", "match_rules", "same_wording", "word_changes"]
