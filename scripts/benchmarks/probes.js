/** Runs in each measured page before its own scripts. Timing inside the page keeps the driver's delays out. */

/**
 * The time at which the page changes so that a condition holds.
 * @param {Node} watched
 * @param {() => boolean} holds
 * @returns {Promise<number>}
 */
function whenChanged(watched, holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(watched, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/**
 * Milliseconds from an action until its result is in the page and laid out.
 * @param {() => void} act
 * @param {Node} watched
 * @param {() => boolean} holds
 */
async function timed(act, watched, holds) {
  // Let the last action's frame be drawn first, as it would be between two real taps.
  await new Promise((resolve) => setTimeout(resolve, 60));
  const changed = whenChanged(watched, holds);
  const start = performance.now();
  act();
  await changed;
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const readyTool = () => document.querySelector('[data-engine="ready"]');

/** @param {string} selector */
const one = (selector) => /** @type {HTMLTextAreaElement} */ (document.querySelector(selector));

Object.assign(window, {
  probes: {
    readyAt: whenChanged(document, () => readyTool() !== null),

    /** @param {string} href */
    openTool(href) {
      const last = readyTool();
      const [link] = [...document.links].filter((link) => link.href === href);
      return timed(
        () => link.click(),
        document,
        () => ![last, null].includes(readyTool()),
      );
    },

    /** @param {HTMLElement} button */
    tap(button) {
      const pool = () => one("[data-pool=me]").textContent;
      const before = pool();
      return timed(
        () => button.click(),
        document,
        () => pool() !== before,
      );
    },

    /** @param {string} list */
    checkDeck(list) {
      const field = one("#rb-deck-list");
      const enter = () => {
        field.value = list;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return timed(enter, one("[data-part=problems]"), () => true);
    },
  },
});
