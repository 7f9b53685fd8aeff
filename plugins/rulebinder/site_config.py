"""The MkDocs settings that a Rulebinder site needs. The plugin and `rulebinder generate` both apply them."""

from pathlib import Path
from typing import Any

from rulebinder.pages.site import Site

THEME = Path(__file__).parent / "theme"
MARKDOWN_EXTENSIONS = ("attr_list",)


def written_pages(docs: Path) -> dict[str, Path]:
    pages = {path.relative_to(docs).as_posix(): path for path in sorted(docs.rglob("*.md"))}
    return {name: path for name, path in pages.items() if not f"/{name}".count("/.")}


def navigation(site: Site, written: dict[str, Path], own: list[Any] | None) -> list[Any]:
    """Home, the books, then the owner's `nav`, or without one their written pages."""
    home = "README.md" if "README.md" in written and "index.md" not in written else "index.md"
    rest = list(written) if own is None else own
    return [{"Home": home}, *site.menu, *(entry for entry in rest if not _leads_to(entry, home))]


def _leads_to(entry: Any, page: str) -> bool:
    return entry == page or (isinstance(entry, dict) and page in entry.values())


def unlisted_pages(site: Site) -> str:
    """`not_in_nav` patterns: some generated pages, such as sheets to print, are in no menu."""
    return "".join(f"/{name}\n" for name in site.files if name.endswith(".md"))
