/** The player's cards. A tap marks one, and a swipe marks all that it crosses, without waiting for the host. */

/** @import { SheddingPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { cardClass, cardFace, cardName } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";

const MOST_IN_A_NARROW_ROW = 7;
const PIXELS_BETWEEN_PROBES = 10;
const MS_FOR_ITS_OWN_CLICK = 600;

/** @type {{ pointer: number, marks: boolean, x: number, y: number } | null} */
let swipe = null;
let swipeEnded = Number.NEGATIVE_INFINITY;

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
export function handView(board, page) {
  return reused(["hand", board.hand, board.deal, board.words, page.selection], () => cardsView(board, page));
}

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
function cardsView({ hand, deal, words }, page) {
  const upper = hand.length > MOST_IN_A_NARROW_ROW ? Math.ceil(hand.length / 2) : 0;
  const cards = hand.map(([card, isLit], place) => {
    const [inRow, rowLength] = place < upper ? [place, upper] : [place - upper, hand.length - upper];
    return h(
      "button",
      {
        key: `${deal} ${card}`,
        type: "button",
        class: classes(cardClass(card), !isLit && "dull"),
        "data-card": card,
        "aria-label": cardName(card),
        "aria-pressed": String(page.selection.includes(card)),
        // Its place from the middle: in one row, and in the two that a narrow screen has.
        vars: {
          place: place - (hand.length - 1) / 2,
          "in-row": inRow - (rowLength - 1) / 2,
          row: place < upper ? 0 : 1,
        },
        entered: arriving({ translate: "0 -45vh", scale: 0.4, opacity: 0 }, 380, place * 40),
      },
      cardFace(card),
    );
  });
  const vars = { count: hand.length, longest: upper || hand.length };
  const className = classes("hand", upper > 0 && "long");
  return h(
    "div",
    { key: "hand", class: className, role: "group", "aria-label": words.hand, vars, on: listeners(page) },
    cards,
  );
}

/** @param {EventTarget | null} target */
function cardAt(target) {
  return target instanceof Element ? target.closest("[data-card]")?.getAttribute("data-card") : null;
}

/**
 * @param {string[]} selection
 * @param {string} card
 * @param {boolean} isMarked
 */
function marking(selection, card, isMarked) {
  const others = selection.filter((each) => each !== card);
  return isMarked ? [...others, card] : others;
}

/** @param {Page} page */
function listeners(page) {
  /** @param {PointerEvent} event */
  function end(event) {
    if (swipe?.pointer !== event.pointerId) return;
    [swipe, swipeEnded] = [null, event.timeStamp];
    page.select(page.selection);
  }
  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      const card = cardAt(event.target);
      if (!card || event.button !== 0 || !event.isPrimary) return;
      swipe = { pointer: event.pointerId, marks: !page.selection.includes(card), x: event.clientX, y: event.clientY };
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      page.select(marking(page.selection, card, swipe.marks), false);
    },
    /** @param {PointerEvent} event */
    pointermove(event) {
      if (swipe?.pointer !== event.pointerId) return;
      const { x, y, marks } = swipe;
      const [across, down] = [event.clientX - x, event.clientY - y];
      // A quick finger is reported every few cards, and a trembling one is no swipe.
      const probes = Math.floor(Math.hypot(across, down) / PIXELS_BETWEEN_PROBES);
      let { selection } = page;
      for (let probe = 1; probe <= probes; probe++) {
        const card = cardAt(document.elementFromPoint(x + (across * probe) / probes, y + (down * probe) / probes));
        if (card && selection.includes(card) !== marks) selection = marking(selection, card, marks);
      }
      if (probes) swipe = { ...swipe, x: event.clientX, y: event.clientY };
      if (selection !== page.selection) page.select(selection, false);
    },
    /**
     * Or a quick swipe starts a fling, and the browser spends the next tap on stopping it.
     * @param {TouchEvent} event
     */
    touchmove: (event) => event.cancelable && event.preventDefault(),
    pointerup: end,
    pointercancel: end,
    /**
     * From a keyboard or a screen reader.
     * @param {MouseEvent} event
     */
    click(event) {
      const card = cardAt(event.target);
      if (card && (event.detail === 0 || event.timeStamp - swipeEnded > MS_FOR_ITS_OWN_CLICK)) {
        page.select(marking(page.selection, card, !page.selection.includes(card)));
      }
    },
  };
}
