/** One turn's questions, in the order of play. */

import { fill, h } from "../lib/dom.js";
import { chart } from "./chart.js";
import { armyOf, button, poolName, ruleLink, signed, tinted, turnTitle, unseen, whenChanged } from "./parts.js";
import { answerTo, questions, timesTapped } from "./sheet.js";

/** @import { Question } from "./sheet.js" */
/** @import { App, Choice, Counts, Group, PageData, Part, Scene, Setup, Turn } from "./types.js" */

/** Further choices go in a list behind the last button. */
const MOST_BUTTONS = 4;
/** A turn with more rows of buttons than this is drawn more tightly. */
const MOST_ROOMY_ROWS = 3;

/**
 * Whether the game usually ends with this turn.
 * @param {PageData} data
 * @param {number} turn
 */
export const mayBeLast = (data, turn) => data.rounds !== null && turn >= data.rounds * 2 && turn % 2 === 0;

/**
 * @param {Choice} choice
 * @param {Counts} answer
 */
const isChosen = (choice, answer) => Object.entries(choice.counts).every(([name, count]) => answer[name] === count);

/**
 * @param {Group} group
 * @param {(choice: Choice) => void} choose
 */
function choiceRow(group, choose) {
  /** @param {Choice} choice */
  const pay = (choice) => signed(choice.tokens) + (group.additional && choice.tokens ? " more" : "");
  const shown = group.choices.slice(0, group.choices.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS);
  const rest = group.choices.slice(shown.length);
  const buttons = shown.map((choice) =>
    button([h("span", {}, choice.label, unseen(":")), " ", h("b", {}, pay(choice))], () => choose(choice), {
      class: "rb-pool-choice",
      "aria-label": `${choice.label}: ${pay(choice)}`,
    }),
  );
  /** @type {HTMLSelectElement} */
  const list = h(
    "select",
    { "aria-label": `${group.label}: more`, onchange: () => choose(rest[list.selectedIndex - 1]) },
    h("option", { disabled: true }, "More"),
    rest.map((choice) => h("option", {}, `${choice.label}: ${pay(choice)}`)),
  );
  const face = h("span", { class: "rb-pool-face", "aria-hidden": true });
  const more = h("div", { class: "rb-pool-choice" }, face, list);
  const drawMore = whenChanged((/** @type {number} */ index) => {
    const choice = rest[index];
    more.toggleAttribute("data-chosen", Boolean(choice));
    fill(face, h("span", {}, choice?.label ?? "More"), h("b", {}, choice ? pay(choice) : "…"));
  });

  return {
    node: h("div", { class: "rb-pool-choices" }, buttons, rest.length > 0 && more),
    /** @param {Counts} answer */
    update(answer) {
      for (const [index, choice] of shown.entries()) {
        buttons[index].setAttribute("aria-pressed", String(isChosen(choice, answer)));
      }
      const index = rest.findIndex((choice) => isChosen(choice, answer));
      list.selectedIndex = index + 1;
      drawMore(index);
    },
  };
}

/**
 * With two pools, every question says which it pays.
 * @param {Setup} setup
 * @param {Question} question
 */
export function paidPool(setup, { pays }) {
  if (!setup.opponent) return "";
  return pays.length > 1 ? "Both pools" : poolName(pays[0]);
}

/**
 * @param {App} app
 * @param {Setup} setup
 * @param {number} turn
 * @param {Question} question
 * @param {Question[]} alike The turn's questions with these same words. Several are drawn small, under one caption.
 * @returns {Part}
 */
