/** Shows a term's meaning beside it on a tap, a hover or keyboard focus. */

import { fill, h } from "../lib/dom.js";

const HOVER_DELAY = 200;
const GAP = 8;

const card = h("div", { class: "rb-preview md-typeset", id: "rb-preview", role: "dialog", hidden: true });
/** @type {HTMLAnchorElement | null} */
let shownFor = null;
/** A tap or click keeps the preview open when the pointer leaves. */
let pinned = false;
let timer = 0;

/** @param {EventTarget | null} target */
function termAt(target) {
  const term = target instanceof Element && target.closest("a[data-term]");
  return term instanceof HTMLAnchorElement ? term : null;
}

/** @param {EventTarget | null} target */
const inCard = (target) => target instanceof Node && card.contains(target);

export function startPreviews() {
  document.body.append(card);
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("pointerover", onHover);
  document.addEventListener("focusin", ({ target }) => {
    const term = termAt(target);
    if (term?.matches(":focus-visible")) show(term);
    else if (!term && !inCard(target)) hide();
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("rulebinder:page", hide);
  addEventListener("hashchange", hide);
  addEventListener("resize", place);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const term = termAt(event.target);
  if (!term) {
    if (!inCard(event.target)) hide();
    return;
  }
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  const byKeyboard = event.detail === 0;
  if (pinned && shownFor === term && !byKeyboard) hide();
  else {
    show(term);
    pinned = true;
    if (byKeyboard) card.querySelector("a")?.focus();
  }
}

/** @param {PointerEvent} event */
function onHover({ target, pointerType }) {
  if (pointerType !== "mouse") return;
  clearTimeout(timer);
  const term = termAt(target);
  if (term) timer = setTimeout(() => show(term), HOVER_DELAY);
  else if (!pinned && !inCard(target) && document.activeElement !== shownFor) timer = setTimeout(hide, HOVER_DELAY);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!shownFor) return;
  const links = [...card.querySelectorAll("a")];
  const leavingCard = event.key === "Tab" && event.target === links.at(event.shiftKey ? 0 : -1);
  if (event.key !== "Escape" && !leavingCard) return;
  // The card is at the end of the page, so the keyboard goes on from the term.
  if (inCard(event.target)) shownFor.focus();
  hide();
}

/** @param {HTMLAnchorElement} term */
function show(term) {
  const meaning = document.querySelector(`[data-meaning="${term.dataset.term}"]`);
  if (term === shownFor || !(meaning instanceof HTMLElement)) return;
  hide();
  shownFor = term;
  term.setAttribute("aria-describedby", card.id);
  card.setAttribute("aria-label", meaning.dataset.name ?? "");
  fill(card, h("p", {}, h("strong", {}, meaning.dataset.name), " ", h("a", { href: term.href }, "Glossary")), [
    ...meaning.cloneNode(true).childNodes,
  ]);
  card.hidden = false;
  place();
}

function hide() {
  clearTimeout(timer);
  shownFor?.removeAttribute("aria-describedby");
  shownFor = null;
  pinned = false;
  card.hidden = true;
}

/** Under the term, or over it where there is no room. */
function place() {
  if (!shownFor) return;
  const term = shownFor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const above = term.bottom + GAP + height > innerHeight && term.top > innerHeight - term.bottom;
  const left = Math.max(GAP, Math.min(term.left, document.documentElement.clientWidth - width - GAP));
  card.style.left = `${left + scrollX}px`;
  card.style.top = `${scrollY + (above ? term.top - height - GAP : term.bottom + GAP)}px`;
}
