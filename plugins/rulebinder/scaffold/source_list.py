"""Edits `sources:` in a `book.yml`, and leaves the owner's comments and layout as they are."""

from pathlib import Path
from typing import Any

import yaml

from rulebinder.book.yaml_file import YamlFile
from rulebinder.scaffold.files import yaml_text


def append_source(file: YamlFile, name: str) -> None:
    sources = _value(yaml.compose(file.text, yaml.SafeLoader), "sources")
    if sources.flow_style:
        end = sources.value[-1].end_mark.index
        _splice(file.path, file.text, end, end, f", {{file: {yaml_text(name)}}}")
        return
    text = file.text if file.text.endswith("\n") else file.text + "\n"
    line_end = text.index("\n", _last_value(sources).end_mark.index - 1)
    _splice(file.path, text, line_end, line_end, f"\n{' ' * sources.start_mark.column}- file: {yaml_text(name)}")


def rename_source(file: YamlFile, index: int, name: str) -> None:
    old = _value(_value(yaml.compose(file.text, yaml.SafeLoader), "sources").value[index], "file")
    _splice(file.path, file.text, old.start_mark.index, old.end_mark.index, yaml_text(name))


def _value(mapping: Any, wanted: str) -> Any:
    return next(value for key, value in mapping.value if key.value == wanted)


def _last_value(node: Any) -> Any:
    """A block ends where the next key starts, past any comments. Its last value ends on its own line."""
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return node


def _splice(path: Path, text: str, start: int, end: int, new: str) -> None:
    line_end = "\r\n" if b"\r\n" in path.read_bytes() else "\n"
    path.write_text(text[:start] + new + text[end:], "utf-8", newline=line_end)
