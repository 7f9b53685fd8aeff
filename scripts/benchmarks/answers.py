"""How fast the tools answer once Python is up."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, expect

from benchmarks.report import Row, interleaved
from benchmarks.server import PagesServer
from benchmarks.visits import CHECKER, TRACKER, first_visit, wait_until_saved

HERE = Path(__file__).parent
TAPS = 60
CHECKS = 21
MISSPELT_NAMES = 10


def tap_rows(browser: Browser, server: PagesServer) -> list[Row]:
    with first_visit(browser, server, TRACKER) as page:
        wait_until_saved(page)
        page.locator("[data-tab=games]").click()
        page.set_input_files("input[type=file]", HERE / "late-game.json")
        expect(page.locator("[data-pool=opponent]")).to_be_visible()
        # Each answer replaces the other, so each tap changes the pool.
        answers = [page.get_by_role("button", name=name) for name in ("3+ charges: +2", "2 charges: +1")]
        times = [answers[tap % 2].evaluate("(button) => probes.tap(button)") for tap in range(TAPS)]
    detail = f"median of {TAPS} taps; nine in ten take under {quantiles(times, n=10)[-1]:.0f} ms"
    return [Row("Tap to updated pool, late in a game with two Legion armies", median(times), "ms", 16, detail)]


def misspelt(deck: str) -> str:
    """Drop a letter from each of the last names in the list."""
    lines = deck.splitlines()
    return "\n".join([*lines[:-MISSPELT_NAMES], *(line[:-3] + line[-2:] for line in lines[-MISSPELT_NAMES:])])


def deck_rows(browser: Browser, server: PagesServer) -> list[Row]:
    deck = (HERE / "sixty-cards.txt").read_text("utf-8")
    with first_visit(browser, server, CHECKER) as page:
        wait_until_saved(page)

        def check(text: str, verdict: str) -> float:
            time = float(page.evaluate("(list) => probes.checkDeck(list)", text))
            expect(page.locator(".rb-verdict")).to_have_attribute("data-verdict", verdict)
            return time

        checks = (lambda: check(deck, "legal"), lambda: check(misspelt(deck), "unverified"))
        first_clean, first_misspelt = interleaved(1, *checks)
        clean, with_misspelt = interleaved(CHECKS, *checks)
    return [
        Row("Check of a 60-card deck", clean, "ms", 50, f"the first of a visit takes {first_clean:.0f} ms"),
        Row("The same with ten misspelt names", with_misspelt, "ms", 250, f"the first takes {first_misspelt:.0f} ms"),
    ]
