/** When search takes two words for the same. */

export const WORD = /\d+(?:\.\d+)+[a-z]?|[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu;

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const SAME = new Map([["cant", "cannot"], ...NUMBERS.map((word, value) => /** @type {const} */ ([word, `${value}`]))]);
const BEGINNING_WEIGHT = 0.6;

/** @param {string} word */
const plain = (word) =>
  word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/['’]s$|['’]|\p{M}/gu, "");

/**
 * A word without its case, accents, plural or possessive. "Three" is "3".
 * @param {string} word
 */
export function keyOf(word) {
  const key = plain(word);
  if (SAME.has(key) || key.length < 4) return SAME.get(key) ?? key;
  return key.replace(/(..)ies$/, "$1y").replace(/(ss|x|ch|sh)es$|([^su])s$/, "$1$2");
}

/** @param {string} text */
export const wordKeys = (text) => (text.match(WORD) ?? []).map(keyOf);

/**
 * Rates a key against a typed word: 1 for that word, less for one that it begins, else 0. "3" does not begin "30".
 * @param {string} typed
 * @returns {(key: string) => number}
 */
export function likenessTo(typed) {
  const wanted = keyOf(typed);
  // "Copi" and "charging" are on the way to "copy" and "charge".
  const stem = plain(typed).replace(/(?<found>.{4})(?:ing|ed|ie?s?|s)$|(?<short>.{3})ie?$/, "$<found>$<short>");
  const mayBegin = stem.length > 1 && !/^\d+$/.test(stem);
  return (key) => (key === wanted ? 1 : mayBegin && key.startsWith(stem) ? BEGINNING_WEIGHT : 0);
}

/**
 * Whether a long word differs from another by one letter added, dropped or changed, or by two swapped.
 * @param {string} typed
 * @param {string} key
 */
export function isOneSlipFrom(typed, key) {
  if (typed.length < 5 || /\d/.test(typed)) return false;
  let same = 0;
  while (same < typed.length && typed[same] === key[same]) same += 1;
  const [rest, wanted] = [typed.slice(same), key.slice(same)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), swapped].includes(wanted) || [rest, rest.slice(1)].includes(wanted.slice(1));
}
