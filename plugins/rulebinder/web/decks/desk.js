/** The deck that is open: its text, the engine's report on it, and the way back. Views listen for "report". */

import { InputError } from "../engine/client.js";
import { newId } from "./shelf.js";

/** @import { connect } from "../engine/client.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Change, Choices, Report } from "./types.js" */

/** The engine refuses anything longer, so it is neither saved nor sent whole. */
export const MOST_BYTES = 1_000_000;

/** @param {unknown} error */
export const reasonFor = (error) =>
  error instanceof InputError ? error.message : "Something went wrong in the checker. Your list is kept.";

export class Desk extends EventTarget {
  id = "";
  text = "";
  /** @type {Report | null} */
  report = null;
  /** Why there is no report for a list that is not empty. */
  refusal = "";
  /** @type {Choices} */
  choices = { pool: "", warlords: [], filters: {} };
  /** @type {string[]} */
  #before = [];
  #changes = Promise.resolve();
  #checking = false;
  #stale = false;

  /**
   * @param {ReturnType<typeof connect>} engine
   * @param {Shelf} shelf
   */
  constructor(engine, shelf) {
    super();
    this.engine = engine;
    this.shelf = shelf;
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  /**
   * Ask the engine about this deck, with the player's card pool.
   * @param {string} method
   * @param {object} [more]
   */
  ask(method, more = {}) {
    const text = this.text.slice(0, MOST_BYTES + 1);
    return this.engine.call(method, { text, ...this.shelf.pool(), ...more });
  }

  /**
   * Show the engine's refusal. Anything else is a bug, and is thrown on.
   * @param {unknown} error
   */
  complain(error) {
    this.warn(reasonFor(error));
    if (!(error instanceof InputError)) throw error;
  }

  /** @param {string} message */
  warn(message) {
    this.dispatchEvent(new CustomEvent("warning", { detail: message }));
  }

  /** Open a saved deck, or with no id a new one. */
  open(id = newId()) {
    this.id = id;
    this.#before = [];
    if (this.shelf.decks.get(id) || this.shelf.settings.open) this.shelf.remember({ open: id });
    this.#show(this.shelf.decks.get(id)?.text ?? "");
  }

  /**
   * @param {string} text
   * @param {boolean} replacesAll A list pasted over another is a new deck, and the old one stays saved.
   */
  type(text, replacesAll) {
    if (replacesAll || !text.trim()) this.id = this.shelf.list().find((deck) => deck.text === text)?.id ?? newId();
    // Undo would lose the typing, and the text box has its own.
    this.#before = [];
    this.#save(text);
  }

  /**
   * Changes wait for each other, so quick taps add up.
   * @param {Change} change
   */
  change(change) {
    const { id } = this;
    const apply = async () => {
      while (id === this.id) {
        const from = this.text;
        const { text } = await this.ask("decks.edit", { change });
        if (id !== this.id || from !== this.text) continue;
        this.#before.push(from);
        return this.#save(text);
      }
    };
    const done = this.#changes.then(apply);
    this.#changes = done.catch(() => {});
    return done.catch((error) => {
      this.complain(error);
      this.dispatchEvent(new Event("report"));
    });
  }

  undo() {
    const text = this.#before.pop();
    if (text !== undefined) this.#save(text);
  }

  /** Follow a change made in another tab. A deck that was deleted there stays open here. */
  follow() {
    const text = this.shelf.decks.get(this.id)?.text;
    if (text === undefined || text === this.text) return;
    this.#before = [];
    this.#show(text);
  }

  /** Only the latest text is checked, however fast it is typed. */
  async check() {
    this.#stale = true;
    if (this.#checking) return;
    this.#checking = true;
    let answer = null;
    while (this.#stale) {
      this.#stale = false;
      answer = this.text.trim() ? await this.ask("decks.check").catch((error) => error) : null;
    }
    this.#checking = false;
    const failed = answer instanceof Error;
    this.report = failed ? null : answer;
    this.refusal = failed ? reasonFor(answer) : "";
    this.dispatchEvent(new Event("report"));
    if (failed && !(answer instanceof InputError)) throw answer;
  }

  /** @param {string} text */
  #save(text) {
    if (!text.trim()) this.shelf.decks.remove(this.id);
    else if (text.length <= MOST_BYTES) {
      this.shelf.decks.set(this.id, { ...this.shelf.decks.get(this.id), text, changed: Date.now() });
    }
    if (this.shelf.settings.open !== this.id) this.shelf.remember({ open: this.id });
    this.#show(text);
  }

  /** @param {string} text */
  #show(text) {
    this.text = text;
    this.dispatchEvent(new Event("text"));
    this.check();
  }
}
