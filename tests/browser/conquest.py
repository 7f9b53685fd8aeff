"""What the tests of the deck page and of the dial share."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.support import accessibility_violations, scrolls_sideways

SAMPLES = Path(__file__).parent / "samples"
NARROW = {"width": 320, "height": 640}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def assert_accessible(page):
    assert (accessibility_violations(page), scrolls_sideways(page)) == ([], False)


def first_version_records():
    return json.loads((SAMPLES / "conquest-storage-v1.json").read_text("utf-8"))


def fill_storage(page, base_url, records):
    """Put records in the site's storage, by their keys within the site."""
    page.goto("conquest/")
    prefix = f"rulebinder:{urlsplit(base_url).path}:"
    page.evaluate(
        "(records) => Object.entries(records).forEach(([key, text]) => localStorage.setItem(key, text))",
        {prefix + key: record if isinstance(record, str) else json.dumps(record) for key, record in records.items()},
    )
