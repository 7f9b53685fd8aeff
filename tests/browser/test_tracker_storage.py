"""Nothing is lost: a slow start, other tabs, links, files, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support import wait_until_ready
from tests.browser.tracker import (
    TRACKER,
    add_threshold,
    check_access,
    expect_pools,
    import_file,
    shared_link,
    start,
    tap,
    wages,
)
from tests.engine.pool.support import SAMPLES, charges, game, late_game

KEYS = "rulebinder:/some/sub-path/:legions-of-sin:"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); };"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } });"


def hold_back_python(context):
    """Until the function that this returns is called, the runtime's download does not arrive."""
    held = []
    context.route("**/*.wasm*", lambda route: held.append(route))
    return lambda: context.unroute("**/*.wasm*")


def store(page, records):
    page.goto("legions-of-sin/glossary/")
    page.evaluate(
        "(records) => Object.assign(localStorage, records)", {KEYS + key: text for key, text in records.items()}
    )


def test_taps_survive_a_slow_start_a_killed_tab_and_a_second_tab(page):
    context = page.context
    release = hold_back_python(context)
    start(page, "wrath")
    tap(page, "2 charges: +1")
    # Acknowledged within the click itself, so no timer is needed to show that it is prompt.
    assert page.get_by_role("button", name="3+ charges").evaluate("(it) => (it.click(), it.ariaPressed)") == "true"
    tap(page, "Next turn")
    wages(page)
    tap(page, "In contact: +1")
    tap(page, "Undo")
    expect(page.get_by_text("6 taps kept, not counted yet")).to_be_visible()
    expect(page.locator("[data-engine]")).to_have_attribute("data-engine", "loading")
    check_access(page)
    page.close()

    release()
    first, second = context.new_page(), context.new_page()
    first.goto(TRACKER)
    second.goto(TRACKER)
    for tab in (first, second):
        wait_until_ready(tab)
        expect_pools(tab, 3)
    tap(first, "Redo")
    expect_pools(second, 4)
    wages(second)
    expect_pools(first, 5)
    second.close()

    hold_back_python(context)
    context.route("**/*.zip*", lambda route: None)
    first.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    first.reload()
    expect_pools(first, 5)
    expect(first.locator(".rb-pool-banner")).to_contain_text("Opponent’s turn")
    expect(first.locator("[data-engine]")).to_have_attribute("data-engine", "loading")


def test_games_and_thresholds_travel_by_file_and_link(new_page):
    sender, receiver = new_page(), new_page()
    sender.goto(TRACKER)
    tap(sender, "Effects")
    add_threshold(sender, 4, "Dusk ☁")
    tap(sender, "Share by link")
    thresholds_link = shared_link(sender)
    tap(sender, "Games")
    import_file(sender, json.dumps(late_game(), indent=2).encode("utf-16"))
    expect_pools(sender, 42, 48)
    tap(sender, "Games")
    tap(sender, "Share link")
    game_link = shared_link(sender)
    with sender.expect_download() as download:
        tap(sender, "Export file")
    assert download.value.suggested_filename == "wrath-against-lust-2026-03-14.json"

    start(receiver, "sloth")
    tap(receiver, "3+ spells: +2")
    receiver.goto(game_link)
    expect(receiver.get_by_role("dialog")).to_contain_text("My pool: 42. Their pool: 48.")
    tap(receiver, "Stay in my game")
    expect_pools(receiver, 2)
    receiver.goto(thresholds_link)
    tap(receiver, "Use them")
    expect(receiver.locator("[data-threshold]")).to_contain_text("Dusk ☁Not reached: 2 to go")
    tap(receiver, "Edit the threshold at 4")
    receiver.get_by_role("textbox", name="Threshold").fill("2")
    tap(receiver, "Save threshold")
    expect(receiver.locator("[data-threshold]")).to_contain_text("In play")

    tap(receiver, "Games")
    before = receiver.evaluate("JSON.stringify(localStorage)")
    for content, message in [
        (b"\x89PNG\r\n", "not a game from the tracker"),
        (b" " * 2_000_001, "over the limit of 2 MB"),
        ({**game(), "version": 2}, "newer version"),
        ({**game(), "events": [charges(1, -2)]}, "Event 1 of this game is damaged"),
    ]:
        import_file(receiver, content)
        expect(receiver.locator(".rb-notice.rb-bad")).to_contain_text(message)
    tap(receiver, "Import link")
    receiver.get_by_label("Paste a link").fill(game_link[:-30])
    tap(receiver, "Import")
    expect(receiver.locator(".rb-notice.rb-bad")).to_contain_text("cut short")
    assert receiver.evaluate("JSON.stringify(localStorage)") == before

    import_file(receiver, download.value.path().read_bytes())
    tap(receiver, "Open the added game")
    expect_pools(receiver, 42, 48)
    tap(receiver, "Games")
    expect(receiver.locator("[data-game]")).to_have_count(2)
    receiver.locator("[data-game=other]").get_by_role("button", name="Delete").click()
    tap(receiver, "Delete game")
    expect(receiver.locator("[data-game]")).to_have_count(1)


def test_old_data_opens_and_unreadable_data_is_kept(page):
    saved = json.loads((SAMPLES / "tracker-storage-v1.json").read_text("utf-8"))
    unreadable = {"games:cut": '{"version":1,"data":{"ga', "games:later": '{"version":2,"data":"☁"}'}
    refused = {"game": {**game(me="kindness"), "started": "2020"}, "applied": 0, "pools": None}
    records = {key: json.dumps(record) for key, record in saved.items()}
    store(page, {**records, **unreadable, "games:odd": json.dumps({"version": 1, "data": refused})})

    page.goto(TRACKER)
    wait_until_ready(page)
    expect_pools(page, 3)
    expect(page.locator(".rb-pool-reached")).to_contain_text("The sky darkens")
    expect(page.get_by_text("from a newer version of this site")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download it").first.click()
    assert download.value.path().read_text("utf-8") == unreadable["games:cut"]

    tap(page, "Games")
    tap(page, "Open")
    expect(page.get_by_text("This book has no Legion “kindness”")).to_be_visible()
    expect(page.get_by_role("button", name="Download it")).to_have_count(3)
    tap(page, "Games")
    tap(page, "Open")
    wages(page)
    expect_pools(page, 4)
    assert {key: page.evaluate("(key) => localStorage[key]", KEYS + key) for key in unreadable} == unreadable


@pytest.mark.parametrize("fault", [FULL, BLOCKED], ids=["full", "blocked"])
def test_play_goes_on_with_a_warning_when_nothing_can_be_saved(page, fault):
    page.add_init_script(fault)
    start(page, "greed")
    tap(page, "6 saved: +2")
    tap(page, "Next turn")
    wages(page)
    expect_pools(page, 3)
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()

    page.locator(".rb-pool-row a").first.click()
    expect(page.locator("#greed")).to_be_in_viewport()
    page.go_back()
    expect_pools(page, 3)
    tap(page, "Games")
    with page.expect_download() as download:
        tap(page, "Export file")
    assert [event["type"] for event in json.loads(download.value.path().read_bytes())["events"]] == [
        "answer",
        "turn",
        "tally",
    ]
