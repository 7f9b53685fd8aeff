/** The deck by type of card, with its warlord and title. */

import { fill, find, h, keepingFocus } from "../lib/dom.js";
import { siteUrl } from "../lib/site.js";
import { part } from "./look.js";

/** @import { Page } from "./checker.js" */
/** @import { Choices, Stack } from "./types.js" */

/**
 * Buttons that take out and add one copy. At a limit they stay focusable, so the keyboard keeps its place.
 * @param {Page} page
 * @param {Stack} card
 */
export function stepper({ desk }, { name, copies, limit }) {
  /**
   * @param {number} step
   * @param {boolean} possible
   */
  const button = (step, possible) =>
    h(
      "button",
      {
        type: "button",
        class: "rb-button",
        "data-key": `${step} ${name}`,
        "aria-label": `${step > 0 ? "Add" : "Remove"} one ${name}`,
        "aria-disabled": !possible,
        onclick: () => possible && desk.change({ action: "add", card: name, copies: step }),
      },
      step > 0 ? "+" : "−",
    );
  const count = h("b", {}, copies, h("span", { class: "rb-hidden" }, " in the deck"));
  return h("span", { class: "rb-stepper" }, button(-1, copies > 0), count, button(1, copies < (limit ?? Infinity)));
}

/**
 * @param {Choices["warlords"]} warlords
 * @param {string[]} factions
 * @returns {[string, string[]][]}
 */
export const byFaction = (warlords, factions) =>
  factions.flatMap((faction) => {
    const names = warlords.filter((warlord) => warlord.faction === faction).map((warlord) => warlord.name);
    return names.length ? [[faction, names]] : [];
  });

/** @param {Page} page */
export function showCards(page) {
  const { root, desk, look } = page;
  const place = find(root, part("cards"));
  const warlord = /** @type {HTMLSelectElement} */ (find(root, part("warlord")));
  const title = /** @type {HTMLInputElement} */ (find(root, part("title")));
  place.tabIndex = -1;
  warlord.addEventListener("change", () => desk.change({ action: "warlord", card: warlord.value }));
  title.addEventListener("change", () => desk.change({ action: "title", title: title.value }));

  desk.addEventListener("choices", () => {
    const groups = byFaction(desk.choices.warlords, Object.keys(look.data.factions)).map(([label, names]) =>
      h("optgroup", { label }, ...names.map((name) => h("option", { value: name }, name))),
    );
    fill(warlord, h("option", { value: "", disabled: true }, "Choose…"), groups);
    warlord.value = desk.report?.warlord ?? "";
  });
  desk.addEventListener("report", () => {
    warlord.value = desk.report?.warlord ?? "";
    if (document.activeElement !== title) title.value = desk.report?.title ?? "";
    const hadFocus = place.contains(document.activeElement);
    keepingFocus(place, () => fill(place, contents(page)));
    if (hadFocus && !place.contains(document.activeElement)) place.focus({ preventScroll: true });
  });
}

/** @param {Page} page */
function contents(page) {
  const { desk, look } = page;
  if (!desk.report) return h("p", { class: "rb-muted" }, "Choose a warlord, and the signature squad fills itself in.");
  const dial = siteUrl(`${look.book}/dial/#deck=${desk.id}`);
  const usesDial = desk.report.faction !== null && desk.report.faction === look.data.dialFaction;
  return [
    ...desk.report.groups.flatMap(({ id, label, copies, cards }) => [
      h("h2", {}, label, id !== "warlord" && h("span", {}, ` ${copies}`)),
      h("ul", { class: "rb-rows" }, ...cards.map((card) => row(page, card, id === "warlord" || id === "squad"))),
    ]),
    usesDial && h("p", {}, h("a", { class: "rb-button", href: dial }, "Play this deck on the dial")),
  ];
}

/**
 * @param {Page} page
 * @param {Stack} card
 * @param {boolean} fixed The warlord and its squad are not chosen card by card, unless something is wrong with them.
 */
function row(page, card, fixed) {
  const flag = h("button", { type: "button", onclick: () => page.showTab("check") }, "Has a problem");
  const line = page.look.card(card, { detail: card.facts?.warlord ? "usual" : "brief" });
  if (card.faulty) line.lastElementChild?.append(flag);
  const copies = fixed && !card.faulty ? h("b", { class: "rb-fixed-count" }, `${card.copies}×`) : stepper(page, card);
  return h("li", { class: card.faulty ? "rb-faulty" : null }, line, copies);
}
