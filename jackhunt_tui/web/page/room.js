/** A table on the page: its title, the lobby, board or result under it, and the news. */

/** @import { Picture } from "picture" */
/** @import { Page } from "./main.js" */
import { lobbyView, resultView } from "./between.js";
import { boardView } from "./boards.js";
import { arriving, classes, h, reused } from "./dom.js";
import { isGuiding } from "./guide.js";
import { words } from "./language.js";
import { iconButton, withSuits } from "./parts.js";
import { sheetView } from "./sheet.js";

const MS_OF_A_TOAST = 4000;
const dropping = arriving({ opacity: 0, translate: "0 -1rem" }, 250);
let [lastNews, lastReadChat, toastTimer] = [-1, -1, 0];
/** @type {number | null} The number of the news that is on show. */
let toasted = null;

/**
 * Shows a new notice or chat line for a moment. What came during a sleep is only in the chat.
 * @param {Picture} picture
 * @param {boolean} hasJustWoken
 * @param {() => void} redraw
 */
export function followNews({ news, lastChat, sheet }, hasJustWoken, redraw) {
  if (!news || typeof lastChat !== "number") return;
  const fresh = news.filter(([number, , kind]) => number > lastNews && kind !== "move").at(-1);
  lastNews = news.at(-1)?.[0] ?? -1;
  if (sheet?.name === "chat" || lastChat < lastReadChat) lastReadChat = lastChat;
  if (!fresh || hasJustWoken || sheet?.name === "chat") return;
  toasted = fresh[0];
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toasted = null;
    redraw();
  }, MS_OF_A_TOAST);
}

/**
 * @param {Page} page
 * @param {string} trouble With the connection.
 */
export function roomView(page, trouble) {
  const { title, turn, news, lastChat, sheet, result, isPaused, views } = page.picture;
  const hasUnread = (lastChat ?? -1) > lastReadChat;
  const header = reused(["header", title, hasUnread, isPaused, Boolean(trouble)], () =>
    h(
      "header",
      { inert: Boolean(trouble) },
      h("h1", {}, h("b", {}, title?.game), " ", h("span", {}, title?.detail)),
      isPaused && h("b", { key: "paused", class: "paused-flag" }, words.paused),
      iconButton("rules", words.rules, () => page.show("rules")),
      iconButton("chat", hasUnread ? words.unread : words.chat, () => page.show("chat"), hasUnread && "unread"),
      iconButton("menu", words.menu, () => page.show("menu")),
    ),
  );
  const log = news?.map(([key, text, kind]) =>
    reused(["news", key, text, kind], () => h("p", { key, class: kind }, withSuits(text))),
  );
  const toast = !trouble && !isGuiding(page.picture) && toastView(news?.find(([number]) => number === toasted));
  const state = trouble ? "cut-off" : isPaused ? "paused" : turn?.isMine && "my-turn";
  return h(
    "div",
    { key: "room", class: classes("room", state, views?.includes("mistake") && "reviewing") },
    header,
    h("main", {}, mainView(page, toast), notices(trouble, !result && toast)),
    h("aside", { "aria-labelledby": "news" }, h("h2", { id: "news" }, words.news), h("div", { role: "log" }, log)),
    sheet && sheetView(sheet, page),
  );
}

/**
 * @param {Page} page
 * @param {import("./dom.js").Maybe} toast
 */
function mainView(page, toast) {
  const { lobby, board, result } = page.picture;
  if (board) return boardView(board, page);
  return result ? resultView(result, page, toast) : lobby && lobbyView(lobby, page);
}

/** @param {NonNullable<Picture["news"]>[number] | undefined} news */
function toastView(news) {
  if (!news) return null;
  const [key, text, kind] = news;
  const props = { key, class: `toast ${kind}`, "aria-hidden": "true", entered: dropping };
  return h("p", props, h("span", {}, withSuits(text)));
}

/**
 * @param {string} trouble
 * @param {import("./dom.js").Maybe} toast
 */
function notices(trouble, toast) {
  return h(
    "div",
    { key: "notices", class: "notices" },
    h("div", { role: "alert" }, trouble && h("p", { class: "trouble", entered: dropping }, trouble)),
    toast,
  );
}
