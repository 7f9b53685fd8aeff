"""The browser's one way into the engine: JSON text in, JSON text out."""

import json
from importlib import import_module
from types import ModuleType
from typing import Any

from .errors import InputError


def import_mechanic(mechanic: str) -> ModuleType:
    return import_module(f"{__package__}.{mechanic}.api")


class Bridge:
    """Answers calls for one book. A mechanic's code is imported only when it is first called."""

    def __init__(self, mechanics: str) -> None:
        self._mechanics = json.loads(mechanics)
        self._states: dict[str, Any] = {}

    def call(self, method: str, arguments: str) -> str:
        """Answer a method such as "pool.view" with `{"result": ...}`, or `{"refusal": message}` for bad input."""
        mechanic, _, name = method.partition(".")
        api = import_mechanic(mechanic)
        try:
            if mechanic not in self._states:
                self._states[mechanic] = api.load(self._mechanics)
            answer = {"result": api.CALLS[name](self._states[mechanic], **json.loads(arguments))}
        except InputError as error:
            answer = {"refusal": str(error)}
        return json.dumps(answer, allow_nan=False)
