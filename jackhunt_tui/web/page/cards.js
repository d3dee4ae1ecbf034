/** Cards and playing pieces, as vector drawings. */

/** @import { PlayerPicture } from "picture" */
import { classes, h } from "./dom.js";
import { words } from "./language.js";
import { art } from "./parts.js";

/** @type {Map<string, import("./dom.js").Tag[]>} */
const faces = new Map();

/** @param {string} code Such as `10H`. */
export function cardName(code) {
  return `${code.slice(0, -1)} ${words[code.slice(-1)]}`;
}

/** @param {string} code */
export function cardClass(code) {
  return `card ${code.slice(-1)}`;
}

/**
 * What goes inside an element of `cardClass`.
 * @param {string} code
 */
export function cardFace(code) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const face = faces.get(code) ?? [
    h("span", { class: "index", "aria-hidden": "true" }, h("b", {}, rank), art(suit, "pip")),
    "JQK".includes(rank) ? art(rank, "portrait") : art(suit, "emblem"),
  ];
  faces.set(code, face);
  return face;
}

/**
 * Cards side by side, which close up to fit.
 * @param {string[]} codes
 * @param {import("./dom.js").Attributes} [props]
 */
export function spread(codes, props = {}) {
  const label = codes.map(cardName).join(", ");
  return h(
    "div",
    { class: "spread", role: "img", "aria-label": label, ...props, vars: { ...props.vars, count: codes.length } },
    codes.map((code) => h("span", { key: code, class: cardClass(code) }, cardFace(code))),
  );
}

/**
 * The playing piece that stands for a seat.
 * @param {PlayerPicture} player
 * @param {string | false} [className]
 */
export function piece({ seat, letters }, className) {
  const props = { class: classes("piece", `seat${seat}`, className), "aria-hidden": "true" };
  return h("span", props, art("piece", "body"), h("b", {}, letters));
}
