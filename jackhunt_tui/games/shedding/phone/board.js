/** The board of Thirteen and Tiến Lên. Its selection is the marked cards. */

/** @import { HolderPicture, RoundPicture, SheddingPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { addBoard } from "page/boards.js";
import { cardName, spread } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";
import { guideView } from "page/guide.js";
import { words } from "page/language.js";
import { art, buttonBar, offered, said, statusLine, token, unseen, withSuits } from "page/parts.js";
import { handView } from "./hand.js";

addBoard("SheddingPicture", boardView);

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
function boardView(board, page) {
  const { others, own, result } = board;
  if (result) return h("div", { key: "round", class: "between round" }, roundView(result), statusLine(page));
  const chairs = others.map((each) => reused(["holder", each], () => holder(each)));
  return h(
    "div",
    { key: "shedding", class: classes("board shedding", !own && "watching") },
    guideView(page, others) ??
      h("ul", { key: "others", class: `others of${others.length}`, "aria-label": words.players }, chairs),
    reused(["pile", board.pile, board.deal, others.map(({ seat }) => seat)], () => pileView(board)),
    statusLine(page, own && h("div", { key: "own", class: "own" }, token(own), said(own.score, "b"))),
    own &&
      h(
        "div",
        { key: "tools", class: "tools" },
        offered("sort", page),
        suggestionsView(board, own, page),
        unmarkButton(board, page),
      ),
    own && handView(board, page),
    buttonBar(page, [], ["sort"]),
  );
}

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
function unmarkButton(board, page) {
  const props = { key: "unmark", type: "button", class: "button", "data-key": "unmark" };
  const on = { click: () => page.select([]) };
  return h("button", { ...props, "aria-disabled": page.selection.length === 0 && "true", on }, board.words.unmark);
}

/** @param {HolderPicture} player */
function holder(player) {
  return h(
    "li",
    { key: player.seat, class: classes("holder", player.toMove && "to-move") },
    backsView(player.count),
    token(player),
    h("span", { class: "who" }, h("b", { class: "name" }, player.name), said(player.score, "b", "points")),
    notesView(player),
  );
}

/** @param {HolderPicture} player */
function notesView({ notes }) {
  return h(
    "span",
    { key: "notes", class: "notes" },
    notes.map((note) => said(note)),
  );
}

/** @param {number} count */
function backsView(count) {
  const backs = Array.from({ length: count }, (_, fanned) => h("i", { vars: { fanned } }));
  return h("span", { class: "backs", "aria-hidden": "true", vars: { fanned: (1 - count) / 2 } }, backs);
}

/** @param {SheddingPicture} board */
function pileView({ pile, others, deal }) {
  /**
   * @param {[number, string[]]} play
   * @param {number} index
   */
  function playView([seat, cards], index) {
    const [depth, chair] = [pile.plays.length - 1 - index, others.findIndex((each) => each.seat === seat)];
    const from = chair < 0 ? "0 35vh" : `${(chair - (others.length - 1) / 2) * 30}vw -20vh`;
    return spread(cards, {
      key: `${deal} ${cards.join()}`,
      class: `spread depth${depth}`,
      "aria-hidden": depth > 0 && "true",
      entered: depth === 0 ? arriving({ translate: from, scale: 0.5, opacity: 0.2 }, 320) : undefined,
    });
  }
  return h(
    "div",
    { key: "pile", class: classes("pile", pile.isCleared && "cleared") },
    h("div", { class: "plays" }, pile.plays.map(playView)),
    h("p", { class: "caption" }, said(pile.caption), said([pile.note, "muted"], "small")),
    pile.blast &&
      h("b", { class: "blast", "aria-hidden": "true", entered: arriving({ scale: 3, opacity: 0 }, 250) }, pile.blast),
  );
}

/**
 * With nothing to suggest, it says how the player stands.
 * @param {SheddingPicture} board
 * @param {HolderPicture} player
 * @param {Page} page
 */
function suggestionsView({ suggestions, words: own }, player, page) {
  if (suggestions.length === 0) return notesView(player);
  const chips = suggestions.map(([cards, label]) => {
    const isMarked = cards.length === page.selection.length && cards.every((card) => page.selection.includes(card));
    const click = () => page.select(cards);
    return h(
      "button",
      {
        key: cards.join(),
        type: "button",
        class: "chip",
        "aria-pressed": String(isMarked),
        on: { click },
      },
      unseen(`${label}: ${cards.map(cardName).join(", ")}`),
      cards.map((card) =>
        h("span", { class: card.slice(-1), "aria-hidden": "true" }, card.slice(0, -1), art(card.slice(-1), "suit")),
      ),
    );
  });
  return h("div", { key: "suggestions", class: "suggestions", role: "group", "aria-label": own.suggestions }, chips);
}

/** @param {RoundPicture} round */
function roundView({ heading, rows, heads, lines, laidOut, laidOutName }) {
  const items = rows.map((row, index) =>
    h(
      "li",
      { key: row.seat, entered: arriving({ opacity: 0, translate: "0 1rem" }, 350, index * 90) },
      token(row),
      h("span", { class: "who" }, h("b", { class: "name" }, row.name), said([row.place, "muted"], "small")),
      h("b", { class: `gained ${row.gain[1]}` }, unseen(`${heads[0]} `), row.gain[0]),
      h("b", { class: "score" }, unseen(`${heads[1]} `), row.total[0]),
      row.left.length > 0 && spread(row.left, { class: "spread left-over" }),
    ),
  );
  return h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-labelledby": "round" },
    h("h2", { id: "round", class: "headline" }, heading),
    laidOut.length > 0 && h("section", { class: "laid-out" }, spread(laidOut), h("p", {}, laidOutName)),
    h(
      "section",
      { class: "panel" },
      h(
        "p",
        { class: "unit heads" },
        heads.map((head) => h("span", {}, head)),
      ),
      h("ol", { class: "seats" }, items),
    ),
    lines.length > 0 &&
      h(
        "section",
        { class: "panel terms" },
        lines.map((line) => h("p", {}, withSuits(line))),
      ),
  );
}
