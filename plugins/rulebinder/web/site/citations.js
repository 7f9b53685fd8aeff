/** Gives each rule buttons that copy its link, or a quotation with the link. */

import { find, h } from "../lib/dom.js";
import { copyText } from "../lib/share.js";
import { ruleUrl } from "../lib/site.js";

export function addCitationButtons() {
  const { bookId = "", bookTitle } = find(document, "#rb-content").dataset;
  for (const rule of document.querySelectorAll(".rb-rule")) {
    const number = find(rule, ".rb-number").textContent;
    const link = ruleUrl(bookId, rule.getAttribute("data-rule") ?? "");
    /**
     * @param {"link" | "quotation"} what
     * @param {() => string} text
     */
    const button = (what, text) =>
      h("button", {
        type: "button",
        class: `rb-icon-button rb-icon-${what}`,
        title: `Copy ${what}`,
        "aria-label": `Copy ${what}: ${number}`,
        onclick: () => copyText(text(), `Copied the ${what}.`),
      });
    find(rule, ".rb-rule-head").append(
      button("link", () => link),
      button("quotation", () => `${quotation(rule, `${bookTitle}, ${number}`)}: ${link}`),
    );
  }
}

/**
 * A summary or a note keeps its label, so that it cannot pass as the rule.
 * @param {Element} rule
 * @param {string} origin
 */
function quotation(rule, origin) {
  const rows = [...rule.querySelectorAll("tr")].map((row) =>
    [...row.cells].map((cell) => cell.textContent).join(" | "),
  );
  const words = rows.join("\n") || find(rule, ".rb-wording").textContent;
  const label = rule.querySelector(".rb-rule-head .rb-tag")?.textContent;
  return `“${words}”\n${origin}${label ? ` (${label})` : ""}`;
}
