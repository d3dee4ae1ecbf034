/** The page's state: the host's picture, the marks that run ahead of it, and the way back in after a sleep. */

/** @import { DoorPicture, Picture } from "picture" */
import { closeOnBack, followViews } from "./back.js";
import { closingView } from "./closing.js";
import { Connection } from "./connection.js";
import { draw } from "./dom.js";
import { doorView, partingView, waitingView } from "./door.js";
import { learned } from "./guide.js";
import { language, useLanguage, words } from "./language.js";
import { carriedTo, newToken, readLink, recall, remember } from "./memory.js";
import { aimedAt, noteMoment, present } from "./moments.js";
import { followNews, roomView } from "./room.js";
import { givesWay } from "./sheet.js";
import { callPlayer } from "./sound.js";

/**
 * What a view reads, and what it may do.
 * @typedef {object} Page
 * @property {Picture} picture
 * @property {string[]} selection As the player last left it, whether or not the host has heard.
 * @property {string[]} order The same, for a hand that they have arranged. Otherwise empty.
 * @property {(selection: string[], isFinal?: boolean) => void} select
 * @property {(order: string[], isFinal?: boolean) => void} arrange
 * @property {(button: string) => void} tap
 * @property {(sheet: string) => void} show
 * @property {(isAimed?: boolean) => void} close The sheet, or else the last view. A key or Back is not aimed at a place.
 * @property {(text: string) => boolean} chat
 * @property {(language: string) => void} translate
 * @property {() => void} redraw
 */

const MS_UNTIL_UNANSWERED = 5000;
/** @type {[number, number]} For a form, so that its second tap does nothing at the table. */
const NO_MOMENT = [0, 0];
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const connection = new Connection(greeting, hear, lost);

let opened = Date.now();
/** @type {boolean | null} */
let isNamesake = null;
let isAsking = false;
let selectionsSent = 0;
let isSelecting = false;
let hasUnsentMarks = false;
/** The deal that the marks were made in. */
let deal = "";
/** @type {number | null} */
let lostAt = null;

/** @type {Page} */
const page = {
  picture: {},
  selection: [],
  order: [],
  select(selection, isFinal = true) {
    [page.selection, isSelecting] = [selection, !isFinal];
    if (isFinal) sendMarks(aimedAt());
    redraw();
  },
  arrange(order, isFinal = true) {
    page.order = order;
    page.select(page.selection, isFinal);
  },
  tap: (button) => void connection.send({ type: "tap", button, marks: marks(), since: aimedAt() }),
  show: (sheet) => void connection.send({ type: "show", sheet }),
  close(isAimed = true) {
    if (!connection.send({ type: "close", since: isAimed ? aimedAt() : present() })) page.picture.sheet = null;
    redraw();
  },
  redraw,
  chat: (text) => connection.send({ type: "chat", text }),
  translate(tag) {
    remember({ language: tag });
    useLanguage(tag);
    // The host hangs up after its form, so it is asked for that again.
    if (page.picture.door) comeBack();
    else if (!connection.send({ type: "translate", language: tag })) wake();
    redraw();
  },
};

function marks() {
  return deal ? { deal, selection: page.selection, order: page.order } : null;
}

/** @param {number | null} since */
function sendMarks(since) {
  const made = marks();
  if (made) hasUnsentMarks = !connection.send({ type: "select", number: ++selectionsSent, marks: made, since });
}

/** @returns {import("picture").Enter} */
function greeting() {
  const { table, token, name, code, scannedCode, watch, hasJoined, isCarried } = recall();
  hasUnsentMarks = false;
  return {
    type: "enter",
    build: document.documentElement.dataset.build ?? "",
    table,
    token,
    name: hasJoined ? name : null,
    code: scannedCode || code,
    watch,
    is_namesake: isNamesake,
    is_carried: isCarried,
    sheet: page.picture.sheet?.name ?? "",
    marks: marks(),
    opened,
    language: language(),
  };
}

/**
 * @param {Picture} changes
 * @param {boolean} isFirst Of this connection.
 */
