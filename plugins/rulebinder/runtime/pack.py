"""Compiles modules to bytecode. This runs inside Pyodide (see pack.mjs), whose Python is not the build's."""

import ast
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER

STDLIB_ZIP = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# C code imports these, so no import statement shows them.
IMPORTED_FROM_C = {"builtins": "_pylong", "datetime": "_strptime", "time": "_strptime"}
# Standard modules carry demonstrations and self-tests, which import half the library.
DEMONSTRATIONS = {"main", "_main", "test", "_test"}


def pack(job_json: str, output: str) -> None:
    job = json.loads(job_json)
    if "sources" in job:
        sources, optimize = job["sources"], 0
    else:
        sources, optimize = needed_standard_sources(job["imports"]), 2
    with zipfile.ZipFile(output, "w") as archive:
        for name, source in sorted(sources.items()):
            archive.writestr(name + "c", bytecode(name, source, optimize))


def bytecode(name: str, source: str, optimize: int) -> bytes:
    """A .pyc file of the kind that is never checked against its source (PEP 552)."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def needed_standard_sources(imports: list[str]) -> dict[str, str]:
    """What Pyodide loads to start, the engine's imports, and what those may import later."""
    with zipfile.ZipFile(STDLIB_ZIP) as stdlib:
        sources = {name: stdlib.read(name).decode() for name in stdlib.namelist() if name.endswith(".py")}
    packages = {name.partition(".")[0] for name in imports}
    import_all(imports)
    import_all(hidden for name, hidden in IMPORTED_FROM_C.items() if name in {"builtins", *packages})
    for name in loaded_files():
        if name.removesuffix(".py").partition("/")[0] in packages:
            import_all(deferred_imports(ast.parse(sources[name])))
    # Any codec may be asked for by name, as when an XML file declares its encoding.
    codecs = [name for name in sources if name.startswith("encodings/")]
    import_all(["stringprep", "quopri"])
    return {name: sources[name] for name in [*loaded_files(), *codecs]}


def import_all(names: Iterable[str]) -> None:
    for name in names:
        # Some names are functions, or modules for other systems.
        with suppress(ImportError):
            import_module(name)


def loaded_files() -> list[str]:
    origins = (getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values()))
    return [origin.removeprefix(STDLIB_ZIP + "/") for origin in origins if origin and origin.startswith(STDLIB_ZIP)]


def deferred_imports(module: ast.Module) -> Iterator[str]:
    """The modules that a module's functions import when they are called."""
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef) and function.name not in DEMONSTRATIONS:
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module
