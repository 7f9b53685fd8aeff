/** The screen that starts a game. */

import { h } from "../lib/dom.js";
import { ask } from "./dialog.js";
import { button, gameTitle, icon, PRIMARY, radioRow, tinted, turnTitle } from "./parts.js";
import { progressOf } from "./sheet.js";

/** @import { App, PageData, Setup } from "./types.js" */

/**
 * @param {PageData} data
 * @param {string | undefined} chosen
 */
const armyTiles = (data, chosen) =>
  h(
    "fieldset",
    { class: "rb-pool-field" },
    h("legend", {}, `My ${data.words.army}`),
    h(
      "div",
      { class: "rb-pool-armies" },
      data.armies.map((army) =>
        h(
          "label",
          { ...tinted("rb-pool-choice", army) },
          h("input", { type: "radio", name: "me", value: army.id, checked: army.id === chosen, required: true }),
          army.emblem ? icon(army.emblem) : null,
          army.title,
        ),
      ),
    ),
  );

/** @param {PageData} data */
function opponentField(data) {
  if (!data.armies[0].title) {
    const options = [
      { id: "", label: "Only mine" },
      { id: data.armies[0].id, label: "Mine and theirs" },
    ];
    return radioRow("opponent", "Pools to track", options, "");
  }
  return h(
    "label",
    { class: "rb-pool-field rb-pool-inline" },
    h("span", {}, `Opponent’s ${data.words.army}`),
    h(
      "select",
      { class: "rb-input", name: "opponent" },
      h("option", { value: "" }, "None"),
      data.armies.map((army) => h("option", { value: army.id }, army.title)),
    ),
  );
}

/**
 * @param {PageData} data
 * @param {FormData} form
 * @returns {Setup}
 */
const setupFrom = (data, form) => ({
  me: String(form.get("me") ?? data.armies[0].id),
  opponent: String(form.get("opponent")) || null,
  first: form.get("first") === "me" ? "me" : "opponent",
  readings: Object.fromEntries(data.readings.map(({ id }) => [id, String(form.get(`reading-${id}`))])),
});

/**
 * @param {App} app
 * @param {string} [army] The army to preset. Otherwise it is the last game's.
 */
export function setupScreen(app, army) {
  const { data, session } = app;

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const start = () => app.open(app.library.create(setupFrom(data, new FormData(form))));
    if (!session.game || !session.inProgress) return start();
    const { setup } = session.game;
    const reached = turnTitle(data, setup, progressOf(session.game).turn);
    ask(app.root, {
      title: "Start a new game?",
      body: [h("p", {}, `The game in progress (${gameTitle(data, setup)}, ${reached}) stays in the list under Games.`)],
      yes: "Start new game",
      accept: start,
    });
  }

  const players = [
    { id: "me", label: "I do" },
    { id: "opponent", label: "My opponent" },
  ];
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "rb-pool-setup", "aria-label": "New game", onsubmit },
    h("h2", { class: "rb-hidden", tabindex: -1 }, "New game"),
    data.armies[0].title ? armyTiles(data, army ?? session.game?.setup.me) : null,
    radioRow("first", "Who goes first?", players, "me"),
    opponentField(data),
    data.readings.length > 0 &&
      h(
        "section",
        { class: "rb-pool-readings" },
        h("h3", {}, "Agree on these readings ", h("small", {}, "(unofficial)")),
        data.readings.map(({ id, question, options }) => radioRow(`reading-${id}`, question, options, options[0].id)),
      ),
    h(
      "div",
      { class: "rb-pool-dock rb-pool-actions" },
      session.game && button("Back to the game", () => app.open(session.id)),
      h("button", PRIMARY, "Start game"),
    ),
  );
  return form;
}
