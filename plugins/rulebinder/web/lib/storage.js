/**
 * What a player saves, as `{"version": n, "data": ...}` in localStorage.
 * A record that cannot be read is never written over: the next save goes to a slot beside it.
 * When storage is full or blocked, records are held in memory for the visit.
 */

import { fill, h } from "./dom.js";
import { downloadFile } from "./share.js";
import { scopedName } from "./site.js";

/** Records that storage refused, by key. @type {Map<string, string>} */
const unsaved = new Map();
/** Tells notices to redraw. */
const changes = new EventTarget();

/** @param {string} prefix */
function keysStarting(prefix) {
  let keys = [...unsaved.keys()];
  try {
    keys = keys.concat(Object.keys(localStorage));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...new Set(keys.filter((key) => key.startsWith(prefix)))].sort();
}

/** @param {string} key */
function readRaw(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null deletes the record.
 */
function writeRaw(key, text) {
  const hadUnsaved = unsaved.size > 0;
  unsaved.delete(key);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    // There may be room again for what was refused.
    for (const [waiting, record] of unsaved) {
      localStorage.setItem(waiting, record);
      unsaved.delete(waiting);
    }
  } catch {
    if (text !== null && readRaw(key) !== text) unsaved.set(key, text);
  }
  if (hadUnsaved !== unsaved.size > 0) changes.dispatchEvent(new Event("change"));
}

/** @template T */
export class Store {
  #prefix;
  #version;
  #isValid;

  /**
   * @param {string} name Such as "conquest:decks".
   * @param {{ holds: string, version: number, isValid: (data: any) => boolean }} format `holds` names one record for
   * the player, such as "A saved deck". `isValid` may throw instead of saying no.
   */
  constructor(name, { holds, version, isValid }) {
    this.name = name;
    this.holds = holds;
    this.#prefix = scopedName(`${name}:`);
    this.#version = version;
    this.#isValid = isValid;
  }

  /** The ids that have a readable record. */
  ids() {
    const readable = keysStarting(this.#prefix).filter((key) => "data" in this.#read(key));
    return [...new Set(readable.map((key) => key.slice(this.#prefix.length).replace(/~+$/, "")))];
  }

  /**
   * @param {string} id
   * @returns {T | undefined}
   */
  get(id) {
    const record = this.#read(this.#slot(id));
    return "data" in record ? record.data : undefined;
  }

  /**
   * @param {string} id
   * @param {T} data
   */
  set(id, data) {
    writeRaw(this.#slot(id), JSON.stringify({ version: this.#version, data }));
  }

  /** @param {string} id */
  remove(id) {
    writeRaw(this.#slot(id), null);
  }

  /**
   * Keep a record that looked whole but that the engine refused. It is then offered for download like any damaged one.
   * @param {string} id
   */
  setAside(id) {
    const key = this.#slot(id);
    const text = readRaw(key);
    if (text !== null) writeRaw(key, text.replace("{", '{"refused":true,'));
    changes.dispatchEvent(new Event("change"));
  }

  /** The records that are damaged or from a newer version. */
  unreadable() {
    return keysStarting(this.#prefix).flatMap((key) => {
      const record = this.#read(key);
      return "fault" in record ? [{ key, fault: record.fault }] : [];
    });
  }

  /**
   * Hear of changes made in another tab, or while this page was kept for the Back button.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  onChange(listener, signal) {
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(this.#prefix)) && listener(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
  }

  /**
   * The key that holds an id's readable record, or the first free one.
   * @param {string} id
   */
  #slot(id) {
    let key = this.#prefix + id;
    const beside = keysStarting(`${key}~`).findLast((other) => "data" in this.#read(other));
    if (beside) return beside;
    while ("fault" in this.#read(key)) key += "~";
    return key;
  }

  /**
   * @param {string} key
   * @returns {{ data: T } | { fault: "damaged" | "newer" } | { empty: true }}
   */
  #read(key) {
    const text = readRaw(key);
    if (text === null) return { empty: true };
    try {
      const { version, data, refused } = JSON.parse(text);
      if (version > this.#version) return { fault: "newer" };
      return version === this.#version && !refused && this.#isValid(data) ? { data } : { fault: "damaged" };
    } catch {
      return { fault: "damaged" };
    }
  }
}

/**
 * An element that warns while nothing can be saved, and offers each unreadable record for download.
 * @param {Store<any>[]} stores
 * @param {AbortSignal} signal
 */
export function storageNotices(stores, signal) {
  const notices = h("div", { class: "rb-storage-notices", role: "status" });
  const warning = "This browser’s storage is full or blocked. You can go on, but what you enter is lost on a reload.";
  const draw = () =>
    fill(
      notices,
      unsaved.size > 0 && h("p", { class: "rb-notice rb-warn" }, warning),
      stores.flatMap((store) => store.unreadable().map((record) => unreadableNotice(store, record))),
    );
  changes.addEventListener("change", draw, { signal });
  for (const store of stores) store.onChange(draw, signal);
  return draw();
}

/**
 * @param {Store<any>} store
 * @param {{ key: string, fault: "damaged" | "newer" }} record
 */
function unreadableNotice({ name, holds }, { key, fault }) {
  const download = () => downloadFile(`${name}-kept.json`, readRaw(key) ?? "", "application/json");
  const discard = () => {
    if (!confirm(`${holds} will be deleted for good. Go on?`)) return;
    writeRaw(key, null);
    changes.dispatchEvent(new Event("change"));
  };
  return h(
    "p",
    { class: "rb-notice rb-warn" },
    `${holds} is ${fault === "newer" ? "from a newer version of this site" : "damaged"}. It has been kept. `,
    h("button", { type: "button", class: "rb-button", onclick: download }, "Download it"),
    " ",
    h("button", { type: "button", class: "rb-button", onclick: discard }, "Delete it"),
  );
}
