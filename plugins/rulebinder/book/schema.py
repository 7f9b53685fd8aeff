"""`book.yml` as a JSON Schema, for editors."""

from typing import Any

from pydantic import create_model

from rulebinder.book.config import BookConfig
from rulebinder.book.fields import Strict
from rulebinder.book.mechanics import MECHANICS, mechanic_model


def book_schema() -> dict[str, Any]:
    fields: dict[str, Any] = {name: (mechanic_model(name) | None, None) for name in MECHANICS}
    mechanics = create_model("Mechanics", __base__=Strict, **fields)
    book = create_model("Book", __base__=BookConfig, mechanics=(mechanics, None))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **book.model_json_schema()}
