"""Each fault gives a plain message and a retry that works, and no tap is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.support import expect_pool, pay_wages, start_wrath_game
from tests.browser.support import accessibility_violations
from tests.faulty_server import corrupt, cut_short, dropped, missing, stalled


@pytest.fixture
def page(new_page, server):
    page = new_page(base_url=f"{server.origin}/rules/")
    page.clock.install()
    return page


def status(page):
    return page.locator("[data-engine-status]")


def expect_failure(page, words):
    expect(status(page)).to_contain_text(words)
    expect(page.locator("[data-engine]")).to_have_attribute("data-engine", "failed")


def retry(page):
    status(page).get_by_role("button", name="Retry").click()


def test_taps_outlast_every_fault_of_the_download(page, server):
    server.faults = {"workers/python.js": missing}
    start_wrath_game(page)
    expect_failure(page, "missing or out of reach")
    assert accessibility_violations(page) == []
    pay_wages(page)

    faults = [
        (missing, "the server answered 404"),
        (dropped, "the connection was lost"),
        (cut_short, "arrived incomplete or damaged"),
        (corrupt, "wrong hash"),
    ]
    for fault, words in faults:
        server.faults = {".wasm": fault}
        retry(page)
        expect_failure(page, words)
        pay_wages(page)

    server.faults = {".wasm": stalled}
    retry(page)
    expect(page.locator("[data-engine]")).to_have_attribute("data-engine", "loading")
    page.wait_for_function("document.querySelector('.rb-engine progress')?.value > 0.4")
    page.clock.run_for(9000)
    expect(status(page)).to_contain_text("The connection is slow")
    pay_wages(page)
    page.clock.run_for(60_000)
    expect_failure(page, "too slow or has stopped")

    server.faults = {}
    server.resume.set()
    retry(page)
    expect_pool(page, 6)
    expect(status(page)).to_be_empty()


@pytest.mark.parametrize("part", ["pyodide-asm-", "stdlib-", "engine-", "assets/legions-of-sin-"])
def test_no_file_is_used_cut_short(page, server, part):
    server.faults = {part: cut_short}
    page.goto("legions-of-sin/tracker/")
    expect_failure(page, "arrived incomplete or damaged")


def test_a_slow_download_is_waited_for_and_a_dead_worker_replaced(page, server):
    server.faults = {".wasm": stalled}
    start_wrath_game(page)
    pay_wages(page)
    page.clock.run_for(9000)
    expect(status(page)).to_contain_text("The connection is slow")
    server.resume.set()
    expect_pool(page, 1)
    server.faults = {}

    # A worker that the system kills says nothing.
    with page.workers[-1].expect_event("close"):
        page.workers[-1].evaluate("void (onmessage = () => close())")
        pay_wages(page)
    page.clock.run_for(17_000)
    expect_failure(page, "stopped working")
    pay_wages(page)
    retry(page)
    expect_pool(page, 3)

    page.workers[-1].evaluate("void (onmessage = () => { throw new RangeError('out of memory') })")
    pay_wages(page)
    expect_failure(page, "out of memory")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_pool(page, 4)

    page.clock.run_for(120_000)
    expect_pool(page, 4)


def test_a_browser_without_webassembly_is_told_so(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("legions-of-sin/tracker/")
    expect_failure(page, "cannot run in this browser")
