/** High Card's board. */

/** @import { HighCardPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { addBoard } from "page/boards.js";
import { h } from "page/dom.js";
import { buttonBar, statusLine } from "page/parts.js";

addBoard("HighCardPicture", boardView);

/**
 * @param {HighCardPicture} board
 * @param {Page} page
 */
function boardView({ played, hand }, page) {
  const cards = hand.map((card) => {
    const props = { class: "button", "data-card": card, "aria-pressed": String(page.selection.includes(card)) };
    return h("button", { ...props, on: { click: () => page.select([card]) } }, card);
  });
  return h("div", { class: "board high-card" }, h("p", {}, played.join(" ")), cards, statusLine(page), buttonBar(page));
}
