/** The board of Thirteen and Tiến Lên. Its selection is the marked cards. */

/** @import { HolderPicture, RoundPicture, SheddingPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { addBoard } from "page/boards.js";
import { cardName, spread } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";
import { words } from "page/language.js";
import { art, buttonBar, clock, said, statusLine, token, unseen, withSuits } from "page/parts.js";
import { handView } from "./hand.js";

addBoard("SheddingPicture", boardView);

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
function boardView(board, page) {
  const { others, own, result } = board;
  if (result)
    return h("div", { key: "round", class: "between round" }, roundView(result), statusLine(page), buttonBar(page));
  return h(
    "div",
    { key: "shedding", class: classes("board shedding", !own && "watching") },
    h(
      "ul",
      { class: `others of${others.length}`, "aria-label": words.players },
      others.map((each) => holder(each, "li", page)),
    ),
    pileView(board),
    h("div", { key: "near", class: "near" }, own && holder(own, "div", page), statusLine(page)),
    own && suggestionsView(board, page),
    own && handView(board, page),
    buttonBar(page, null, { sort: page.selection.length > 0 && unmarkButton(board.words.unmark, page) }),
  );
}

/**
 * It takes the place of Sort, so that nothing moves under a finger as the first card is marked.
 * @param {string} label
 * @param {Page} page
 */
function unmarkButton(label, page) {
  const on = { click: () => page.select([]) };
  return h("button", { key: "sort", type: "button", class: "button", "data-key": "unmark", on }, label);
}

/**
 * @param {HolderPicture} player
 * @param {string} tag
 * @param {Page} page
 */
function holder(player, tag, page) {
  return h(
    tag,
    { key: player.seat, class: classes("holder", player.toMove && "to-move") },
    reused(["backs", player.count], () => backsView(player.count)),
    (player.toMove && clock(page.picture.timer)) || token(player),
    h("span", { class: "who" }, h("b", { class: "name" }, player.name), said(player.score, "b", "points")),
    h(
      "span",
      { class: "notes" },
      player.notes.map((note) => said(note)),
    ),
  );
}

/** @param {number} count */
function backsView(count) {
  const backs = Array.from({ length: count }, (_, index) => h("i", { vars: { place: index - (count - 1) / 2 } }));
  return h("span", { class: "backs", "aria-hidden": "true" }, backs);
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
 * @param {SheddingPicture} board
 * @param {Page} page
 */
function suggestionsView({ suggestions, words: own }, page) {
  const chips = suggestions.map(([cards, label]) => {
    const isMarked = cards.length === page.selection.length && cards.every((card) => page.selection.includes(card));
    const click = () => page.select(isMarked ? [] : cards);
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
function roundView({ heading, rows, totalLabel, lines, laidOut, laidOutName }) {
  const items = rows.map((row, index) =>
    h(
      "li",
      { key: row.seat, entered: arriving({ opacity: 0, translate: "0 1rem" }, 350, index * 90) },
      token(row),
      h("span", { class: "who" }, h("b", { class: "name" }, row.name), said([row.place, "muted"], "small")),
      said(row.gain, "b", "gained"),
      said([row.total[0], "text"], "b", "score"),
      row.left.length > 0 && spread(row.left, { class: "spread left-over" }),
    ),
  );
  return h(
    "div",
    { class: "scrolls", tabindex: 0, role: "group", "aria-labelledby": "round" },
    h("h2", { id: "round", class: "headline" }, heading),
    laidOut.length > 0 && h("section", { class: "laid-out" }, spread(laidOut), h("p", {}, laidOutName)),
    h("section", { class: "panel" }, h("p", { class: "unit" }, totalLabel), h("ol", { class: "seats" }, items)),
    lines.length > 0 &&
      h(
        "section",
        { class: "panel terms" },
        lines.map((line) => h("p", {}, withSuits(line))),
      ),
  );
}
