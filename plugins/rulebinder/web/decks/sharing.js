/** Links, exports and print. A link holds the list's own text: `#deck=<version>.<packed text>`. */

import { fill, find } from "../lib/dom.js";
import { announce, copyText, downloadFile, packForLink, unpackFromLink } from "../lib/share.js";
import { siteUrl } from "../lib/site.js";
import { reasonFor } from "./desk.js";
import { part } from "./look.js";

/** @import { Page } from "./checker.js" */

const LINK_VERSION = "1";

/** @param {Page} page */
export function showSharing({ root, desk, look, on }) {
  const dialog = /** @type {HTMLDialogElement} */ (find(root, part("share-dialog")));
  const link = /** @type {HTMLInputElement} */ (find(root, part("link")));
  const status = find(root, part("share-status"));

  /**
   * @param {HTMLElement} button
   * @param {(file: { text: string, file_name: string }) => void} send
   */
  async function exportAs(button, send) {
    try {
      fill(status);
      send(await desk.ask("decks.export", { format: button.closest("li")?.dataset.format }));
    } catch (error) {
      fill(status, reasonFor(error));
    }
  }

  /** @param {string} text */
  function copy(text) {
    // The page's own announcement would be behind the dialog, and out of a screen reader's reach.
    copyText(text, "");
    fill(status, "Copied.");
  }

  on("share", async () => {
    if (!desk.text.trim()) return announce("There is no deck to share yet.");
    link.value = siteUrl(`${look.book}/deck-checker/#deck=${LINK_VERSION}.${await packForLink(desk.text)}`);
    const added = desk.report?.added_cards.length;
    fill(status, added ? "This deck uses added cards. Whoever opens it needs the same card table." : "");
    dialog.showModal();
  });
  link.addEventListener("focus", () => link.select());
  on("copy-link", () => copy(link.value));
  on("copy", (button) => exportAs(button, ({ text }) => copy(text)));
  on("download", (button) =>
    // Any other type makes some phones add an ending of their own to ".o8d".
    exportAs(button, ({ text, file_name }) => downloadFile(file_name, text, "application/octet-stream")),
  );
  on("print", () => {
    dialog.close();
    print();
  });
}

/**
 * Open what the address asks for, as a deck of its own: a link never replaces a saved deck.
 * @param {Page} page
 */
export async function openLink({ desk, showTab, signal }) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [shared, warlord] = [asked.get("deck"), asked.get("warlord")];
  if (shared === null && warlord === null) return;
  if (shared === null) {
    desk.open();
    showTab("add");
    await desk.change({ action: "warlord", card: warlord });
  } else {
    const [version, packed = ""] = shared.split(".");
    try {
      if (Number(version) > Number(LINK_VERSION)) throw new Error("This link is from a newer version of this site.");
      desk.open(desk.shelf.add(await unpackFromLink(version === LINK_VERSION ? packed : "")));
      showTab("check");
    } catch (error) {
      desk.warn(/** @type {Error} */ (error).message);
    }
  }
  // From here the deck can be changed, and a reload must not bring back the link's copy.
  if (!signal.aborted) history.replaceState(history.state, "", location.pathname + location.search);
}
