"""Reads plain text, Markdown, saved HTML and PDF into lines. Each format's library loads only when it is needed."""

from rulebinder.sources.files import read_source
from rulebinder.sources.model import Line, Source
from rulebinder.sources.plain import read_plain

__all__ = ["Line", "Source", "read_plain", "read_source"]
