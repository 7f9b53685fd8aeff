"""Writes a site as a project that needs no plugin."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rulebinder.errors import RulebinderError
from rulebinder.pages.site import SiteOptions, generate_site
from rulebinder.project import load_books
from rulebinder.site_config import MARKDOWN_EXTENSIONS, THEME, navigation, unlisted_pages

FIRST_LINE = "# Written by `rulebinder generate`, which replaces this file, docs/ and theme/ each time it runs.\n"


@dataclass(frozen=True)
class Project:
    """An owner's site, as its mkdocs.yml describes it."""

    options: SiteOptions
    docs: Path
    custom_theme: Path | None
    nav: list[Any] | None
    extensions: dict[str, dict[str, Any]]
    settings: dict[str, Any]
    """The keys that carry over as they are."""


def write_standalone(project: Project, out: Path) -> None:
    _check_target(project, out)
    site = generate_site(load_books(project.options.root), project.options)
    extensions: dict[str, dict[str, Any]] = {name: {} for name in MARKDOWN_EXTENSIONS} | project.extensions
    settings = {
        **project.settings,
        "theme": {"name": "material", "variant": "classic", "custom_dir": "theme", "font": False},
        "plugins": [],
        "markdown_extensions": [{name: options} if options else name for name, options in extensions.items()],
        "extra": {**project.settings.get("extra", {}), "rulebinder": site.theme_values},
        "nav": navigation(site, project.options.written, project.nav),
        "not_in_nav": unlisted_pages(site),
    }
    out.mkdir(parents=True, exist_ok=True)
    (out / "mkdocs.yml").write_text(FIRST_LINE + yaml.dump(settings, sort_keys=False, allow_unicode=True), "utf-8")
    for folder in ("docs", "theme"):
        shutil.rmtree(out / folder, ignore_errors=True)
    runtime = {name: path.read_bytes() for name, path in site.runtime_files.items()}
    for name, content in (site.files | runtime).items():
        (out / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (out / "docs" / name).write_bytes(content)
    for origin, folder in ((project.docs, "docs"), (THEME, "theme"), (project.custom_theme, "theme")):
        if origin:
            shutil.copytree(origin, out / folder, dirs_exist_ok=True)


def _check_target(project: Project, out: Path) -> None:
    if any(out.is_relative_to(folder) for folder in (project.docs, project.options.root / "seeds")):
        raise RulebinderError("choose a folder outside the site's docs and seeds.", out)
    settings = out / "mkdocs.yml"
    ours = settings.is_file() and settings.read_bytes().startswith(FIRST_LINE.rstrip().encode())
    if out.exists() and any(out.iterdir()) and not ours:
        raise RulebinderError("this folder holds other files. Choose a new or empty one.", out)
