/** Finds and ranks entries. No word is dropped as too common: "may" and "cannot" decide rules. */

import { siteUrl } from "../lib/site.js";
import settings from "../settings.js";
import { isOneSlipFrom, keyOf, likenessTo, WORD, wordKeys } from "./search-words.js";

/**
 * @typedef {object} Entry
 * @property {"rule" | "summary" | "note" | "section" | "term" | "missing" | "tool" | "page" | "written"} kind
 * @property {string} url From the site's root.
 * @property {string} [book] The book's title. A written page has none.
 * @property {string} [number]
 * @property {string} [title]
 * @property {string} [section]
 * @property {string} [text]
 * @property {string} [keywords]
 * @property {string} [notes] Readings, FAQ and errata.
 *
 * @typedef {object} Hit
 * @property {Entry} entry
 * @property {boolean} complete Whether it has every word of the query.
 * @property {number} score
 * @property {() => { pieces: { text: string, found: boolean }[], fromNotes: boolean }} excerpt
 */

const FIELD_WEIGHTS = /** @type {const} */ ([
  ["title", 4],
  ["keywords", 3],
  ["text", 2],
  ["section", 0.6],
  ["notes", 0.7],
  ["book", 0.3],
]);
// The official wording comes before anything that this site wrote.
const KIND_WEIGHTS = {
  rule: 1,
  summary: 0.55,
  note: 0.5,
  section: 0.5,
  term: 0.45,
  missing: 0.6,
  tool: 0.55,
  page: 0.4,
  written: 1,
};
const PHRASE_BONUS = 1.8;
const EXCERPT_LENGTH = 220;

/** @type {Promise<Entry[]> | undefined} */
let loading;
/** For each word, the weight that it has in each entry. @type {Map<string, Map<Entry, number>> | undefined} */
let postings;

export function loadEntries() {
  loading ??= fetch(siteUrl(settings.search))
    .then((response) => response.json())
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** @param {Entry[]} entries */
function invert(entries) {
  /** @type {Map<string, Map<Entry, number>>} */
  const inverted = new Map();
  for (const entry of entries) {
    for (const [field, weight] of FIELD_WEIGHTS) {
      for (const key of new Set(wordKeys(entry[field] ?? ""))) {
        const weights = inverted.get(key) ?? new Map();
        inverted.set(key, weights.set(entry, (weights.get(entry) ?? 0) + weight));
      }
    }
  }
  return inverted;
}

/**
 * @param {string} query
 * @returns {Promise<Hit[]>} The entries with every word, best first; if there are none, those with most of them.
 */
export async function search(query) {
  const entries = await loadEntries();
  postings ??= invert(entries);
  const inverted = postings;
  const words = [...new Set(query.match(WORD))].map((typed) => respelt(typed, inverted));
  /** @type {Map<Entry, { words: number, score: number }>} */
  const totals = new Map();
  for (const typed of words) {
    const weights = weigh(typed, inverted);
    const rarity = Math.log(1 + entries.length / weights.size);
    for (const [entry, weight] of weights) {
      const total = totals.get(entry) ?? { words: 0, score: 0 };
      totals.set(entry, { words: total.words + 1, score: total.score + weight * rarity });
    }
  }
  const number = query.trim().toLowerCase();
  for (const entry of entries) {
    if (number && entry.number?.toLowerCase() === number) totals.set(entry, { words: words.length, score: Infinity });
  }
  const anyComplete = [...totals].some(([entry, total]) => entry.book && total.words === words.length);
  const phrase = ` ${wordKeys(query).join(" ")}`;
  return [...totals]
    .filter(([entry, total]) => total.words === words.length || (!anyComplete && entry.book))
    .map(([entry, total]) => {
      const inOrder = words.length > 1 && ` ${wordKeys(`${entry.title} ${entry.text}`).join(" ")}`.includes(phrase);
      return {
        entry,
        complete: total.words === words.length,
        score: total.score * total.words * KIND_WEIGHTS[entry.kind] * (inOrder ? PHRASE_BONUS : 1),
        excerpt: () => excerpt(entry, words),
      };
    })
    .sort((one, other) => other.score - one.score || (one.entry.text?.length ?? 0) - (other.entry.text?.length ?? 0));
}

/**
 * A word that matches nothing may be a thumb's slip for one that does.
 * @param {string} typed
 * @param {Map<string, Map<Entry, number>>} inverted
 */
function respelt(typed, inverted) {
  const keys = [...inverted.keys()];
  return keys.some(likenessTo(typed)) ? typed : (keys.find((key) => isOneSlipFrom(keyOf(typed), key)) ?? typed);
}

/**
 * @param {string} typed
 * @param {Map<string, Map<Entry, number>>} inverted
 */
function weigh(typed, inverted) {
  /** @type {Map<Entry, number>} */
  const best = new Map();
  const wanted = likenessTo(typed);
  for (const [key, weights] of inverted) {
    const like = wanted(key);
    if (like) for (const [entry, weight] of weights) best.set(entry, Math.max(best.get(entry) ?? 0, like * weight));
  }
  return best;
}

/**
 * The stretch of an entry around its first match, in pieces.
 * @param {Entry} entry
 * @param {string[]} words
 */
function excerpt(entry, words) {
  const wanted = words.map(likenessTo);
  /** @param {string} text */
  const matches = (text) => [...text.matchAll(WORD)].filter(([word]) => wanted.some((like) => like(keyOf(word))));
  const fromNotes =
    matches(`${entry.title ?? ""} ${entry.text ?? ""}`).length === 0 && matches(entry.notes ?? "").length > 0;
  const whole = (fromNotes ? entry.notes : entry.text) ?? "";
  const first = matches(whole)[0]?.index ?? 0;
  // A rule is shown whole if it nearly fits: a cut can hide its exception.
  const cut = whole.length > 1.5 * EXCERPT_LENGTH;
  const start = cut ? whole.lastIndexOf(" ", first - EXCERPT_LENGTH / 3) + 1 : 0;
  const end = cut ? whole.indexOf(" ", start + EXCERPT_LENGTH) : -1;
  const text = `${start ? "… " : ""}${end < 0 ? whole.slice(start) : `${whole.slice(start, end)} …`}`;
  const pieces = [];
  let position = 0;
  for (const { 0: word, index } of matches(text)) {
    pieces.push({ text: text.slice(position, index), found: false }, { text: word, found: true });
    position = index + word.length;
  }
  return { pieces: [...pieces, { text: text.slice(position), found: false }], fromNotes };
}
