"""Writes the files that a site's owner starts from."""
