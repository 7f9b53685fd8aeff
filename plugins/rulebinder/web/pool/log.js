/** Why each pool is what it is, turn by turn, and the ways to put it right. */

import { fill, h, keepingFocus } from "../lib/dom.js";
import { chart } from "./chart.js";
import { ask } from "./dialog.js";
import { button, poolName, radioRow, ruleLink, signed, turnTitle, unseen, whenChanged } from "./parts.js";
import { sidesOf } from "./sheet.js";
import { step } from "./step.js";

/** @import { App, Line, PageData, Part, Scene, Setup, Turn, View } from "./types.js" */

/**
 * @param {PageData} data
 * @param {Setup} setup
 * @param {Line} line
 */
function logLine(data, setup, { side, title, cause, when, rule, tokens, total }) {
  const details = [setup.opponent && poolName(side), when].filter(Boolean).join(" · ");
  const what = [h("em", {}, title), cause && `: ${cause}`, " ", h("small", {}, details)];
  return h(
    "li",
    {},
    rule ? ruleLink(data, rule, what) : h("span", {}, what),
    h("span", {}, signed(tokens)),
    h("b", {}, unseen("makes "), total),
  );
}

/**
 * @param {App} app
 * @param {Setup} setup
 * @param {Turn} turn
 */
function logTurn(app, setup, { turn, title, lines }) {
  const correct = button("Correct", () => app.correct(turn), {
    "aria-label": `Correct ${title}`,
    "data-key": `correct-${turn}`,
  });
  return h(
    "li",
    { "data-turn": turn },
    h("div", { class: "rb-pool-inline" }, h("h3", {}, title, lines.length === 0 && h("small", {}, "Nothing")), correct),
    lines.length > 0 && h("ol", {}, ...lines.map((line) => logLine(app.data, setup, line))),
  );
}

/**
 * @param {App} app
 * @param {Scene} scene
 */
function askForAdjustment({ root, data, session }, { game: { setup }, turn }) {
  const pools = sidesOf(setup).map((id) => ({ id, label: poolName(id) }));
  const tokens = h("input", { class: "rb-input", id: "rb-pool-adjustment", value: 1, autocomplete: "off" });
  ask(root, {
    title: "Adjust the pool",
    body: [
      h("p", {}, `This is logged under ${turnTitle(data, setup, turn)}.`),
      pools.length > 1 && radioRow("side", "Pool", pools, "me"),
      h(
        "div",
        { class: "rb-pool-count" },
        h("label", { for: tokens.id }, `${data.words.tokens} to add. Go below 0 to take some away.`),
        button("−", () => step(tokens, -1), { "aria-label": "One fewer" }),
        tokens,
        button("+", () => step(tokens, 1), { "aria-label": "One more" }),
      ),
      h(
        "label",
        { class: "rb-pool-field" },
        "Note (optional)",
        h("input", { class: "rb-input", name: "note", autocomplete: "off" }),
      ),
    ],
    yes: "Adjust",
    accept: (form) =>
      session.tapIfAllowed({
        type: "adjust",
        turn,
        side: form.get("side") === "opponent" ? "opponent" : "me",
        tokens: tokens.value,
        note: String(form.get("note")),
      }),
  });
}

/**
 * @param {App} app
 * @param {Setup} setup
 * @returns {Part}
 */
export function logPanel(app, setup) {
  /** @type {Scene} */
  let latest;
  const figure = h("div");
  const list = h("ol", { class: "rb-pool-log", reversed: true });
  const adjust = button("Adjust the pool", () => askForAdjustment(app, latest));
  const end = button("End the game now", () => {
    app.session.tap({ type: "end" });
    app.correct(null);
  });
  const draw = whenChanged((/** @type {View} */ { turns, effects }) => {
    fill(figure, chart(app.data, setup, turns, effects));
    keepingFocus(list, () => fill(list, turns.map((turn) => logTurn(app, setup, turn)).reverse()));
  });

  return {
    node: h("section", { "aria-label": "Log" }, figure, h("div", { class: "rb-pool-actions" }, adjust, end), list),
    update(scene) {
      latest = scene;
      end.hidden = scene.progress.ended;
      if (scene.view) draw(scene.view);
    },
  };
}
