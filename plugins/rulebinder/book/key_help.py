"""Turns the docstring under each key of a model into its help in the JSON Schema.

pydantic's `use_attribute_docstrings` does this as each model is defined, which slows every build by a tenth.
"""

import ast
import inspect
import textwrap
from itertools import pairwise
from typing import Any

from pydantic import BaseModel


def add_key_help(schema: dict[str, Any], model: type[BaseModel]) -> None:
    for owner in model.__mro__:
        for name, text in _docstrings(owner).items():
            key = model.model_fields[name].alias or name
            schema["properties"][key].setdefault("description", text)


def _docstrings(owner: type) -> dict[str, str]:
    if not vars(owner).get("__module__", "").startswith("rulebinder."):
        return {}
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(owner))).body[0]
    except OSError:  # A model made at run time has no source.
        return {}
    found = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = inspect.cleandoc(text)
    return found
