/** What the tracker keeps in the browser: the games, which one is open, its last view, and the thresholds. */

import { Store, storageNotices } from "../lib/storage.js";

/** @import { Game, SavedGame, Setup, Threshold, View } from "./types.js" */

const ONLY = "only";

/** @param {any} list */
const holdsEvents = (list) => Array.isArray(list) && list.every((event) => typeof event.type === "string");

/**
 * Enough to draw a game by. The engine judges the rest.
 * @param {any} saved
 */
const isSavedGame = ({ game, applied }) =>
  Number.isInteger(applied) &&
  typeof game.setup.me === "string" &&
  typeof game.started === "string" &&
  game.setup.readings.constructor === Object &&
  [game.events, game.undone, game.pending].every(holdsEvents);

/** @param {any} cached */
const isCachedView = ({ view }) =>
  Number.isInteger(view.pools.me) &&
  view.effects.every((/** @type {any} */ effect) => effect.pools.me.state) &&
  view.turns.every((/** @type {any} */ turn) => turn.lines.every(Boolean) && turn.totals.me >= 0);

/** @param {any} list */
const isThresholds = (list) => list.every((/** @type {any} */ each) => each.at > 0 && typeof each.effect === "string");

export class Library {
  #book;
  /** @type {Store<string>} */
  #open;
  /** @type {Store<{ id: string, view: View }>} */
  #views;
  /** @type {Store<Threshold[]>} */
  #thresholds;

  /** @param {string} book */
  constructor(book) {
    this.#book = book;
    /** @type {Store<SavedGame>} */
    this.games = new Store(`${book}:games`, {
      holds: "A saved game",
      version: 1,
      isValid: isSavedGame,
    });
    this.#open = new Store(`${book}:open-game`, {
      holds: "The note of which game is open",
      version: 1,
      isValid: (id) => typeof id === "string",
    });
    this.#views = new Store(`${book}:last-view`, {
      holds: "The saved copy of the last screen",
      version: 1,
      isValid: isCachedView,
    });
    this.#thresholds = new Store(`${book}:thresholds`, {
      holds: "Your saved list of thresholds",
      version: 1,
      isValid: isThresholds,
    });
  }

  /** @param {AbortSignal} signal */
  notices(signal) {
    return storageNotices([this.games, this.#thresholds], signal);
  }

  /**
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  onChange(listener, signal) {
    for (const store of [this.games, this.#open, this.#thresholds]) store.onChange(listener, signal);
  }

  /** Every game, the latest first. */
  list() {
    const all = this.games.ids().flatMap((id) => {
      const saved = this.games.get(id);
      return saved ? [{ id, ...saved }] : [];
    });
    return all.sort((one, other) => other.game.started.localeCompare(one.game.started));
  }

  /** The open game's id. If the note of it is lost, the latest game is opened. */
  get openId() {
    return this.#open.get(ONLY) ?? this.list()[0]?.id ?? "";
  }

  set openId(id) {
    this.#open.set(ONLY, id);
  }

  /** @param {Setup} setup */
  create(setup) {
    const started = new Date().toISOString();
    const logs = { events: [], undone: [], pending: [] };
    return this.add({ format: "rulebinder-game", version: 1, book: this.#book, started, setup, ...logs }, null);
  }

  /**
   * Keep a game, unless the very same one is here already.
   * @param {Game} game
   * @param {SavedGame["pools"]} pools
   * @returns {string} Its id.
   */
  add(game, pools) {
    const same = this.list().find((other) => JSON.stringify(other.game) === JSON.stringify(game));
    if (same) return same.id;
    const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    this.games.set(id, { game, applied: 0, pools });
    return id;
  }

  /** @param {string} id */
  lastView(id) {
    const cached = this.#views.get(ONLY);
    return cached?.id === id ? cached.view : null;
  }

  /**
   * @param {string} id
   * @param {View} view
   */
  keepView(id, view) {
    this.#views.set(ONLY, { id, view });
  }

  /** The player's own thresholds, or null to use the site's. */
  get thresholds() {
    return this.#thresholds.get(ONLY) ?? null;
  }

  set thresholds(list) {
    if (list) this.#thresholds.set(ONLY, list);
    else this.#thresholds.remove(ONLY);
  }

  setThresholdsAside() {
    this.#thresholds.setAside(ONLY);
  }
}
