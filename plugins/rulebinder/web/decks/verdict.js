/** The verdict, in the bar that stays on screen and on the printed sheet. */

import { fill, find, h } from "../lib/dom.js";
import { counted, part } from "./look.js";

/** @import { Page } from "./checker.js" */
/** @import { Report } from "./types.js" */

const WORDS = { legal: "Legal", illegal: "Illegal", unverified: "Unverified" };

/** @param {Report} report */
export const verdictWords = ({ verdict, problems }) =>
  WORDS[verdict] + (problems.length ? `: ${counted(problems.length, "problem")}` : "");

/** @param {Report} report */
export function deckWords({ warlord, total_cards, minimum }) {
  const size = total_cards < minimum ? `${total_cards} of ${minimum} cards` : counted(total_cards, "card");
  return `${size} · ${warlord ?? "No warlord"}`;
}

/** @param {Page} page */
export function showVerdict({ root, desk }) {
  const bar = find(root, part("verdict"));
  /**
   * @param {string} state
   * @param {string} headline
   * @param {string} detail
   */
  function say(state, headline, detail) {
    bar.dataset.verdict = state;
    // A screen reader repeats the words each time they are set.
    if (bar.textContent !== `${headline} ${detail}`) fill(bar, h("strong", {}, headline), " ", h("span", {}, detail));
  }
  desk.addEventListener("text", () => {
    // An old verdict must not stand beside a new list while Python is away.
    if (desk.text.trim() && root.dataset.engine !== "ready") say("waiting", "Not checked yet", "Your list is kept.");
  });
  desk.addEventListener("report", () => {
    const { report, refusal } = desk;
    if (report) {
      const pool = report.added_cards.length ? "With added cards · " : "";
      say(report.verdict, verdictWords(report), pool + deckWords(report));
    } else if (refusal) say("unreadable", "Unreadable", "The reason is under the list.");
    else say("empty", "No deck yet", "Paste one, or build one.");
    fill(find(root, part("sheet")), report ? sheet(report) : h("p", {}, refusal || "There is no deck to print."));
  });
}

/** @param {Report} report */
function sheet(report) {
  const groups = report.groups.map(({ label, copies, cards }) =>
    h(
      "div",
      {},
      h("h3", {}, `${label} (${copies})`),
      cards.map((card) => h("div", {}, `${card.copies}× ${card.name} `, h("small", {}, card.facts?.faction))),
    ),
  );
  return [
    h("h2", {}, report.title || report.warlord || "Deck list"),
    h("p", {}, h("strong", {}, verdictWords(report)), ` · ${deckWords(report)} · Card pool: ${report.pool}`),
    h("p", { class: "rb-sheet-blanks" }, h("span", {}, "Player"), h("span", {}, "Event")),
    h("div", { class: "rb-sheet-cards" }, groups),
    ...report.problems.map((problem) => h("div", {}, `Problem: ${problem.message}`)),
  ];
}
