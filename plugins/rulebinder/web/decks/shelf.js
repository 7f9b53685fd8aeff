/** The decks and card tables that this browser holds for one book. */

import { Store } from "../lib/storage.js";

/** @import { Report, SavedDeck } from "./types.js" */

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/**
 * What a deck is called in a list.
 * @param {SavedDeck} deck
 * @param {Report | null} report
 */
export const deckName = (deck, report) =>
  report?.title ||
  deck.file ||
  report?.warlord ||
  report?.problems.find(({ code }) => code === "no-warlord")?.card ||
  deck.text.trim().split("\n", 1)[0].slice(0, 40);

export class Shelf {
  /** @param {string} book */
  constructor(book) {
    /** @type {Store<SavedDeck>} */
    this.decks = new Store(`${book}:decks`, {
      holds: "A saved deck",
      version: 1,
      isValid: ({ text, changed, file = "" }) =>
        typeof text === "string" && Number.isFinite(changed) && typeof file === "string",
    });
    /** @type {Store<{ name: string, text: string }>} */
    this.tables = new Store(`${book}:card-tables`, {
      holds: "An added card table",
      version: 1,
      isValid: ({ name, text }) => typeof name === "string" && name !== "" && typeof text === "string",
    });
    /** @type {Store<{ open: string, officialOnly: boolean }>} */
    this.page = new Store(`${book}:deck-page`, {
      holds: "The note of which deck is open",
      version: 1,
      isValid: ({ open, officialOnly }) => typeof open === "string" && typeof officialOnly === "boolean",
    });
    this.stores = [this.decks, this.tables, this.page];
  }

  get settings() {
    return this.page.get("settings") ?? { open: "", officialOnly: false };
  }

  /** @param {Partial<Shelf["settings"]>} changes */
  remember(changes) {
    this.page.set("settings", { ...this.settings, ...changes });
  }

  /** The last changed comes first. */
  list() {
    const decks = this.decks.ids().flatMap((id) => {
      const deck = this.decks.get(id);
      return deck ? [{ id, ...deck }] : [];
    });
    return decks.sort((one, other) => other.changed - one.changed);
  }

  /**
   * Save a list as a deck of its own, unless it is saved already.
   * @param {string} text
   * @param {string} [file]
   * @returns {string} Its id.
   */
  add(text, file) {
    const id = this.list().find((deck) => deck.text === text && (!file || deck.file === file))?.id ?? newId();
    this.decks.set(id, { file, ...this.decks.get(id), text, changed: Date.now() });
    return id;
  }

  /** The arguments that tell the engine which cards to use. */
  pool() {
    return { tables: this.tables.ids().map((id) => this.tables.get(id)), official_only: this.settings.officialOnly };
  }
}
