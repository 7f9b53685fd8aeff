/** Gives each rule buttons that copy its link, or a quotation with the link. */

import { find, h } from "../lib/dom.js";
import { copyText } from "../lib/share.js";

export function addCitationButtons() {
  for (const rule of document.querySelectorAll(".rb-rule")) {
    /** @type {HTMLAnchorElement} */
    const number = find(rule, ".rb-number");
    /**
     * @param {"link" | "quotation"} what
     * @param {() => string} text
     */
    const button = (what, text) =>
      h("button", {
        type: "button",
        class: `rb-icon-button rb-icon-${what}`,
        title: `Copy ${what}`,
        "aria-label": `Copy ${what}: ${number.text}`,
        onclick: () => copyText(text(), `Copied the ${what}.`),
      });
    find(rule, ".rb-rule-head").append(
      button("link", () => number.href),
      button("quotation", () => quotation(rule, number)),
    );
  }
}

/**
 * A summary or a note keeps its label, so that it cannot pass as the rule.
 * @param {Element} rule
 * @param {HTMLAnchorElement} number
 */
function quotation(rule, number) {
  const rows = [...rule.querySelectorAll("tr")].map((row) =>
    [...row.cells].map((cell) => cell.textContent).join(" | "),
  );
  const words = rows.join("\n") || find(rule, ".rb-wording").textContent;
  const label = rule.querySelector(".rb-rule-head .rb-tag")?.textContent;
  const book = find(document, "#rb-content").dataset.bookTitle;
  return `“${words}”\n${book}, ${number.text}${label ? ` (${label})` : ""}: ${number.href}`;
}
