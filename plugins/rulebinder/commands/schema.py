"""`rulebinder schema`."""

import json

import click

from rulebinder.book.schema import book_schema


@click.command()
def command() -> None:
    """Print the JSON Schema of book.yml."""
    click.echo(json.dumps(book_schema(), indent=1))
