/** The screens between games: the lobby, and a game's result. */

/** @import { LastDealPicture, LobbyPicture, ResultPicture, SeatPicture } from "picture" */
/** @import { Page } from "./main.js" */
import { piece } from "./cards.js";
import { arriving, classes, h } from "./dom.js";
import { words } from "./language.js";
import { buttonBar, languageSwitch, said, statusLine, token, unseen } from "./parts.js";

const PIECES_OF_CONFETTI = 36;

/**
 * @param {string} key
 * @param {Page} page
 * @param {import("./dom.js").Maybe} toast
 * @param {import("./dom.js").Child[]} children
 */
function screen(key, page, toast, ...children) {
  const content = h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-label": page.picture.title?.game },
    ...children,
  );
  return h("div", { key, class: `between ${key}` }, content, toast, statusLine(page), buttonBar(page));
}

/**
 * @param {SeatPicture} seat
 * @param {import("./dom.js").Child[]} after
 */
function seatRow(seat, ...after) {
  return h(
    "li",
    {
      key: seat.name,
      class: classes(seat.you && "you"),
      entered: arriving({ opacity: 0, translate: "1.5rem 0" }, 350),
    },
    token(seat),
    h("b", { class: "name" }, seat.name),
    seat.notes.map((note) => said(note, "span", "note")),
    ...after,
  );
}

/**
 * @param {LobbyPicture} lobby
 * @param {Page} page
 */
export function lobbyView({ tagline, taken, seats, free, queue, terms, notice }, page) {
  const empty = free.map((text) => h("li", { class: "free" }, h("span", { class: "token" }), text));
  return screen(
    "lobby",
    page,
    null,
    h(
      "section",
      { class: "panel" },
      h("div", { class: "top" }, h("h2", {}, taken), languageSwitch(page.translate)),
      said([notice, "accent"], "p"),
      h(
        "ul",
        { class: "seats" },
        seats.map((seat) => seatRow(seat)),
        empty,
      ),
      queue.map((line) => said(line, "p")),
    ),
    h(
      "section",
      { class: "panel terms" },
      h("h2", {}, tagline),
      terms.map((line) => said(line, "p")),
    ),
  );
}

/**
 * @param {ResultPicture} result
 * @param {Page} page
 * @param {import("./dom.js").Maybe} toast It takes the status's place, since at the top it would hide the verdict.
 */
export function resultView(result, page, toast) {
  const winner = result.placings.find((row) => row.won);
  return screen(
    "result",
    page,
    toast,
    result.isOurs && confetti(),
    h(
      "section",
      { class: "verdict", entered: arriving({ opacity: 0, scale: 0.6 }, 600) },
      winner && piece(winner),
      h("h2", {}, result.headline),
      h("p", { role: "alert" }, result.verdict),
    ),
    scoreViews(result),
  );
}

/**
 * A game's scores, and how its last deal went.
 * @param {ResultPicture} result
 */
export function scoreViews({ unit, placings, lastDeal }, heading = "") {
  const rows = placings.map((row) =>
    seatRow(row, row.won && unseen(words.winner), h("b", { class: classes("score", row.won && "accent") }, row.score)),
  );
  return [
    h(
      "section",
      { class: "panel" },
      heading && h("h2", {}, heading),
      h("h2", { class: "unit" }, unit),
      h("ol", { class: "seats" }, rows),
    ),
    lastDeal && lastDealView(lastDeal),
  ];
}

/** @param {LastDealPicture} lastDeal */
function lastDealView({ heading, heads, rows, notes }) {
  const items = rows.map(({ name, gain, why }) =>
    h("tr", {}, h("td", { class: "name" }, name), h("td", { class: "muted" }, why), h("td", {}, said(gain, "b"))),
  );
  const headings = heads.map((text) => h("th", {}, text));
  return h(
    "section",
    { class: "panel last-deal" },
    h("h2", {}, heading),
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, items)),
    ...notes.map((note) => said([note, "text"], "p")),
  );
}

export function confetti() {
  const pieces = Array.from({ length: PIECES_OF_CONFETTI }, (_, index) =>
    h("i", { class: `seat${index % 6}`, vars: { across: (index * 37) % 100, late: ((index * 53) % 17) / 10 } }),
  );
  return h("div", { key: "confetti", class: "confetti", "aria-hidden": "true" }, pieces);
}
