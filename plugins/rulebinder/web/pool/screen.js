/** Which parts of the tracker are showing. */

import { fill, h } from "../lib/dom.js";
import { board } from "./board.js";
import { dock } from "./dock.js";
import { effectsPanel } from "./effects.js";
import { gamesPanel } from "./games.js";
import { logPanel } from "./log.js";
import { armyOf, button, tinted } from "./parts.js";
import { setupScreen } from "./setup.js";
import { progressOf } from "./sheet.js";
import { turnPanel } from "./turn.js";

/** @import { App, Part, Scene, Tab } from "./types.js" */

/** @type {[Tab, string][]} */
const TABS = [
  ["turn", "Turn"],
  ["log", "Log"],
  ["effects", "Effects"],
  ["games", "Games"],
];

export class Screen {
  /** @type {Tab} */
  tab = "turn";
  /** The earlier turn that is being corrected. @type {number | null} */
  correcting = null;
  /** The set-up form, while it stands in place of the turn. @type {HTMLElement | null} */
  setup = null;
  #app;
  #tabs;
  #effects;
  #games;
  /** @type {{ id: string, board: Part, turn: Part, log: Part, dock: Part } | null} */
  #game = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#effects = effectsPanel(app);
    this.#games = gamesPanel(app);
    this.#tabs = TABS.map(([tab, label]) => button(label, () => app.show(tab), { class: null, "data-tab": tab }));
    this.nav = h("nav", { class: "rb-pool-tabs", "aria-label": "Tracker" }, this.#tabs);
    this.body = h("div");
  }

  /** @returns {Scene | null} */
  scene() {
    const { game, view } = this.#app.session;
    if (!game) return null;
    const progress = progressOf(game);
    // Undo can take away the very turn that is being corrected.
    if (this.correcting && this.correcting > progress.turn) this.correcting = null;
    return { game, view, progress, turn: this.correcting ?? progress.turn, correcting: this.correcting !== null };
  }

  draw() {
    const scene = this.scene();
    const game = this.#partsOf(scene);
    if (!game) {
      this.setup ??= setupScreen(this.#app);
      if (this.tab === "log") this.tab = "turn";
    }
    const showsSetup = this.tab === "turn" && this.setup;
    const panel = { turn: game?.turn, log: game?.log, effects: this.#effects, games: this.#games }[this.tab];
    const parts = showsSetup ? [] : [game?.board, panel, game?.dock].filter((part) => part !== undefined);
    for (const part of parts) part.update(/** @type {Scene} */ (scene));

    const nodes = showsSetup ? [showsSetup] : parts.map((part) => part.node);
    if (nodes.some((node, index) => this.body.children[index] !== node)) fill(this.body, nodes);
    this.body.dataset.showing = showsSetup ? "setup" : this.tab;
    for (const [index, [tab]] of TABS.entries())
      this.#tabs[index].setAttribute("aria-current", String(tab === this.tab));
    this.#tabs[0].textContent = this.setup ? "Set-up" : "Turn";
    this.#tabs[1].hidden = !game;
  }

  /** Put the focus at the top of what has just been shown, for keyboards and screen readers. */
  focus() {
    this.body.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Scene | null} scene */
  #partsOf(scene) {
    const app = this.#app;
    const id = scene ? app.session.id : undefined;
    if (id === this.#game?.id && this.body.className) return this.#game;
    this.correcting = null;
    const setup = scene?.game.setup;
    const { class: classes, style } = tinted("rb-pool-body", armyOf(app.data, setup?.me ?? null));
    this.body.className = classes;
    this.body.style.cssText = style ?? "";
    this.#game =
      id && setup
        ? {
            id,
            board: board(app, setup),
            turn: turnPanel(app, setup),
            log: logPanel(app, setup),
            dock: dock(app, setup),
          }
        : null;
    return this.#game;
  }
}
