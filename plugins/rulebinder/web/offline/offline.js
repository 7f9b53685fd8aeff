/** Keeps the site for offline use, and says how far that has got. */

import { DownloadError } from "../engine/download.js";
import { session, status } from "../engine/session.js";
import settings from "../settings.js";
import {
  container,
  inspect,
  isControlled,
  onInstallFault,
  ownRegistration,
  removeOfflineCopy,
  WORKER_URL,
} from "./registration.js";
import { show, shownState } from "./status.js";
import { areToolsSaved, saveTools } from "./tools.js";
import { offerOnlineVersion, offerUpdate, watchForUpdates } from "./updates.js";

/** @import { SaveFault } from "./registration.js" */

const POLL_MS = 250;
/** How long a calculator that is loading may have the connection to itself. */
const HEAD_START_MS = 5000;

let savingTools = false;

/** Call once in a visit. */
export async function startOffline() {
  if (settings.preview) return removeOfflineCopy();
  watchForUpdates();
  if (!settings.offline) return;
  if (!container) return show({ state: "unavailable" });
  onInstallFault(reportInstallFault);
  session.addEventListener("kept", refresh);
  session.addEventListener("status", () => {
    // Once Python runs, "kept" follows.
    if (status.phase !== "running" && ["rules", "saving-tools"].includes(shownState() ?? "")) showToolsUnsaved();
  });
  container.addEventListener("controllerchange", refresh);
  addEventListener("online", () => shownState() === "failed" && register());
  if (!isControlled()) {
    show({ state: "saving" });
    await pageHasSettled();
  }
  await register();
}

async function pageHasSettled() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  for (let waited = 0; waited < HEAD_START_MS; waited += POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (status.phase !== "downloading" && status.phase !== "starting") return;
  }
}

async function register() {
  let registration = await ownRegistration();
  if (!registration?.active) {
    show({ state: "saving" });
    try {
      registration = await container?.register(WORKER_URL, { updateViaCache: "none" });
    } catch (error) {
      return showRulesFault(error instanceof TypeError ? "network" : "storage");
    }
  }
  if (!registration) return show({ state: "unavailable" });
  follow(registration);
  await refresh();
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const followInstalling = () => {
    for (const worker of [registration.installing, registration.waiting]) if (worker) worker.onstatechange = refresh;
  };
  registration.onupdatefound = followInstalling;
  followInstalling();
}

/** @param {SaveFault} fault */
const showRulesFault = (fault) => show({ state: "failed", what: "rules", fault, retry: register });

/** @param {SaveFault} fault */
async function reportInstallFault(fault) {
  if (!(await ownRegistration())?.active) showRulesFault(fault);
  // A lost connection mends itself at the next check.
  else if (fault !== "network") offerOnlineVersion();
}

/** Show what is really in the cache. */
async function refresh() {
  const { active, waiting } = (await ownRegistration()) ?? {};
  if (!active) return;
  if (waiting) {
    offerUpdate();
    // The reader may have saved the tools since that version was installed.
    inspect(waiting);
  }
  const { current, fault } = await inspect(active);
  if (!current && isControlled()) offerUpdate();
  const toolsSaved = await areToolsSaved().catch(() => false);
  if (fault) showRulesFault(fault);
  else if (toolsSaved) show({ state: "ready" });
  else showToolsUnsaved();
}

/** A calculator that is loading saves the tools itself, so the button would only download them twice. */
function showToolsUnsaved() {
  if (savingTools) return;
  if (status.phase === "downloading") show({ state: "saving-tools", fraction: status.fraction });
  else if (status.phase === "starting") show({ state: "saving-tools", fraction: 1 });
  else show({ state: "rules", save });
}

async function save() {
  savingTools = true;
  show({ state: "saving-tools", fraction: 0 });
  // Ask the browser not to clear the copy when it runs short of room.
  navigator.storage?.persist?.().catch(() => {});
  try {
    await saveTools((fraction) => show({ state: "saving-tools", fraction })).finally(() => {
      savingTools = false;
    });
    await refresh();
  } catch (error) {
    const downloadFault = error instanceof DownloadError && (error.fault === "network" ? "network" : "damaged");
    show({ state: "failed", what: "tools", fault: downloadFault || "storage", retry: save });
  }
}
