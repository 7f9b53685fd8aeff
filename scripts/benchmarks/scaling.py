"""How cleaning and generating grow with the number of rules. Run as a module, it measures one site."""

import json
import random
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.report import Row
from environment import ROOT
from rulebinder.pages.site import SiteOptions, generate_site
from rulebinder.project import load_books

SMALL, LARGE = 1_000, 10_000
RULES_PER_SECTION = 25
SYLLABLES = ("bar", "dun", "fel", "gor", "hal", "kin", "lor", "mar", "nor", "pel", "ran", "sul", "tor", "vek", "wyn")
SUBJECTS = ("A unit", "The active player", "Each model", "A fleeing unit", "The defender", "Any wizard")
VERBS = ("may move", "must reroll", "cannot target", "discards", "gains", "ignores", "places", "removes")
OBJECTS = ("markers", "dice", "cards from the deck", "enemy banners", "wounds", "terrain features", "orders")
TIMES = ("before the charge", "at the end of the turn", "once in each round", "after shooting", "while engaged")


def invented_rulebook(rule_count: int) -> str:
    """Numbered rules with defined terms and references, damaged as a scrape is. Every tenth has a broken line."""
    chance = random.Random(rule_count)
    sections = rule_count // RULES_PER_SECTION
    names = (f"{first}{second}{third}".title() for first in SYLLABLES for second in SYLLABLES for third in SYLLABLES)
    terms = [f"{name} Token" for name in chance.sample(list(names), sections)]

    def sentence() -> str:
        words = [chance.choice(SUBJECTS), chance.choice(VERBS), str(chance.randint(2, 12)), chance.choice(OBJECTS)]
        return f"{' '.join(words)} for each {chance.choice(terms)} {chance.choice(TIMES)}"

    lines = ["Invented Battles", ""]
    for section, term in enumerate(terms, 1):
        lines += [f"{section}. The {term}", "", f"{section}.1 {term}: {sentence()}.", ""]
        for number in range(2, RULES_PER_SECTION + 1):
            reference = f"{chance.randint(1, sections)}.{chance.randint(1, RULES_PER_SECTION)}"
            rule = f"{section}.{number} {sentence()} . {sentence()} (see {reference})."
            lines += [rule.replace(" for each ", " for\neach ", 1) if number % 10 == 0 else rule, ""]
    return "\n".join(lines)


def write_site(folder: Path, rule_count: int) -> Path:
    book = folder / "seeds" / "invented"
    book.mkdir(parents=True)
    (book / "rules.txt").write_text(invented_rulebook(rule_count), "utf-8")
    (book / "book.yml").write_text("format: 1\ntitle: Invented Battles\nsources:\n  - file: rules.txt\n")
    return folder


def peak_megabytes() -> float:
    # Linux counts kilobytes and macOS bytes.
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure_here(site: Path) -> dict[str, float]:
    """Imports are done by now, so they flatter neither figure."""
    memory, start = peak_megabytes(), time.perf_counter()
    books = load_books(site)
    generate_site(books, SiteOptions(site, "Invented", "", {}))
    return {
        "seconds": time.perf_counter() - start,
        "megabytes": peak_megabytes() - memory,
        "rules": len(books[0].rules),
    }


def measure_apart(site: Path, rule_count: int) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.scaling", str(site)]
    figures: dict[str, float] = json.loads(subprocess.check_output(command, cwd=ROOT / "scripts"))
    if abs(figures["rules"] - rule_count) > rule_count / 20:
        sys.exit(f"{rule_count} rules were written, but {figures['rules']} were found.")
    return figures


def scaling_rows(scratch: Path, rounds: int) -> list[Row]:
    sites = {count: write_site(scratch / f"rules-{count}", count) for count in (SMALL, LARGE)}
    runs = [{count: measure_apart(site, count) for count, site in sites.items()} for _ in range(rounds)]
    rows = []
    for figure, what, unit in (("seconds", "time", "s"), ("megabytes", "memory", "MB")):
        small, large = (median(run[count][figure] for run in runs) for count in sites)
        measure = f"Cleaning and generating {LARGE:,} rules, against {SMALL:,}: {what}"
        rows.append(Row(measure, large / small, "x", 12, f"{large:.1f} {unit} against {small:.2f} {unit}"))
    return rows


if __name__ == "__main__":
    print(json.dumps(measure_here(Path(sys.argv[1]))))
