/** Uses the site in a frame as a player would, and posts the outcome. It needs no driver, so any browser can run it. */

const STEP_LIMIT_MS = 90_000;
const SITE = new URL("../site/", location.href);
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...(frame.contentDocument?.querySelectorAll(selector) ?? [])]);

/**
 * Wait for an element that has some text in it, or in its label.
 * @param {string} selector
 * @param {RegExp} text
 */
async function seen(selector, text = /^/) {
  for (const end = Date.now() + STEP_LIMIT_MS; Date.now() < end; ) {
    const found = all(selector).find((element) => text.test(element.ariaLabel ?? element.textContent ?? ""));
    if (found) return found;
    const [failure] = all('[data-engine="failed"] [data-engine-status], [data-offline-status="failed"]');
    if (failure) throw new Error(failure.textContent ?? "");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never saw ${selector} with ${text}`);
}

/** @param {RegExp} label */
const press = async (label) => (await seen("button", label)).click();

/** @param {string} path */
async function load(path) {
  for (const address of ["about:blank", new URL(path, SITE).href]) {
    await new Promise((resolve) => Object.assign(frame, { onload: resolve, src: address }));
  }
}

/**
 * @param {string} selector
 * @param {string} value
 */
async function enter(selector, value) {
  Object.assign(await seen(selector), { value }).dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} tokens */
const poolShows = (tokens) => seen('[data-engine="ready"] [data-pool="me"]', new RegExp(`^${tokens}$`));

const deck = await (await fetch("../benchmarks/sixty-cards.txt")).text();

/** @type {Record<string, () => Promise<unknown>>} */
const STEPS = {
  async "the tracker counts taps, and undoes one"() {
    await load("legions-of-sin/tracker/#army=wrath");
    await press(/Start game/);
    await press(/3\+ charges/);
    (await seen(".rb-pool-immediate")).click();
    await poolShows(3);
    (await seen('[data-action="undo"]')).click();
    await poolShows(2);
  },
  "the site is saved for offline use": () => seen('[data-offline-status="ready"]'),
  async "the deck checker finds a deck legal, and then its fault"() {
    await load("conquest/deck-checker/");
    await enter("#rb-deck-list", deck);
    await seen('.rb-verdict[data-verdict="legal"]');
    await enter("#rb-deck-list", `${deck}\n1x Recycle`);
    await seen(".rb-problems > li", /Recycle/);
  },
  async "with the server gone, the game is still there and goes on"() {
    await fetch("/signal-lost", { method: "POST" });
    await load("legions-of-sin/tracker/");
    (await seen(".rb-pool-immediate")).click();
    await poolShows(3);
  },
  async "with the server gone, search finds a rule"() {
    await load("conquest/");
    (await seen("[data-open-search]")).click();
    await enter('.rb-search input[type="search"]', "enslavement");
    await seen(".rb-results a", /enslavement/i);
  },
};

/** @type {Record<string, string>} */
const outcomes = {};
for (const [name, step] of Object.entries(STEPS)) {
  outcomes[name] = await step().then(() => "passed", String);
}
await fetch("/outcomes", { method: "POST", body: JSON.stringify(outcomes) });

export {};
