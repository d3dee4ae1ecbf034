/** The page's state: the host's picture, the selection that runs ahead of it, and the way back in after a sleep. */

/** @import { DoorPicture, Picture } from "picture" */
import { closeOnBack, followSheet } from "./back.js";
import { Connection } from "./connection.js";
import { draw } from "./dom.js";
import { doorView, partingView, waitingView } from "./door.js";
import { language, useLanguage, words } from "./language.js";
import { carriedTo, newToken, readLink, recall, remember } from "./memory.js";
import { followNews, learned, roomView } from "./room.js";

/**
 * What a view reads, and what it may do.
 * @typedef {object} Page
 * @property {Picture} picture
 * @property {string[]} selection As the player last left it, whether or not the host has heard.
 * @property {(selection: string[], isFinal?: boolean) => void} select
 * @property {(button: string) => void} tap
 * @property {(sheet: string) => void} show
 * @property {(text: string) => boolean} chat
 * @property {(language: string) => void} translate
 */

const MS_UNTIL_UNANSWERED = 5000;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const connection = new Connection(greeting, hear, lost);

let scannedCode = readLink();
let opened = Date.now();
/** @type {boolean | null} */
let isNamesake = null;
let isAsking = false;
let selectionsSent = 0;
let isSelecting = false;
/** @type {number | null} */
let lostAt = null;

/** @type {Page} */
const page = {
  picture: {},
  selection: [],
  select(selection, isFinal = true) {
    page.selection = selection;
    isSelecting = !isFinal;
    if (isFinal) connection.send({ type: "select", number: ++selectionsSent, selection });
    redraw();
  },
  tap(button) {
    const isAhead = page.picture.board && page.picture.echo !== selectionsSent;
    connection.send({ type: "tap", button, selection: isAhead ? page.selection : null });
  },
  show(sheet) {
    if (!connection.send({ type: "show", sheet })) page.picture.sheet = null;
    redraw();
  },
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

/** @returns {import("picture").Enter} */
function greeting() {
  const { table, token, name, code, watch, hasJoined, isCarried } = recall();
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
  const { door, parting, turn, echo, selection } = page.picture;
  lostAt = null;
  isAsking = false;
  if (isFirst) selectionsSent = 0;
  if (isFirst && changes.title) isNamesake = null;
  if (isFirst && changes.title) remember({ isCarried: false, code: scannedCode || recall().code });
  if (door) meetTheDoor(door);
  if (parting?.next === "ask") remember({ hasJoined: false });
  if (parting?.next === "follow") location.replace(carriedTo(parting.url));
  if (echo === selectionsSent && !isSelecting) page.selection = selection ?? [];
  if (turn?.isMine && !before.turn?.isMine && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.([60, 60, 60]);
  if (before.turn?.isMine && !turn?.isMine) learned(before.turn.game);
  followNews(page.picture, isFirst, redraw);
  redraw();
}

/** @param {DoorPicture} door */
function meetTheDoor(door) {
  const { table, isCarried } = recall();
  if (door.cause === "code") scannedCode = "";
  if (door.cause === "code") remember({ code: "" });
  if (table !== door.table) {
    remember({ table: door.table, token: newToken(), code: "", hasJoined: false, isCarried: false });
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
  remember({ name, watch, hasJoined: true, ...(code === undefined ? {} : { code }) });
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

function hasCode() {
  return Boolean(scannedCode || recall().code);
}

function trouble() {
  if (page.picture.parting) return page.picture.parting.text;
  if (lostAt === null) return "";
  return Date.now() - lostAt > MS_UNTIL_UNANSWERED ? words.unanswered : words.reconnecting;
}

function redraw() {
  const { door, parting, title, turn, sheet } = page.picture;
  const heading = turn?.isMine ? words.yourTurn : "jackhunt";
  if (document.title !== heading) document.title = heading;
  const hasParted = parting && parting.next !== "retry";
  // A step back in the history would stop the way to a new host.
  if (parting?.next !== "follow") followSheet(Boolean(sheet) && !hasParted);
  if (hasParted) draw(root, partingView(parting, comeBack));
  else if (door) draw(root, doorView(door, hasCode(), isAsking ? trouble() : "", enter, page.translate));
  else if (title) draw(root, roomView(page, trouble(), redraw));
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
  scannedCode = readLink();
  comeBack();
});
visualViewport?.addEventListener("resize", followKeyboard);
visualViewport?.addEventListener("scroll", followKeyboard);
closeOnBack(() => page.show(""));
useLanguage(recall().language);
connection.open();
redraw();
