/** Shows the rule that a link names, wherever it stands now. */

import { h } from "../lib/dom.js";
import { siteRoot, siteUrl } from "../lib/site.js";

/** Scroll to the address's target and highlight it. `:target` would miss a page that the router swapped in. */
export function arrive() {
  for (const earlier of document.querySelectorAll(".rb-arrived")) earlier.classList.remove("rb-arrived");
  document.getElementById("rb-unknown-rule")?.remove();
  const id = fragment();
  const target = document.getElementById(id);
  if (!target) {
    if (/^(?!rb-)[a-z0-9-]+$/.test(id) && !document.querySelector(".rb-layout-app")) lookUp(id);
    return;
  }
  const onward = target.matches("[data-forward]") ? target : target.querySelector(":scope > [data-forward]");
  if (onward instanceof HTMLAnchorElement) {
    forward(onward.href);
    return;
  }
  const highlighted = target.closest(".rb-compare-row") ?? target;
  highlighted.classList.add("rb-arrived");
  highlighted.scrollIntoView({ block: "start" });
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/**
 * The router may not be listening yet when the first page arrives.
 * @param {string} address
 */
const forward = (address) =>
  queueMicrotask(() => document.dispatchEvent(new CustomEvent("rulebinder:forward", { detail: address })));

/**
 * A rule that is not on this page may be on another of the same book.
 * @param {string} id
 */
async function lookUp(id) {
  const asked = location.href;
  const [book] = location.pathname.slice(siteRoot.pathname.length).split("/");
  const entries = await import("./search-index.js").then((index) => index.loadEntries()).catch(() => []);
  if (location.href !== asked || !entries.some((entry) => entry.book && entry.url === `${book}/`)) return;
  const found = entries.find((entry) => entry.url.startsWith(`${book}/`) && entry.url.endsWith(`#${id}`));
  // The book's first page knows former and removed ids.
  const address = siteUrl(found?.url ?? `${book}/#${id}`);
  if (new URL(address).pathname !== location.pathname) forward(address);
  else {
    const message = `This book has no rule with the id “${id}”. Try the search.`;
    const notice = h("p", { id: "rb-unknown-rule", class: "rb-notice rb-warn", role: "alert" }, message);
    document.getElementById("rb-content")?.prepend(notice);
  }
}
