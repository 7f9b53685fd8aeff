/**
 * Changes pages without a reload, so that one Python worker serves the whole visit.
 * Material's instant navigation follows sitemap.xml, and so stops when the site is served from another address.
 */

import { find, h } from "../lib/dom.js";
import { siteRoot } from "../lib/site.js";
import settings from "../settings.js";
import { arrive } from "./arrival.js";

const PAGE_PARTS = [".md-container", 'meta[name="description"]', "title"];

let shownPath = location.pathname;
let latest = new AbortController();
/** Where each entry of the history was scrolled to. @type {Map<string, number>} */
const scrolls = new Map();
/** @type {Set<string>} */
const preloaded = new Set();

export function startRouter() {
  fixAddresses();
  document.addEventListener("click", followLink);
  addEventListener("scroll", () => shownPath === location.pathname && scrolls.set(location.href, scrollY));
  addEventListener("popstate", () => {
    if (location.pathname === shownPath) latest.abort();
    else visit(new URL(location.href), "return");
  });
  addEventListener("hashchange", () => location.pathname === shownPath && arrive());
  document.addEventListener("toggle", preloadTools, { capture: true });
  document.addEventListener("rulebinder:forward", (event) => {
    if (event instanceof CustomEvent) visit(new URL(event.detail), "replace");
  });
}

/** Relative addresses outside the part that is swapped would change their meaning with the page. */
function fixAddresses() {
  for (const link of document.querySelectorAll('link[rel*="icon"], link[rel="manifest"], .rb-site-name')) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", location.href).href);
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return;
  if (event.defaultPrevented || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
    return;
  const url = new URL(link.href);
  if (!url.href.startsWith(siteRoot.href) || !url.pathname.endsWith("/")) return;
  if (url.pathname === location.pathname && url.search === location.search && url.hash) return;
  event.preventDefault();
  visit(url, url.href === location.href ? "replace" : "push");
}

/**
 * @param {URL} url
 * @param {"push" | "replace" | "return"} how
 */
async function visit(url, how) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  document.documentElement.classList.add("rb-turning");
  const next = await fetchPage(url, signal);
  document.documentElement.classList.remove("rb-turning");
  if (signal.aborted) return;
  if (!next) {
    if (url.pathname === location.pathname) location.reload();
    else location[how === "push" ? "assign" : "replace"](url);
    return;
  }
  if (how !== "return") history[how === "push" ? "pushState" : "replaceState"](null, "", url);
  const scrolled = how === "return" ? scrolls.get(url.href) : undefined;
  shownPath = url.pathname;
  preloadModules(next, url);
  for (const part of PAGE_PARTS) find(document, part).replaceWith(find(next, part));
  document.dispatchEvent(new Event("rulebinder:page"));
  find(document, "#rb-content").focus({ preventScroll: true });
  scrollTo(0, scrolled ?? 0);
  if (scrolled === undefined) arrive();
}

/**
 * A reader who opens the menu from one tool is often on the way to another.
 * @param {Event} event
 */
function preloadTools({ target }) {
  if (target !== document.getElementById("rb-menu") || !document.querySelector(".rb-layout-app")) return;
  document.removeEventListener("toggle", preloadTools, { capture: true });
  for (const url of settings.tools.map((path) => new URL(path, siteRoot))) {
    fetchPage(url).then((page) => page && preloadModules(page, url));
  }
}

/**
 * Fetch all of the next page's modules at once, and not one round trip at a time.
 * @param {Document} next
 * @param {URL} url
 */
function preloadModules(next, url) {
  for (const link of next.querySelectorAll('link[rel="modulepreload"]')) {
    const { href } = new URL(link.getAttribute("href") ?? "", url);
    if (!preloaded.has(href)) document.head.append(h("link", { rel: "modulepreload", href }));
    preloaded.add(href);
  }
}

/**
 * The page, or null if the browser must load it itself: it cannot be had, or it is from another build.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
async function fetchPage(url, signal) {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) return null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const script = new URL(page.getElementById("rb-script")?.getAttribute("src") ?? "", url);
    if (script.href !== new URL("../main.js", import.meta.url).href) return null;
    // A parsed page has scripting off, which would bring these to life.
    for (const fallback of page.querySelectorAll("noscript")) fallback.remove();
    // An owner's own script runs only on a real load.
    return page.querySelector('#rb-content script:not([type="application/json"])') ? null : page;
  } catch {
    return null;
  }
}
