/** The open game's set-up, the list of other games, and import. */

import { InputError } from "../engine/client.js";
import { fill, h, keepingFocus } from "../lib/dom.js";
import { siteUrl } from "../lib/site.js";
import { ask } from "./dialog.js";
import { button, gameTitle, PRIMARY, poolsInWords, ruleLink, turnTitle, whenChanged } from "./parts.js";
import { progressOf } from "./sheet.js";
import { exportGame, isShareLink, receiveFile, receiveLink, shareGame } from "./transfer.js";

/** @import { App, Game, PageData, Panel, SavedGame, Setup } from "./types.js" */

/** @typedef {SavedGame & { id: string }} Listed */

/**
 * @param {PageData} data
 * @param {Listed} listed
 */
function summary(data, { game, pools }) {
  const { ended, turn } = progressOf(game);
  const started = new Date(game.started);
  const date = Number.isNaN(started.getTime())
    ? ""
    : started.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const reached = ended ? "Finished" : turnTitle(data, game.setup, turn);
  return [
    h("h3", {}, gameTitle(data, game.setup), " ", h("small", {}, date)),
    h("p", {}, `${reached}. ${pools ? poolsInWords(pools) : ""}`),
  ];
}

/**
 * @param {PageData} data
 * @param {Setup} setup
 */
const agreedReadings = (data, setup) =>
  data.readings.map(({ id, rule, question, options }) => {
    const chosen = options.find((option) => option.id === setup.readings[id]) ?? options[0];
    return h("p", { class: "rb-pool-agreed" }, ruleLink(data, rule, [question, " ", h("b", {}, chosen.label)]));
  });

/**
 * @param {App} app
 * @param {Game} game
 */
const exportButtons = (app, game) => [
  button("Export file", () => exportGame(app, game), { "data-key": `export-${game.started}` }),
  button("Share link", () => shareGame(app, game), { "data-key": `share-${game.started}` }),
];

/**
 * @param {App} app
 * @param {Listed} listed
 */
function askToDelete(app, listed) {
  ask(app.root, {
    title: "Delete this game for good?",
    body: summary(app.data, listed),
    yes: "Delete game",
    accept() {
      app.library.games.remove(listed.id);
      app.session.refresh();
    },
  });
}

/**
 * @param {App} app
 * @param {Listed} listed
 * @param {boolean} isOpen
 */
function gameCard(app, listed, isOpen) {
  const { id, game } = listed;
  return h(
    "li",
    { class: "rb-box", "data-game": isOpen ? "open" : "other" },
    isOpen && h("span", { class: "rb-tag" }, "This game"),
    summary(app.data, listed),
    isOpen && agreedReadings(app.data, game.setup),
    h(
      "div",
      { class: "rb-pool-actions" },
      !isOpen && button("Open", () => app.open(id)),
      exportButtons(app, game),
      button("Delete", () => askToDelete(app, listed)),
    ),
  );
}

/** @param {App} app */
function askForLink(app) {
  const field = h("input", { class: "rb-input", name: "link", autocomplete: "off" });
  ask(app.root, {
    title: "Import a link",
    body: [h("label", { class: "rb-pool-field" }, "Paste a link to a game or to thresholds", field)],
    yes: "Import",
    accept() {
      if (!isShareLink(field.value)) throw new InputError("This is not a link that the tracker made.");
      receiveLink(app, field.value);
    },
  });
}

/**
 * @param {App} app
 * @returns {Panel}
 */
export function gamesPanel(app) {
  const list = h("ul", { class: "rb-pool-games" });
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange() {
      const [file] = picker.files ?? [];
      if (file) receiveFile(app, file);
      picker.value = "";
    },
  });
  const draw = whenChanged((/** @type {{ games: Listed[], openId: string }} */ { games, openId }) => {
    const ordered = [...games.filter(({ id }) => id === openId), ...games.filter(({ id }) => id !== openId)];
    keepingFocus(list, () => fill(list, ...ordered.map((listed) => gameCard(app, listed, listed.id === openId))));
  });

  return {
    node: h(
      "section",
      { "aria-label": "Games" },
      h(
        "div",
        { class: "rb-pool-actions" },
        button("New game", () => app.setUp(), PRIMARY),
        button("Import file", () => picker.click()),
        button("Import link", () => askForLink(app)),
      ),
      picker,
      list,
      h(
        "p",
        { class: "rb-muted" },
        "Games are kept in this browser only. Export one to keep it elsewhere. ",
        h("a", { href: siteUrl(`${app.data.book}/`) }, "Read the rules"),
      ),
    ),
    update: () => draw({ games: app.library.list(), openId: app.session.id }),
  };
}
