/** Notices a new deployment and offers it. The page reloads only when the reader asks. */

import { session, status } from "../engine/session.js";
import { h } from "../lib/dom.js";
import { container, isControlled, isGone, ownRegistration, removeOfflineCopy, WORKER_URL } from "./registration.js";

const CHECK_EVERY_MS = 30 * 60 * 1000;
/** "Later" must outlast a game. */
const PUT_OFF_MS = 4 * 60 * 60 * 1000;

/** @type {HTMLElement | undefined} */
let banner;
let putOffUntil = 0;
let superseded = false;

/**
 * @param {string} words
 * @param {string} action
 * @param {() => unknown} accept
 */
function offer(words, action, accept) {
  if (Date.now() < putOffUntil || banner?.firstChild?.textContent === words) return;
  banner?.remove();
  banner = h(
    "section",
    { class: "rb-update", "aria-label": "Update" },
    h("p", { role: "alert" }, words),
    h("button", { type: "button", class: "rb-button rb-primary", onclick: accept }, action),
    h("button", { type: "button", class: "rb-button", onclick: later }, "Later"),
  );
  document.body.append(banner);
}

function later() {
  putOffUntil = Date.now() + PUT_OFF_MS;
  banner?.remove();
  banner = undefined;
}

async function update() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return location.reload();
  banner?.firstElementChild?.replaceChildren("Updating…");
  waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
  waiting.postMessage({ type: "take-over" });
}

export function offerUpdate() {
  superseded = true;
  offer("A new version of this site is ready. Your saved data is kept.", "Update", update);
}

/** Without this, a full disk would keep a reader on the old rules for good. */
export const offerOnlineVersion = () =>
  offer(
    "A new version of this site could not be saved. To see it, give up the offline copy. Your saved data is kept.",
    "Update anyway",
    () => removeOfflineCopy().finally(() => location.reload()),
  );

async function check() {
  const registration = await ownRegistration();
  // With no service worker, a deployment shows as this version's scripts leaving the server.
  if (!registration?.active) return (await isGone(import.meta.url)) && offerUpdate();
  if (registration.waiting || superseded) offerUpdate();
  await registration.update().catch(async () => (await isGone(WORKER_URL)) && offerOnlineVersion());
}

export function watchForUpdates() {
  let controlled = isControlled();
  container?.addEventListener("controllerchange", () => {
    // Another tab has accepted the update.
    if (controlled) offerUpdate();
    controlled = isControlled();
  });
  session.addEventListener("status", () => {
    if (status.phase !== "failed") return;
    // The deployment may have taken away a file that this version needs, so the offer cannot wait.
    putOffUntil = 0;
    check();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
  if (controlled) check();
}
