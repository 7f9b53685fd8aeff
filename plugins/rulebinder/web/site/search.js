/** The search box. It opens at once, so that a phone shows its keyboard; the index loads meanwhile. */

import { fill, h } from "../lib/dom.js";
import { siteUrl } from "../lib/site.js";

/** @typedef {import("./search-index.js").Hit} Hit */

const MOST_SHOWN = 30;
/** @type {Record<string, string>} */
const KIND_LABELS = {
  summary: "Summary, not official wording",
  note: "Transcriber’s note",
  term: "Term, summarised",
  missing: "Missing from the source",
  section: "Section",
  tool: "Tool",
  page: "Page",
};

const input = h("input", {
  type: "search",
  "aria-label": "Search the rules",
  placeholder: "A word, a number or a term",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false",
  enterkeyhint: "go",
  maxlength: 200,
  oninput: showResults,
});
const status = h("p", { class: "rb-muted", role: "status" });
const results = h("div", { class: "rb-results" });
const dialog = h(
  "dialog",
  { class: "rb-search md-typeset", "aria-label": "Search" },
  h(
    "form",
    { role: "search" },
    input,
    h("button", { type: "button", class: "rb-icon-button rb-icon-close", "aria-label": "Close", onclick: close }),
  ),
  status,
  results,
);

dialog.addEventListener("click", (event) => {
  if (event.target === dialog || (event.target instanceof Element && event.target.closest("a"))) close();
});
dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showResults();
  results.querySelector("a")?.click();
});
dialog.addEventListener("keydown", (event) => {
  // In a search field the first Escape would only clear it.
  if (event.key === "Escape") close();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = [input, ...results.querySelectorAll("a")];
  stops[stops.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step]?.focus();
});

function close() {
  dialog.close();
}

export function openSearch() {
  if (dialog.open) return;
  document.body.append(dialog);
  dialog.showModal();
  input.select();
  showResults();
}

async function showResults() {
  const query = input.value;
  /** @type {Hit[]} */
  let hits;
  try {
    hits = await (await import("./search-index.js")).search(query);
  } catch {
    status.textContent = "The search could not be downloaded. Check your connection and reload the page.";
    return;
  }
  if (query !== input.value) return;
  const inBooks = hits.filter((hit) => hit.entry.book);
  const written = hits.filter((hit) => !hit.entry.book);
  status.textContent = query.trim() ? summary(inBooks) : "";
  fill(
    results,
    inBooks.length > 0 && h("ol", {}, inBooks.slice(0, MOST_SHOWN).map(result)),
    written.length > 0 &&
      h(
        "details",
        { class: "rb-other-pages", open: inBooks.length === 0 },
        h("summary", {}, `In the site’s other pages: ${written.length}`),
        h("ol", {}, written.slice(0, MOST_SHOWN).map(result)),
      ),
  );
}

/** @param {Hit[]} hits */
function summary(hits) {
  if (hits.length === 0) return "Nothing in the rules matches.";
  const count = hits.length === 1 ? "1 result" : `${hits.length} results`;
  const shown = hits.length > MOST_SHOWN ? `, of which the best ${MOST_SHOWN} are shown` : "";
  return `${hits[0].complete ? "" : "No rule has all those words. With some of them: "}${count}${shown}.`;
}

/** @param {Hit} hit */
function result({ entry, excerpt }) {
  const { pieces, fromNotes } = excerpt();
  return h(
    "li",
    {},
    h(
      "a",
      { href: siteUrl(entry.url) },
      h("small", {}, [entry.book, KIND_LABELS[entry.kind] ?? entry.section].filter(Boolean).join(" · ")),
      h("strong", {}, [entry.number, entry.title].filter(Boolean).join(" ")),
      h(
        "span",
        {},
        fromNotes && entry.number && h("em", {}, "In a note beside it: "),
        pieces.map(({ text, found }) => (found ? h("mark", {}, text) : text)),
      ),
    ),
  );
}
