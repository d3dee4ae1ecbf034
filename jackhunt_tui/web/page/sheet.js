/** What slides up over the table: the menu, chat, the rules, hints and questions. */

/** @import { Block, Run, SheetPicture } from "picture" */
/** @import { Page } from "./main.js" */
import { h } from "./dom.js";
import { words } from "./language.js";
import { button, iconButton, languageSwitch, said, textField } from "./parts.js";

/**
 * @param {SheetPicture} sheet
 * @param {Page} page
 */
export function sheetView({ name, title, blocks, buttons, longest, fromEnd }, page) {
  const close = () => page.show("");
  const on = {
    /** @param {Event} event */
    cancel(event) {
      event.preventDefault();
      close();
    },
    /** @param {MouseEvent} event */
    click: (event) => event.target === event.currentTarget && close(),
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
  return h(
    "dialog",
    { key: name, class: `sheet ${name}`, "aria-labelledby": "sheet", on, entered },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "sheet", tabindex: -1, autofocus: true }, title),
      languageSwitch(page.translate),
      iconButton("close", words.close, close),
    ),
    h(
      "div",
      { class: "scrolls", tabindex: 0, role: "group", "aria-labelledby": "sheet", updated },
      blocks.map(blockView),
      buttons.length > 0 &&
        h(
          "div",
          { key: "choices", class: "choices" },
          buttons.map((offer) => button(offer, page, true)),
        ),
    ),
    longest !== null && chatForm(longest, page),
  );
}

/** @param {Block} block */
function blockView(block) {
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
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (page.chat(`${new FormData(form).get("line")}`)) form.reset();
  }
  const field = { name: "line", maxlength: longest, autocomplete: "off", enterkeyhint: "send" };
  return h(
    "form",
    { on: { submit } },
    textField({ ...field, placeholder: words.message, "aria-label": words.message }),
    h("button", { class: "button lit" }, words.send),
  );
}
