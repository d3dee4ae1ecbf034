/** What every view is made of: text with its suits drawn, players' tokens, buttons, fields, and the language switch. */

/** @import { Button, Line, PlayerPicture, TimerPicture } from "picture" */
/** @import { Page } from "./main.js" */
import { classes, h, reused } from "./dom.js";
import { catalogs, language, words } from "./language.js";

const KEY_OF_AN_INPUT_METHOD = 229;
/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♣": "C", "♦": "D", "♥": "H" };
/** A move may draw dozens of suits, and a path costs the browser less than a `use`. */
const SUIT_OUTLINES = new Map(
  Object.values(SUITS).map((suit) => [
    suit,
    h("path", { d: document.querySelector(`#${suit} path`)?.getAttribute("d") }),
  ]),
);

/**
 * One of the drawings in `art.svg`.
 * @param {string} name
 * @param {string} className
 */
export function art(name, className) {
  const props = { class: className, "aria-hidden": "true" };
  const outline = SUIT_OUTLINES.get(name);
  return outline
    ? h("svg", { ...props, viewBox: "0 0 100 100" }, outline)
    : h("svg", props, h("use", { href: `#${name}` }));
}

/** @param {string} text */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/**
 * An iPhone would draw the suits' characters as emoji.
 * @param {string} text
 */
export function withSuits(text) {
  return text.split(/(\w{0,2}[♠♣♦♥])/).map((part) => {
    const suit = SUITS[part.slice(-1)];
    if (!suit) return part;
    return h("span", { class: "named-card" }, part.slice(0, -1), art(suit, `suit ${suit}`), unseen(` ${words[suit]} `));
  });
}

/**
 * @param {Line} line
 * @param {string} [className]
 */
export function said([text, tone], tag = "span", className) {
  return text !== "" && h(tag, { class: classes(className, tone) }, withSuits(text));
}

/**
 * A seat's token. A reaction lies over it for as long as it is on show.
 * @param {PlayerPicture} player
 */
export function token({ seat, letters, reaction }) {
  const props = { class: classes("token", `seat${seat}`, letters.length > 1 && "two"), "aria-hidden": "true" };
  return h("span", props, letters, reaction && h("span", { key: reaction, class: "reaction" }, art(reaction, "face")));
}

/** @param {TimerPicture | null | undefined} timer */
export function clock(timer) {
  if (!timer) return null;
  const vars = { share: timer.left / timer.of };
  return h(
    "span",
    {
      key: "clock",
      class: classes("clock", timer.presses && "presses", timer.left > 99 && "long"),
      role: "timer",
      vars,
    },
    h("span", {}, `${timer.left}`),
  );
}

/**
 * It keeps the focus while it cannot be pressed, which `disabled` would take from a screen reader.
 * @param {Button} offer
 * @param {Page} page
 * @param {string} [icon] The name of a drawing.
 */
export function button({ id, key, label, look, help, figure }, page, icon = "") {
  return h(
    "button",
    {
      key,
      type: "button",
      class: `button ${look}`,
      "data-key": key,
      "aria-disabled": id === null && "true",
      on: { click: () => id !== null && page.tap(id) },
    },
    icon && art(icon, "face"),
    figure && h("b", { class: "figure" }, figure),
    h("span", {}, withSuits(label)),
    help && h("small", {}, withSuits(help)),
  );
}

/**
 * @param {string} name Of the drawing.
 * @param {string} label
 * @param {() => void} click
 * @param {string | false} [className]
 */
export function iconButton(name, label, click, className) {
  const props = {
    key: name,
    type: "button",
    class: classes("icon", className),
    "data-icon": name,
    "aria-label": label,
  };
  return h("button", { ...props, on: { click } }, art(name, "stroked"));
}

/**
 * The enter that ends an input method's word does not send the form. Safari has ended the word by then, and tells
 * that enter from others only by its code.
 * @param {import("./dom.js").Attributes} props
 */
export function textField(props) {
  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const isComposing = event.isComposing || event.keyCode === KEY_OF_AN_INPUT_METHOD;
    if (event.key === "Enter" && isComposing) event.preventDefault();
  }
  return h("input", { type: "text", ...props, on: { ...props.on, keydown } });
}

/**
 * The phone's own list opens from it, with each language under its own name.
 * @param {Page["translate"]} translate
 */
export function languageSwitch(translate) {
  if (catalogs.size < 2) return null;
  const options = Array.from(catalogs, ([tag, { ownName }]) =>
    h("option", { value: tag, lang: tag, selected: tag === language() }, ownName),
  );
  /** @param {Event & { target: HTMLSelectElement }} event */
  const change = (event) => translate(event.target.value);
  return h(
    "div",
    { key: "language", class: "language" },
    art("globe", "stroked"),
    h("span", { "aria-hidden": "true" }, words.ownName),
    h("select", { "aria-label": words.language, on: { change } }, options),
  );
}

/**
 * The status, and after it the clock or the button that goes on. No other button ever stands there.
 * @param {Page} page
 * @param {import("./dom.js").Maybe} [before] Something of the board's.
 */
export function statusLine(page, before) {
  const { status, timer, goOn } = page.picture;
  const [text, tone] = status ?? ["", "text"];
  return h(
    "div",
    { key: "prompt", class: "prompt" },
    before,
    reused(["status", status], () =>
      h("p", { key: "status", class: classes("status", tone), role: "status" }, h("span", {}, withSuits(text))),
    ),
    goOn ? button(goOn, page) : clock(timer),
  );
}

/**
 * One of the host's buttons, for a board that puts it in a place of its own.
 * @param {string} key
 * @param {Page} page
 */
export function offered(key, page) {
  const offer = page.picture.buttons?.find((each) => each.key === key);
  return offer && reused(["button", offer], () => button(offer, page));
}

/**
 * @param {Page} page
 * @param {import("./dom.js").Maybe[]} [own] The board's own buttons, which go before the last.
 * @param {string[]} [elsewhere] The keys of those that the board has placed itself.
 */
export function buttonBar(page, own = [], elsewhere = []) {
  const keys = (page.picture.buttons ?? []).map(({ key }) => key).filter((key) => !elsewhere.includes(key));
  const buttons = keys.map((key) => offered(key, page));
  return h("div", { key: "buttons", class: "buttons" }, buttons.slice(0, -1), own, buttons.slice(-1));
}
