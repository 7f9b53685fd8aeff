"""The one error that an owner's input can cause."""

from pathlib import Path


class RulebinderError(Exception):
    """A fault that the user can mend. It is shown as one message, with no traceback."""

    def __init__(self, message: str, file: Path | None = None, line: int | None = None) -> None:
        place = ""
        if file is not None:
            place = shown_path(file) + (f":{line}" if line else "") + ": "
        super().__init__(place + message)


def shown_path(file: Path) -> str:
    """A path as the user would type it from the current folder."""
    here = Path.cwd()
    return str(file.relative_to(here) if file.is_relative_to(here) else file)
