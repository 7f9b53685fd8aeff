/** Games and thresholds on their way in and out, as files and links. */

import { h } from "../lib/dom.js";
import { announce, copyText, downloadFile, packForLink, unpackFromLink } from "../lib/share.js";
import { ask } from "./dialog.js";
import { gameTitle, poolsInWords } from "./parts.js";
import { refusal } from "./refusal.js";

/** @import { Answer, App, Game, Threshold } from "./types.js" */

const MOST_FILE_BYTES = 2_000_000;
const SHARE_LINK = /#(game|thresholds)=([\w-]*)/;

/**
 * @param {App} app
 * @param {Game} game
 */
export function exportGame({ data }, game) {
  const name = `${gameTitle(data, game.setup)} ${game.started.slice(0, 10)}`.toLowerCase().replaceAll(" ", "-");
  downloadFile(`${name}.json`, `${JSON.stringify(game)}\n`, "application/json");
}

/**
 * @param {App} app
 * @param {"game" | "thresholds"} kind
 * @param {object} content
 * @param {string} explanation
 */
async function offerLink({ root }, kind, content, explanation) {
  const link = new URL(`#${kind}=${await packForLink(JSON.stringify(content))}`, location.href).href;
  /** @type {HTMLInputElement} */
  const field = h("input", { class: "rb-input", readonly: true, value: link, onfocus: () => field.select() });
  ask(root, {
    title: "Share by link",
    body: [h("p", {}, explanation), h("label", { class: "rb-pool-field" }, "Link", field)],
    yes: "Copy link",
    no: "Close",
    accept: () => copyText(link, "Link copied."),
  });
}

/**
 * @param {App} app
 * @param {Game} game
 */
export const shareGame = (app, game) =>
  offerLink(app, "game", game, "The link holds a copy of the game as it stands now. Later taps are not in it.");

/**
 * @param {App} app
 * @param {Threshold[]} thresholds
 */
export function shareThresholds(app, thresholds) {
  const content = { format: "rulebinder-thresholds", version: 1, book: app.data.book, thresholds };
  return offerLink(app, "thresholds", content, "The link holds your thresholds and their effects.");
}

/**
 * Add a game to the list. It is opened unasked only if no game is in progress.
 * @param {App} app
 * @param {string} text
 */
async function receiveGame(app, text) {
  /** @type {Answer} */
  const { game, view } = await app.engine.call("pool.import_game", { text });
  const id = app.library.add(game, view.pools);
  if (!app.session.inProgress || id === app.session.id) {
    app.open(id);
    return announce("The game is open.");
  }
  app.redraw();
  ask(app.root, {
    title: "Game added to your list",
    body: [
      h("p", {}, `${gameTitle(app.data, game.setup)}, ${view.turns.at(-1)?.title}. ${poolsInWords(view.pools)}`),
      h("p", {}, "Your game in progress is untouched. Both are under Games."),
    ],
    yes: "Open the added game",
    no: "Stay in my game",
    accept: () => app.open(id),
  });
}

/**
 * @param {App} app
 * @param {string} text
 */
async function receiveThresholds(app, text) {
  /** @type {Threshold[]} */
  const thresholds = await app.engine.call("pool.import_thresholds", { text });
  ask(app.root, {
    title: "Use these thresholds?",
    body: [
      h("ul", {}, ...thresholds.map(({ at, effect }) => h("li", {}, h("b", {}, at), " ", effect))),
      h("p", {}, "They come from the link, not from this site: check them against your book."),
      app.library.thresholds?.length ? h("p", {}, h("b", {}, "They replace the ones that you have now.")) : null,
    ],
    yes: "Use them",
    accept() {
      app.library.thresholds = thresholds;
      app.session.refresh();
      app.show("effects");
    },
  });
}

/** @param {string} link */
export const isShareLink = (link) => SHARE_LINK.test(link);

/**
 * @param {App} app
 * @param {string} link
 */
export async function receiveLink(app, link) {
  // Mail and chat programs wrap long links, and add a full stop or a bracket.
  const [, kind, packed] = SHARE_LINK.exec(link.replace(/\s/g, "")) ?? [];
  const text = await unpackFromLink(packed).catch((error) => app.tell(error.message));
  if (text === undefined) return;
  const receive = kind === "game" ? receiveGame : receiveThresholds;
  await receive(app, text).catch((error) => app.tell(`Nothing was imported. ${refusal(error)}`));
}

/**
 * Windows programs may save a file as UTF-16, which they mark in its first two bytes.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const marks = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const encoding = Object.entries(marks).find(([mark]) => mark === bytes.slice(0, 2).join())?.[1];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {App} app
 * @param {File} file
 */
export async function receiveFile(app, file) {
  if (file.size > MOST_FILE_BYTES) return app.tell(`Nothing was imported. ${file.name} is over the limit of 2 MB.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  await receiveGame(app, text).catch((error) => app.tell(`Nothing was imported. ${refusal(error)}`));
}
