/** What slides up over the table: the menu, chat, the rules, hints and questions. */

/** @import { Block, Run, SheetPicture } from "picture" */
/** @import { Page } from "./main.js" */
import { h } from "./dom.js";
import { words } from "./language.js";
import { button, clock, iconButton, languageSwitch, said, textField } from "./parts.js";
import { hasSound, switchSound } from "./sound.js";

/** The chat line that is being typed. It outlasts its sheet. */
let draft = "";

/**
 * Whether a sheet closes as the player's turn comes. Under a typing finger it does not, or a letter would hit a card.
 * @param {SheetPicture} sheet
 */
export function givesWay({ isAwaited, longest }) {
  return !isAwaited && !(longest !== null && draft);
}

/**
 * @param {SheetPicture} sheet
 * @param {Page} page
 */
export function sheetView({ name, title, blocks, buttons, longest, fromEnd, isAwaited }, page) {
  const { timer, turn } = page.picture;
  const [close, isChat] = [() => page.close(), longest !== null];
  const on = {
    /** @param {Event} event */
    cancel(event) {
      event.preventDefault();
      page.close(false);
    },
    /** @param {MouseEvent} event */
    click: (event) => event.target === event.currentTarget && !isAwaited && close(),
  };
  /** @param {HTMLElement} element */
  function updated(element) {
    if (fromEnd && element.dataset.last !== JSON.stringify(blocks.at(-1))) element.scrollTop = element.scrollHeight;
    if (fromEnd) element.dataset.last = JSON.stringify(blocks.at(-1));
  }
  /** @param {HTMLDialogElement} dialog */
  function entered(dialog) {
    dialog.showModal();
    if (fromEnd) dialog.querySelector(".scrolls")?.scrollTo(0, 1e9);
  }
  const rows = buttons.map((offer) => button(offer, page, isChat ? offer.key : ""));
  if (name === "menu") rows.splice(-1, 0, soundSwitch(page));
  const choices = rows.length > 0 && h("div", { key: "choices", class: "choices" }, rows);
  return h(
    "dialog",
    { key: name, class: `sheet ${name}`, "aria-labelledby": "sheet", on, entered },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "sheet", tabindex: -1, autofocus: true }, title),
      isChat &&
        turn?.calls &&
        h("button", { key: "turn", class: "button lit", on: { click: close } }, words.toTheTable),
      clock(timer),
      languageSwitch(page.translate),
      iconButton("close", words.close, close),
    ),
    h(
      "div",
      { class: "scrolls blocks", tabindex: 0, role: "group", "aria-labelledby": "sheet", updated },
      blocks.map(blockView),
      !isChat && choices,
    ),
    isChat && choices,
    isChat && chatForm(longest ?? 0, page),
  );
}

/** @param {Page} page */
function soundSwitch({ redraw }) {
  function click() {
    switchSound();
    redraw();
  }
  const props = { key: "sound", type: "button", class: "button switch", role: "switch", "data-key": "sound" };
  return h("button", { ...props, "aria-checked": String(hasSound()), on: { click } }, h("span", {}, words.sound));
}

/** @param {Block} block */
export function blockView(block) {
  switch (block.kind) {
    case "Heading":
      return h("h3", {}, block.text);
    case "Paragraph":
      return said([block.text, block.tone], "p");
    case "Grid":
      return gridView(block.rows, block.head);
    case "CardRows":
      return gridView(block.rows.map(([suit, ranks]) => [suit, ...ranks].map(cardCell)));
  }
}

/**
 * @param {string} text
 * @returns {Run[]}
 */
function cardCell(text) {
  return [[text || "·", text ? "text" : "muted", false]];
}

/**
 * @param {Run[][][]} rows
 * @param {string[]} head
 */
function gridView(rows, head = []) {
  /** @param {Run[]} runs */
  const cell = (runs) => h("td", {}, ...runs.map(([text, tone, isBold]) => said([text, tone], isBold ? "b" : "span")));
  const headings = head.map((text) => h(text ? "th" : "td", {}, text));
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  return h("table", {}, head.length > 0 && h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
}

/**
 * A line that could not be sent stays in its field.
 * @param {number} longest
 * @param {Page} page
 */
function chatForm(longest, page) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    if (!page.chat(draft)) return;
    draft = "";
    event.target.reset();
    if (page.picture.turn?.calls) page.close(false);
  }
  /** @param {Event & { target: HTMLInputElement }} event */
  function input(event) {
    draft = event.target.value;
  }
  /** @param {HTMLInputElement} element */
  function entered(element) {
    element.value = draft;
  }
  const field = { name: "line", maxlength: longest, autocomplete: "off", enterkeyhint: "send", entered, on: { input } };
  return h(
    "form",
    { on: { submit } },
    textField({ ...field, placeholder: words.message, "aria-label": words.message }),
    h("button", { class: "button lit" }, words.send),
  );
}
