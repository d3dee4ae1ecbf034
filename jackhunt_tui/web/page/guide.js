/** What a newcomer is shown on their first turn of each game. A board gives it a place that hides nothing they need. */

/** @import { PlayerPicture } from "picture" */
/** @import { Page } from "./main.js" */
import { classes, h } from "./dom.js";
import { words } from "./language.js";
import { recall, remember } from "./memory.js";
import { art, withSuits } from "./parts.js";

const taught = new Set(recall().taught);
/** A small screen has room for one at a time. */
let step = 0;

/** @param {string} game */
export function learned(game) {
  step = 0;
  if (!taught.has(game)) remember({ taught: [...taught.add(game)] });
}

/** @param {Page["picture"]} picture */
export function isGuiding({ guide, turn }) {
  return Boolean(guide && turn?.isMine && !taught.has(turn.game));
}

/**
 * @param {Page} page
 * @param {PlayerPicture[]} hidden The players whose place it takes.
 */
export function guideView({ picture, redraw }, hidden) {
  const { guide, turn } = picture;
  if (!(guide && turn && isGuiding(picture))) return null;
  /**
   * @param {string} label
   * @param {string} className
   * @param {() => void} act
   */
  function stepButton(label, className, act) {
    function click() {
      act();
      redraw();
    }
    return h("button", { key: className, type: "button", class: `button ${className}`, on: { click } }, label);
  }
  return h(
    "section",
    { key: "guide", class: "guide", "aria-label": guide.heading },
    h("h2", {}, guide.heading),
    h(
      "ol",
      { "aria-live": "polite" },
      guide.steps.map((text, number) => h("li", { class: classes(number === step && "current") }, withSuits(text))),
    ),
    step < guide.steps.length - 1 && stepButton(words.next, "next", () => step++),
    stepButton(words.gotIt, "done", () => learned(turn.game)),
    h("div", { key: "reacting", class: "reacting", "aria-hidden": "true" }, hidden.map(reactionView)),
  );
}

/** @param {PlayerPicture} player */
function reactionView({ seat, name, reaction }) {
  const props = { key: `${seat} ${reaction}`, class: `seat${seat}` };
  return reaction && h("span", props, art(reaction, "face"), h("b", { class: "name" }, name));
}
