/** The page on which an evening ends. Nothing closes it, since the host is gone and could not send it again. */

/** @import { ClosingPicture, ResultPicture, StepPicture } from "picture" */
import { confetti, scoreViews } from "./between.js";
import { piece } from "./cards.js";
import { arriving, h } from "./dom.js";
import { said } from "./parts.js";
import { blockView } from "./sheet.js";

const SEAT_COLORS = 6;

/**
 * @param {ClosingPicture} closing
 * @param {ResultPicture | null | undefined} result Of the last game.
 * @param {string} note Why the table closed.
 */
export function closingView({ caption, verdict, podium, isOurs, highlightsHeading, highlights, rest }, result, note) {
  const told = highlights.map(([title, sentence]) => h("li", {}, h("b", {}, title), said([sentence, "text"], "p")));
  return h(
    "main",
    { key: "closing", class: "closing scrolls", tabindex: 0 },
    isOurs && confetti(),
    h(
      "section",
      { class: "honors" },
      h("p", { class: "muted" }, caption),
      h("h1", { "aria-live": "polite" }, verdict),
      podium.length > 0 && h("ol", { class: "podium" }, podium.map(stepView)),
    ),
    h(
      "div",
      { class: "story" },
      told.length > 0 && h("section", { class: "panel highlights" }, h("h2", {}, highlightsHeading), h("ul", {}, told)),
      h("section", { class: "panel blocks" }, rest.map(blockView)),
      result && h("div", { class: "result" }, scoreViews(result, result.verdict)),
      h("p", { class: "muted note", role: "status" }, note),
    ),
  );
}

/**
 * The first stands in the middle, and the others to the left and right in turn.
 * @param {StepPicture} step
 * @param {number} index
 */
function stepView(step, index) {
  const entered = arriving({ opacity: 0, translate: "0 2rem" }, 500, (3 - step.place) * 250);
  return h(
    "li",
    { class: `place${step.place}`, vars: { order: index % 2 ? -index : index }, entered },
    h("b", { class: "name" }, step.name),
    piece({ ...step, seat: step.seat % SEAT_COLORS }),
    h("div", { class: "step" }, h("b", {}, `${step.place}`), h("small", {}, step.record)),
  );
}
