/** The saved decks with their verdicts. After opening many files at once, it is an organiser's summary. */

import { fill, find, h } from "../lib/dom.js";
import { part } from "./look.js";
import { deckName } from "./shelf.js";
import { deckWords, verdictWords } from "./verdict.js";

/** @import { Page } from "./checker.js" */
/** @import { Report, SavedDeck } from "./types.js" */

/** @param {Page} page */
export function showSaved({ root, desk, on, showTab }) {
  const dialog = /** @type {HTMLDialogElement} */ (find(root, part("decks-dialog")));
  const list = find(root, part("saved"));

  /** @param {SavedDeck & { id: string }} deck */
  function row(deck) {
    const open = () => {
      desk.open(deck.id);
      dialog.close();
      showTab("check");
    };
    const remove = () => {
      if (!confirm(`Delete “${name.textContent}” for good?`)) return;
      desk.shelf.decks.remove(deck.id);
      if (deck.id === desk.id) desk.open();
      item.remove();
      if (!list.hasChildNodes()) draw();
      find(dialog, "h2").focus();
    };
    const name = h("strong", {});
    const about = h("small", {});
    const opener = h("button", { type: "button", class: "rb-saved", onclick: open }, name, about);
    const remover = h("button", { type: "button", class: "rb-button", onclick: remove }, "Delete");
    const item = h("li", { class: deck.id === desk.id ? "rb-taken" : null }, opener, remover);
    const date = new Date(deck.changed).toLocaleDateString(undefined, { day: "numeric", month: "short" });

    /**
     * @param {Report | null} report
     * @param {string} verdict
     */
    function describe(report, verdict) {
      fill(name, deckName(deck, report));
      const details = [report && deckWords(report), report?.title && deck.file, date].filter(Boolean);
      fill(about, h("b", { "data-verdict": report?.verdict }, verdict), ` · ${details.join(" · ")}`);
      remover.setAttribute("aria-label", `Delete ${name.textContent}`);
    }
    describe(null, "Not checked yet");
    desk.ask("decks.check", { text: deck.text }).then(
      (report) => describe(report, verdictWords(report)),
      () => describe(null, "Unreadable"),
    );
    return item;
  }

  function draw() {
    const rows = desk.shelf.list().map(row);
    fill(list, rows.length ? rows : h("li", {}, "No deck has been saved yet."));
  }

  on("decks", () => {
    // The dialog covers the page's warning about files that could not be opened.
    const warning = find(root, part("alert")).textContent;
    fill(find(dialog, part("unopened")), warning).hidden = !warning;
    draw();
    dialog.showModal();
  });
}