function questionRow({ data, session }, setup, turn, question, alike) {
  const { prompt, phase, when, words, side, pays } = question;
  /** @type {Counts} */
  let answer = {};
  /** @param {Choice} choice */
  const choose = (choice) => {
    if (isChosen(choice, answer)) return;
    session.tap({ type: "answer", turn, trigger: prompt.trigger, phase, side, counts: choice.counts });
  };
  const rows = prompt.groups.map((group) => choiceRow(group, choose));
  const pool = paidPool(setup, question);
  const heading = [h("b", {}, prompt.title), " ", pool && h("em", {}, pool), " ", h("span", {}, when)];
  return {
    node: h(
      "div",
      {
        ...tinted("rb-pool-row", armyOf(data, setup[pays[0]])),
        "data-small": alike.length > 1 && rows.length === 1,
        role: "group",
        "aria-label": [prompt.title, when, pool].filter(Boolean).join(", "),
        "data-trigger": prompt.trigger,
        "data-phase": phase,
        "data-side": side,
      },
      h("h3", {}, ruleLink(data, prompt.rule, heading)),
      alike[0] === question && h("p", {}, words),
      rows.map((row) => row.node),
    ),
    update({ progress }) {
      answer = answerTo(progress, turn, question);
      for (const row of rows) row.update(answer);
    },
  };
}

/**
 * While a turn is corrected, an immediate trigger can also be taken back.
 * @param {App} app
 * @param {Setup} setup
 * @param {number} turn
 * @param {Question} question
 * @returns {Part}
 */
function takeBackRow({ session }, setup, turn, question) {
  const { trigger, title } = question.prompt;
  const name = [title, paidPool(setup, question)].filter(Boolean).join(", ");
  const count = h("span");
  const takeBack = button("Take one back", () => {
    if (takeBack.ariaDisabled !== "true") session.tap({ type: "tally", turn, trigger, side: question.side, by: -1 });
  });
  return {
    node: h("div", { class: "rb-pool-row rb-pool-inline", role: "group", "aria-label": name }, count, takeBack),
    update({ progress }) {
      const times = timesTapped(progress, turn, question);
      count.textContent = `${name}: ×${times}`;
      takeBack.ariaDisabled = String(times === 0);
    },
  };
}

/**
 * @param {App} app
 * @param {Setup} setup
 * @param {number} turn
 * @returns {Part}
 */
function gameOver({ data, session }, setup, turn) {
  const figure = h("div");
  const draw = whenChanged((/** @type {Turn[]} */ turns) => fill(figure, chart(data, setup, turns, [])));
  const playOn = () => session.tap({ type: "turn", turn: mayBeLast(data, turn) ? turn + 1 : turn });
  return {
    node: h("div", {}, figure, h("div", { class: "rb-pool-actions" }, button("Play on", playOn))),
    update: ({ view }) => view && draw(view.turns),
  };
}

/**
 * @param {App} app
 * @param {Setup} setup
 * @returns {Part}
 */
export function turnPanel(app, setup) {
  const { data, session } = app;
  const node = h("section", { class: "rb-pool-turn", "aria-label": "Triggers" });
  /** @type {Part[]} */
  let parts = [];

  const build = whenChanged((/** @type {{ turn: number, correcting: boolean, over: boolean }} */ shown) => {
    const { turn, correcting, over } = shown;
    if (over) {
      parts = [gameOver(app, setup, turn)];
      return void fill(node, parts[0].node);
    }
    const all = questions(data, setup, turn);
    const asked = all.filter(({ prompt }) => !prompt.immediate);
    const immediate = correcting ? all.filter(({ prompt }) => prompt.immediate) : [];
    parts = [
      ...asked.map((question) => {
        const alike = asked.filter(({ prompt, words }) => prompt === question.prompt && words === question.words);
        return questionRow(app, setup, turn, question, alike);
      }),
      ...immediate.map((question) => takeBackRow(app, setup, turn, question)),
    ];
    node.dataset.rows = asked.flatMap(({ prompt }) => prompt.groups).length > MOST_ROOMY_ROWS ? "many" : "few";
    const playOn = () => session.tap({ type: "turn", turn: turn + 1 });
    fill(
      node,
      correcting && h("h2", { class: "rb-pool-correcting" }, `Correcting ${turnTitle(data, setup, turn)}`),
      parts.map((part) => part.node),
      !correcting && mayBeLast(data, turn) && h("div", { class: "rb-pool-actions" }, button("Play on", playOn)),
    );
  });

  return {
    node,
    update(scene) {
      build({ turn: scene.turn, correcting: scene.correcting, over: scene.progress.ended && !scene.correcting });
      for (const part of parts) part.update(scene);
    },
  };
}
