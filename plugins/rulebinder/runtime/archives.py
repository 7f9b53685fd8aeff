"""Makes the two archives that Python imports from in the browser: the standard library and the engine."""

import ast
import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from rulebinder.errors import RulebinderError

from . import release
from .cache import CachedFile, log, made_once

HERE = Path(__file__).parent
ENGINE = HERE.parent / "engine"
OLDEST_NODE = 20
COMPILE_LIMIT_SECONDS = 300


class NoNodeError(Exception):
    """Bytecode for Pyodide's Python can only be made by running it, and that takes Node."""


def engine_sources() -> dict[str, bytes]:
    """The engine's files, by their path in the archive. Line ends are made the same on every system."""
    sources = {"rulebinder/__init__.py": b""}
    for path in ENGINE.rglob("*.py"):
        sources[f"rulebinder/engine/{path.relative_to(ENGINE).as_posix()}"] = path.read_bytes().replace(b"\r\n", b"\n")
    return dict(sorted(sources.items()))


def standard_imports(sources: dict[str, bytes]) -> list[str]:
    """Every standard module that the sources may import, inside functions too."""
    names: set[str] = set()
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                # In `from xml.etree import ElementTree`, the imported name is a module too.
                names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return sorted(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def zipped(files: dict[str, bytes]) -> bytes:
    """A zip file that holds no trace of when or where it was made."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def source_archives(pyodide: dict[str, CachedFile]) -> tuple[CachedFile, CachedFile]:
    """The whole standard library and the engine as source, which the browser must compile at each start."""
    sources = engine_sources()
    return pyodide[release.STDLIB], made_once("engine-source", _inputs(sources), lambda: zipped(sources))


def compiled_archives(pyodide: dict[str, CachedFile]) -> tuple[CachedFile, CachedFile]:
    """The standard modules that the engine needs and the engine itself, as bytecode."""
    node = shutil.which("node")
    if not node:
        raise NoNodeError
    sources = engine_sources()
    inputs = _inputs(sources)
    folder = pyodide[release.WASM].path.parent

    def make_stdlib() -> bytes:
        return _run_packer(node, folder, "the standard library", {"imports": standard_imports(sources)})

    def make_engine() -> bytes:
        return _run_packer(node, folder, "the engine", {"sources": {n: s.decode() for n, s in sources.items()}})

    return made_once("stdlib", inputs, make_stdlib), made_once("engine", inputs, make_engine)


def _inputs(sources: dict[str, bytes]) -> list[bytes]:
    """All that an archive depends on: the sources, and the code and release that pack them."""
    packers = sorted(path for path in HERE.iterdir() if path.suffix in (".py", ".mjs"))
    return [" ".join(sources).encode(), *sources.values(), *(path.read_bytes() for path in packers)]


def _require_recent(node: str) -> None:
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise NoNodeError


def _run_packer(node: str, pyodide_folder: Path, what: str, job: dict[str, object]) -> bytes:
    _require_recent(node)
    log.info("Compiling %s for the browser (a few seconds, once) ...", what)
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "bytecode.zip")
        command = [node, str(HERE / "pack.mjs"), str(pyodide_folder), json.dumps(release.LOCK_FILE), str(output)]
        try:
            subprocess.run(
                command, input=json.dumps(job).encode(), capture_output=True, check=True, timeout=COMPILE_LIMIT_SECONDS
            )
        except subprocess.SubprocessError as error:
            said = error.stderr.decode(errors="replace") if isinstance(error, subprocess.CalledProcessError) else error
            raise RulebinderError(f"Node could not compile {what}: {str(said).strip()[-600:]}") from error
        with zipfile.ZipFile(output) as bytecode:
            return zipped({name: bytecode.read(name) for name in bytecode.namelist()})
