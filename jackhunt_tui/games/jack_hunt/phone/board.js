/** Jack Hunt's board. Its selection is a corner's number, then `straight` or `hunt`. */

/** @import { CornerPicture, JackHuntPicture, NamedCardPicture, PawnPicture, PaysPicture, RacerPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { addBoard } from "page/boards.js";
import { piece } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";
import { words } from "page/language.js";
import { art, buttonBar, clock, said, statusLine, token, unseen } from "page/parts.js";

addBoard("JackHuntPicture", boardView);

/**
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function boardView(board, page) {
  const { center, deal, pays, lastHand } = board;
  const middle =
    center &&
    h(
      "div",
      {
        key: deal,
        class: "center",
        role: "img",
        "aria-label": board.centerLabel,
        entered: arriving({ rotate: "y 90deg" }, 450, 350),
      },
      namedCard(center),
    );
  return h(
    "div",
    { key: "pawns", class: "board pawns" },
    h(
      "ul",
      { class: `race of${board.players.length}`, "aria-label": words.players },
      board.players.map((each) =>
        reused(["racer", each, board.target, board.words, page.picture.timer], () => racer(each, board, page)),
      ),
    ),
    h(
      "div",
      { class: classes("felt", board.isDoubled && "doubled") },
      h("div", { class: "banner", role: "status" }, board.banner && said(board.banner, "p")),
      h(
        "div",
        { class: "layout" },
        middle,
        board.corners.map((corner, index) =>
          reused(["corner", corner, deal, board.pawn, board.words, page.selection], () =>
            cornerView(corner, index, board, page),
          ),
        ),
      ),
      lastHand &&
        h("p", { class: "last-hand" }, h("small", {}, board.words.last), said(lastHand.gain, "b"), lastHand.why),
    ),
    pays && reused(["pays", pays, board.words, page.selection[1]], () => paysView(pays, board, page)),
    statusLine(page),
    buttonBar(page, page.picture.buttons?.some(({ key }) => key === "play") && flipButton(board, page)),
  );
}

/**
 * @param {RacerPicture} player
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function racer(player, { target, words: { last: lastHand } }, page) {
  const { total, gain, toMove } = player;
  return h(
    "li",
    { key: player.seat, class: classes(`seat${player.seat}`, toMove && "to-move", player.you && "you") },
    (toMove && clock(page.picture.timer)) || token(player),
    h("b", { class: "name" }, player.name),
    h(
      "span",
      { class: "notes" },
      player.notes.map((note) => said(note)),
    ),
    h("b", { class: classes("total", total < 0 && "bad") }, `${total}`),
    gain && h("b", { class: `last ${gain[1]}` }, unseen(`${lastHand} `), gain[0]),
    h("i", { class: "track", vars: { share: Math.max(0, Math.min(1, total / target)), steps: target } }),
  );
}

/**
 * @param {CornerPicture} corner
 * @param {number} index
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function cornerView({ number, label, face, pawns }, index, board, page) {
  const [picked, side] = page.selection;
  const held = board.pawn && picked === number ? board.pawn : null;
  const standing = pawns.map(placed);
  if (held) {
    const entered = arriving({ translate: "0 -60%", opacity: 0 }, 220);
    standing.push(h("span", { key: "held", class: "standing held", entered }, piece(held, side === "hunt" && "hunts")));
  }
  const click = () => {
    if (held) flip(board, page);
    else if (board.pawn) page.select([number, side ?? (board.pawn.forced ? "hunt" : "straight")]);
  };
  const described = [label, face?.name ?? board.words.down, ...pawns.map((each) => each.label)];
  const fromTheCenter = `${index % 2 ? -100 : 100}% ${index < 2 ? 50 : -50}%`;
  return h(
    "button",
    {
      key: `${board.deal} ${number}`,
      type: "button",
      class: classes("corner", `corner${number}`, face && "turned", face?.isPrize && "found"),
      "aria-pressed": String(Boolean(held)),
      "aria-disabled": !board.pawn && "true",
      on: { click },
      entered: arriving({ translate: fromTheCenter, opacity: 0, scale: 0.7 }, 400, index * 70),
    },
    unseen(described.join(", ")),
    h(
      "span",
      { class: "sides", "aria-hidden": "true" },
      h("span", { class: "card back" }, h("b", {}, number)),
      face && namedCard(face),
    ),
    h("span", { class: classes("crowd", standing.length > 3 && "many"), "aria-hidden": "true" }, standing),
  );
}

/** @param {PawnPicture} each */
function placed(each) {
  const gain =
    each.gain &&
    h(
      "b",
      { class: `gain ${each.gain[1]}`, entered: arriving({ scale: 0, translate: "0 100%" }, 350, 250) },
      each.gain[0],
    );
  const entered = arriving({ translate: "0 -120%", scale: 1.6, opacity: 0 }, 350);
  return h("span", { key: each.seat, class: "standing", entered }, piece(each, each.hunts && "hunts"), gain);
}

/**
 * The host turns a forced pawn back, and says why.
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function flip({ pawn: own, corners }, page) {
  const [corner = corners[0].number, side] = page.selection;
  if (own) page.select([corner, side === "hunt" ? "straight" : "hunt"]);
}

/**
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function flipButton(board, page) {
  const own = board.pawn ?? board.players.find(({ you }) => you);
  const hunts = Boolean(board.pawn?.forced) || page.selection[1] === "hunt";
  const props = {
    key: "flip",
    type: "button",
    class: "button flip",
    "data-key": "flip",
    "aria-pressed": String(hunts),
  };
  return h(
    "button",
    { ...props, "aria-disabled": (!board.pawn || board.pawn.forced) && "true", on: { click: () => flip(board, page) } },
    own && piece(own, hunts && "hunts"),
    board.words.flip,
  );
}

/**
 * @param {PaysPicture} pays
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function paysView(pays, { words: own }, page) {
  const heads = pays.ranks.map((rank, index) =>
    h("th", { scope: "col" }, rank, " ", h("small", {}, pays.chances[index])),
  );
  const rows = /** @type {const} */ (["straight", "hunt"]).map((side) =>
    h(
      "tr",
      { class: classes(page.selection[1] === side && "chosen") },
      h("th", { scope: "row" }, own[side]),
      pays[side].map((pay) => said(pay, "td")),
    ),
  );
  return h(
    "table",
    { class: "pays" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, own.pays), heads)),
    h("tbody", {}, rows),
  );
}

/** @param {NamedCardPicture} card */
function namedCard({ rank, isPrize }) {
  return h(
    "span",
    { class: classes("card named", isPrize && "prize"), "aria-hidden": "true" },
    h("span", { class: "index" }, h("b", {}, rank)),
    art(rank, "portrait"),
  );
}
