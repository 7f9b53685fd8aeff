"""Turns books into plain Markdown, JSON and assets. Nothing here knows MkDocs."""