function hear(changes, isFirst) {
  const before = page.picture;
  if (changes.reload) return location.reload();
  page.picture = isFirst && (changes.title || changes.door) ? changes : { ...before, ...changes };
  const { door, parting, turn, sheet, moment } = page.picture;
  lostAt = null;
  isAsking = false;
  noteMoment(moment ?? NO_MOMENT);
  if (isFirst) selectionsSent = 0;
  if (isFirst && changes.title) getIn();
  if (door) meetTheDoor(door);
  if (parting?.next === "ask") remember({ hasJoined: false });
  if (parting?.next === "follow") location.replace(carriedTo(parting.url));
  followMarks(page.picture);
  if (turn?.calls && !before.turn?.calls) {
    callPlayer();
    if (sheet && givesWay(sheet)) page.close(false);
  }
  if (before.turn?.isMine && !turn?.isMine && !page.picture.isPaused) learned(before.turn.game);
  followNews(page.picture, isFirst, redraw);
  redraw();
}

/**
 * Takes the host's marks, once it has caught up with the player's or those are of another deal.
 * @param {Picture} picture
 */
function followMarks({ marks: hosts, echo }) {
  if (hosts && (hosts.deal !== deal || (echo === selectionsSent && !isSelecting))) {
    [deal, page.selection, page.order, isSelecting] = [hosts.deal, hosts.selection, hosts.order, false];
  }
}

function getIn() {
  const { code, scannedCode } = recall();
  isNamesake = null;
  remember({ isCarried: false, code: scannedCode || code, scannedCode: "", isCodeKnown: true });
  if (hasUnsentMarks) sendMarks(present());
}

/** @param {DoorPicture} door */
function meetTheDoor(door) {
  const { table, isCarried, code, scannedCode } = recall();
  deal = "";
  if (door.cause === "code") remember({ code: scannedCode || code, scannedCode: "", isCodeKnown: false });
  if (table !== door.table) {
    remember({
      table: door.table,
      token: newToken(),
      code: "",
      isCodeKnown: false,
      hasJoined: false,
      isCarried: false,
    });
  } else if (isCarried) {
    remember({ token: newToken(), isCarried: false });
    isAsking = true;
  } else if (!door.question) {
    remember({ hasJoined: false });
  }
}

/** The host hangs up after a form or a parting, and then there is no call to try again. */
function lost() {
  const { door, parting } = page.picture;
  const triesAgain = isAsking || (!door && (!parting || parting.next === "retry"));
  if (triesAgain) lostAt ??= Date.now();
  redraw();
  return triesAgain;
}

/** @param {import("./door.js").Answers} answers */
function enter({ name, code, watch, isNamesake: answer }) {
  remember({ name, watch, hasJoined: true, ...(code === undefined ? {} : { code, scannedCode: "" }) });
  isNamesake = answer ?? null;
  comeBack();
}

function comeBack() {
  opened = Date.now();
  isAsking = true;
  connection.open();
  redraw();
}

function wake() {
  const { door, parting } = page.picture;
  if (document.hidden || door || parting?.next === "ask" || parting?.next === "follow") return;
  connection.open();
}

function trouble() {
  if (page.picture.parting) return page.picture.parting.text;
  if (lostAt === null) return "";
  return Date.now() - lostAt > MS_UNTIL_UNANSWERED ? words.unanswered : words.reconnecting;
}

function redraw() {
  const { door, parting, title, turn, views, sheet, closing, result } = page.picture;
  const heading = turn?.isMine ? words.yourTurn : "jackhunt";
  if (document.title !== heading) document.title = heading;
  const hasParted = parting && parting.next !== "retry";
  const open = [...(views ?? []), ...(sheet ? [sheet.name] : [])];
  // A step back in the history would stop the way to a new host.
  if (parting?.next !== "follow") followViews(hasParted ? [] : open);
  if (hasParted) draw(root, partingView(parting, comeBack));
  else if (door) draw(root, doorView(door, isAsking ? trouble() : "", enter, page.translate));
  else if (closing) draw(root, closingView(closing, result, trouble()));
  else if (title) draw(root, roomView(page, trouble()));
  else draw(root, waitingView(lostAt === null ? words.connecting : trouble()));
}

/** A keyboard covers the page without making it any smaller. */
function followKeyboard() {
  if (visualViewport?.scale !== 1) return;
  const covered = Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop);
  document.documentElement.style.setProperty("--keyboard", `${covered}px`);
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("hashchange", () => {
  readLink();
  comeBack();
});
visualViewport?.addEventListener("resize", followKeyboard);
visualViewport?.addEventListener("scroll", followKeyboard);
closeOnBack(() => page.close(false));
readLink();
useLanguage(recall().language);
connection.open();
redraw();
