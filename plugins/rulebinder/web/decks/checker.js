/** The deck page: one list, and several views of it. */

import { connect } from "../engine/client.js";
import { fill, find, h } from "../lib/dom.js";
import { storageNotices } from "../lib/storage.js";
import { showCards } from "./cards.js";
import { Desk } from "./desk.js";
import { acceptFiles } from "./files.js";
import { Look, part } from "./look.js";
import { managePool } from "./pool.js";
import { showProblems } from "./problems.js";
import { showSaved } from "./saved.js";
import { showSearch } from "./search.js";
import { openLink, showSharing } from "./sharing.js";
import { Shelf } from "./shelf.js";
import { showStats } from "./stats.js";
import { showVerdict } from "./verdict.js";

/**
 * What each view is given. The desk tells it of a new "text", "report", "tab" or "choices".
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {Desk} desk
 * @property {Look} look
 * @property {AbortSignal} signal
 * @property {(name: string) => void} showTab
 * @property {(action: string, handler: (button: HTMLElement) => unknown) => void} on Handles a `data-do` button.
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  const look = new Look(root);
  const shelf = new Shelf(look.book);
  const desk = new Desk(connect(root, signal), shelf);
  /** @type {Page} */
  const page = {
    root,
    desk,
    look,
    signal,
    showTab: (name) => showTab(root, desk, name),
    on(action, handler) {
      for (const button of root.querySelectorAll(`[data-do="${action}"]`)) {
        button.addEventListener("click", () => handler(/** @type {HTMLElement} */ (button)));
      }
    },
  };
  // This makes the first call, so Python works while the views are built.
  managePool(page);
  fill(find(root, part("storage")), storageNotices(shelf.stores, signal));
  for (const tab of root.querySelectorAll("[data-show]")) {
    tab.addEventListener("click", () => page.showTab(tab.getAttribute("data-show") ?? ""));
  }
  const list = /** @type {HTMLTextAreaElement} */ (find(root, "textarea"));
  // The page can be typed into before this script arrives.
  const typedEarly = list.value;
  bindList(page, list);
  showWarnings(page);
  const views = [showVerdict, showProblems, showCards, showSearch, showStats, showSaved, showSharing];
  for (const start of [...views, acceptFiles]) start(page);

  shelf.decks.onChange(() => desk.follow(), signal);
  addEventListener("hashchange", () => openLink(page), { signal });
  desk.open(typedEarly.trim() ? shelf.add(typedEarly) : shelf.settings.open || undefined);
  openLink(page);
}

/**
 * @param {HTMLElement} root
 * @param {Desk} desk
 * @param {string} name
 */
function showTab(root, desk, name) {
  root.dataset.tab = name;
  for (const tab of root.querySelectorAll("[data-show]")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-show") === name));
  }
  // The bar sticks to the top, so the new panel would otherwise open part of the way down.
  const hidden = find(root, ".rb-deck-bar").getBoundingClientRect().bottom;
  scrollBy(0, Math.min(0, find(root, ".rb-deck-panels").getBoundingClientRect().top - hidden));
  desk.dispatchEvent(new Event("tab"));
}

/**
 * @param {Page} page
 * @param {HTMLTextAreaElement} list
 */
function bindList({ root, desk, on, showTab }, list) {
  let replacesAll = false;
  list.addEventListener("beforeinput", ({ inputType }) => {
    const selectsAll = list.selectionStart === 0 && list.selectionEnd === list.value.length;
    replacesAll = selectsAll && !inputType.startsWith("history");
  });
  list.addEventListener("input", () => {
    desk.type(list.value, replacesAll);
    replacesAll = false;
  });
  desk.addEventListener("text", () => {
    if (list.value !== desk.text) list.value = desk.text;
    find(root, '[data-do="undo"]').setAttribute("aria-disabled", String(!desk.canUndo));
    for (const help of ['[data-do="build"]', "#rb-deck-formats"]) find(root, help).hidden = desk.text !== "";
  });
  on("undo", () => desk.undo());
  on("new", () => {
    desk.open();
    showTab("check");
  });
  on("build", () => {
    showTab("add");
    find(root, part("first-warlord")).focus({ preventScroll: true });
  });
}

/** @param {Page} page */
function showWarnings({ root, desk }) {
  const place = find(root, part("alert"));
  const clear = () => fill(place);
  desk.addEventListener("text", clear);
  desk.addEventListener("warning", (event) => {
    const close = h("button", { class: "rb-icon-button rb-icon-close", "aria-label": "Dismiss", onclick: clear });
    const message = h("span", {}, /** @type {CustomEvent<string>} */ (event).detail);
    fill(place, h("p", { class: "rb-notice rb-bad rb-deck-warning" }, message, close));
  });
}
