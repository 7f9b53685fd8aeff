/** The thresholds: where each stands, and the form in which a player copies them from their book. */

import { fill, h, keepingFocus } from "../lib/dom.js";
import { standingBadge } from "./board.js";
import { ask } from "./dialog.js";
import { button, PRIMARY, poolName, ruleLink, whenChanged } from "./parts.js";
import { refusal } from "./refusal.js";
import { shareThresholds } from "./transfer.js";

/** @import { App, Effect, Panel, Side, Threshold } from "./types.js" */

/** @param {App} app */
const thresholdsInUse = ({ library, data }) => library.thresholds ?? data.thresholds;

/**
 * @param {Threshold} one
 * @param {Threshold | null} other
 */
const isSame = (one, other) => one.at === other?.at && one.effect === other.effect;

/**
 * @param {App} app
 * @param {Threshold[] | null} list
 */
function useThresholds({ library, session }, list) {
  library.thresholds = list;
  session.refresh();
}

/** @param {App} app */
function thresholdForm(app) {
  /** @type {Threshold | null} */
  let editing = null;
  /** Entries wait for each other, so that all that are typed while Python starts are kept. */
  let saving = Promise.resolve();
  let lastWaiting = "";
  const at = h("input", { class: "rb-input", name: "at", inputmode: "numeric", autocomplete: "off" });
  const effect = h("input", { class: "rb-input", name: "effect", autocomplete: "off" });
  const fault = h("p", { class: "rb-pool-fault", role: "alert" });
  const submit = h("button", PRIMARY);
  const cancel = button("Cancel", () => edit(null));
  const remove = button("Remove", () => {
    useThresholds(app, others(editing));
    edit(null);
  });
  /** @param {Threshold | null} left */
  const others = (left) => thresholdsInUse(app).filter((each) => !isSame(each, left));

  /** @param {Threshold | null} threshold */
  function edit(threshold) {
    editing = threshold;
    at.value = String(threshold?.at ?? "");
    effect.value = threshold?.effect ?? "";
    fault.textContent = "";
    submit.textContent = threshold ? "Save threshold" : "Add threshold";
    cancel.hidden = remove.hidden = !threshold;
    at.focus();
  }

  /**
   * @param {{ at: string, effect: string }} typed
   * @param {Threshold | null} replaced
   */
  async function save(typed, replaced) {
    try {
      useThresholds(app, await app.engine.call("pool.thresholds", { thresholds: [...others(replaced), typed] }));
      if (at.value === typed.at && effect.value === typed.effect) edit(null);
    } catch (error) {
      fault.textContent = refusal(error);
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [typed, replaced] = [{ at: at.value, effect: effect.value }, editing];
    const entry = JSON.stringify(typed);
    if (entry === lastWaiting) return;
    lastWaiting = entry;
    fault.textContent = app.root.dataset.engine === "ready" ? "" : "It will be added when the calculator has loaded.";
    saving = saving.then(async () => {
      await save(typed, replaced);
      if (lastWaiting === entry) lastWaiting = "";
    });
  }

  edit(null);
  const node = h(
    "form",
    { class: "rb-pool-threshold-form", "aria-label": "Threshold", novalidate: true, onsubmit },
    h("label", { class: "rb-pool-field" }, "Threshold", at),
    h("label", { class: "rb-pool-field" }, "Effect", effect),
    fault,
    h("div", { class: "rb-pool-actions" }, cancel, remove, submit),
  );
  return { node, edit };
}

/**
 * @param {Threshold} threshold
 * @param {Effect | undefined} standing Where it stands in the open game.
 * @param {(threshold: Threshold) => void} edit
 */
function thresholdItem(threshold, standing, edit) {
  const pools = /** @type {[Side, import("./types.js").Standing][]} */ (Object.entries(standing?.pools ?? {}));
  return h(
    "li",
    { "data-threshold": threshold.at },
    h("b", {}, threshold.at),
    h(
      "div",
      {},
      h("p", {}, threshold.effect),
      pools.map(([side, each]) => h("p", {}, pools.length > 1 && `${poolName(side)}: `, standingBadge(each, side))),
      standing && standing.times > 1 && h("p", {}, `Both pools have it in play, so it stacks: ×${standing.times}.`),
    ),
    button("Edit", () => edit(threshold), {
      "aria-label": `Edit the threshold at ${threshold.at}`,
      "data-key": `edit-${threshold.at}`,
    }),
  );
}

/**
 * @param {App} app
 * @returns {Panel}
 */
export function effectsPanel(app) {
  const { data, library } = app;
  const form = thresholdForm(app);
  const list = h("ul", { class: "rb-pool-thresholds" });
  const invitation = h(
    "p",
    { class: "rb-notice" },
    data.thresholds_missing && `${data.thresholds_missing} `,
    "Thresholds that you type here are remembered for every game. The tracker also works without any. ",
    data.thresholds_rule && ruleLink(data, data.thresholds_rule, "Read the rule"),
  );
  const share = button("Share by link", () => shareThresholds(app, thresholdsInUse(app)));
  const restore = button("Use the site’s thresholds", () =>
    ask(app.root, {
      title: "Use the site’s thresholds?",
      body: [h("p", {}, "Your own changes to them are deleted.")],
      yes: "Use the site’s",
      accept: () => useThresholds(app, null),
    }),
  );

  const draw = whenChanged((/** @type {{ thresholds: Threshold[], effects: Effect[] }} */ { thresholds, effects }) => {
    const items = thresholds.map((threshold) => {
      const standing = effects.find((effect) => isSame(effect, threshold));
      return thresholdItem(threshold, standing, form.edit);
    });
    keepingFocus(list, () => fill(list, items));
    invitation.hidden = thresholds.length > 0;
    share.hidden = list.hidden = thresholds.length === 0;
  });

  const actions = h("div", { class: "rb-pool-actions" }, share, restore);
  return {
    node: h("section", { "aria-label": "Effects" }, invitation, list, form.node, actions),
    update(scene) {
      draw({ thresholds: thresholdsInUse(app), effects: scene?.view?.effects ?? [] });
      restore.hidden = !library.thresholds || data.thresholds.length === 0;
    },
  };
}
