from playwright.sync_api import expect

from tests.browser.support import DESKTOP, accessibility_violations

QUESTIONS = {
    "rear": "lust",
    "flanks": "lust",
    "glutony": "gluttony",
    "tyrnaids": "no-tyranids",
    "veil": "greed",
    "saved 6": "greed",
    "3-5": "greed",
    "instead spells": "sloth",
    "instead": "wrath",
    "three charges": "wrath",
    "charging": "wrath",
    "casualt": "gluttony",
    "full rank": "pride",
    "maximum": "pride",
    "base contact": "dominion",
    "wages": "wages",
    "stack": "effects-stack",
    "two armies": "separate-pools",
    "threshold": "threshold-reached",
    "dispelled": "sloth",
    "object of envy": "envy",
    "tyranids": "no-tyranids",
    "tyranid": "no-tyranids",
    "neutral": "neutral-cards",
    "count neutral": "counting-factions",
    "3 copies": "necrons-copies",
    "three copy neutral": "neutral-copies",
    "50": "deck-size",
    "cannot": "dial-forbids",
    "can't enter play": "dial-forbids",
    "may": "units-only",
    "may not include": "units-only",
    "change dial": "dial-locked",
    "secret": "dial-secret",
    "attachments": "units-only",
    "WARLORD'S squad": "signature-squad",
    "enslaved faction": "dial-first-round",
    "mulligan": "mulligan",
    "1.6e": "deck-size",
    "how many copies can I take": "necrons-copies",
}


def test_the_right_rule_is_among_the_first_three(page):
    page.goto("./")
    found = page.evaluate(
        """async (queries) => {
          const { search } = await import(new URL("site/search-index.js", document.getElementById("rb-script").src));
          const first = async (query) => (await search(query)).filter((hit) => hit.entry.book).slice(0, 3);
          return Promise.all(queries.map(async (query) => (await first(query)).map((hit) => hit.entry.url)));
        }""",
        list(QUESTIONS),
    )
    missed = {
        query: urls
        for (query, rule), urls in zip(QUESTIONS.items(), found, strict=True)
        if not any(url.endswith(f"#{rule}") for url in urls)
    }
    assert missed == {}


def test_a_result_shows_its_game_and_lands_on_the_rule(page):
    page.goto("./")
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("tyranids")
    first = page.locator(".rb-results a").first
    expect(first).to_contain_text("Conquest")
    expect(first.locator("mark")).to_have_text("Tyranids")
    expect(page.locator(".rb-search [role=status]")).to_contain_text("results")
    expect(page.locator('.rb-results a[href*="/manual/"]:visible')).to_have_count(0)
    assert accessibility_violations(page) == []
    first.tap()
    expect(page.locator("#no-tyranids.rb-arrived")).to_be_in_viewport()


def test_search_works_by_keyboard_and_keeps_a_query_as_text(new_page):
    page = new_page(**DESKTOP)
    page.goto("legions-of-sin/")
    page.keyboard.press("Control+k")
    page.keyboard.type("<zzq>((")
    expect(page.locator(".rb-search [role=status]")).to_have_text("Nothing in the rules matches.")
    page.get_by_role("searchbox").fill("rear")
    expect(page.locator(".rb-results a").first).to_contain_text("Lust")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#lust.rb-arrived")).to_be_focused()
