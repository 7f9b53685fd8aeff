/** The token tracker: joins storage, the engine and the screen. */

import { connect } from "../engine/client.js";
import { embeddedData, fill, h } from "../lib/dom.js";
import { announce } from "../lib/share.js";
import { spokenSummary } from "./board.js";
import { Library } from "./library.js";
import { button, ICONS, icon } from "./parts.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { setupScreen } from "./setup.js";
import { isShareLink, receiveLink } from "./transfer.js";
import { wakeLock } from "./wake-lock.js";

/** @import { App, PageData, Tap } from "./types.js" */

/**
 * Act on `#army=`, `#game=` or `#thresholds=`, then take it out of the address so that a reload does not repeat it.
 * @param {App} app
 */
async function followAddress(app) {
  const { hash } = location;
  const army = new URLSearchParams(hash.slice(1)).get("army");
  if (army !== null) app.setUp(army);
  else if (isShareLink(hash)) await receiveLink(app, hash);
  else return;
  if (location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(root, signal) {
  /** @type {PageData} */
  const data = embeddedData(root);
  const engine = connect(root, signal);
  const library = new Library(data.book);
  const stayAwake = wakeLock(signal);
  const message = h("div", { role: "alert" });
  const spoken = h("p", { class: "rb-hidden", role: "status" });

  function redraw() {
    screen.draw();
    stayAwake(session.inProgress);
  }

  /** @param {Tap[]} taps */
  function changed(taps) {
    redraw();
    const scene = screen.scene();
    if (!scene || taps.length === 0) return;
    spoken.textContent = spokenSummary(data, scene);
    // What was undone may be in a turn that is not on the screen.
    if (taps.at(-1)?.type === "undo" && scene.view?.redo) announce(`Undone: ${scene.view.redo}`);
    if (taps.at(-1)?.type === "redo" && scene.view?.undo) announce(`Redone: ${scene.view.undo}`);
  }

  /** @param {string} text */
  function tell(text) {
    const dismiss = button(icon(ICONS.close), () => fill(message), {
      class: "rb-icon-button",
      "aria-label": "Dismiss",
    });
    fill(message, h("p", { class: "rb-notice rb-bad rb-pool-inline" }, h("span", {}, text), dismiss));
    scrollTo(0, 0);
  }

  /** @param {Partial<Pick<Screen, "setup" | "correcting">>} state */
  function showTurn(state) {
    Object.assign(screen, { tab: "turn", setup: null, correcting: null }, state);
    redraw();
    screen.remember();
    screen.startAtTop({ keepFocus: false });
  }

  const session = new Session(library, engine, {
    changed,
    refused: tell,
    tapped({ type }) {
      fill(message);
      redraw();
      // A new turn starts at its first question. If the button that began it has gone, the focus needs a new home.
      if (type === "turn" || type === "end") screen.startAtTop({ keepFocus: root.contains(document.activeElement) });
    },
  });

  /** @type {App} */
  const app = {
    root,
    data,
    engine,
    library,
    session,
    redraw,
    tell,
    show(tab) {
      // Only the Turn tab says that a turn is being corrected, so elsewhere a tap must go to the present turn.
      if (tab !== "turn") screen.correcting = null;
      screen.tab = tab;
      redraw();
      screen.remember();
      scrollTo(0, 0);
    },
    correct: (turn) => showTurn({ correcting: turn }),
    setUp: (army) => showTurn({ setup: setupScreen(app, army) }),
    open(id) {
      fill(message);
      library.openId = id;
      session.resume();
      showTurn({});
    },
  };
  const screen = new Screen(app);

  root.prepend(screen.nav, library.notices(signal), message);
  root.append(screen.body, spoken);
  session.resume();
  screen.recall();
  library.onChange(() => session.refresh(), signal);
  addEventListener("hashchange", () => followAddress(app), { signal });
  followAddress(app);
}
