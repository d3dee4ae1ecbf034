/**
 * The player's cards. A tap marks one and a swipe marks all that it crosses, without waiting for the host. A drag moves
 * a card that was held for a moment, was marked already, or is pulled up or down.
 */

/** @import { SheddingPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { cardClass, cardFace, cardName } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";

const MOST_IN_A_NARROW_ROW = 7;
const PIXELS_BETWEEN_PROBES = 10;
const MS_TO_PICK_UP = 250;
const MS_FOR_ITS_OWN_CLICK = 600;

/**
 * @typedef {object} Finger
 * @property {number} pointer
 * @property {string} card The one that it came down on.
 * @property {string[]} selection As it was before that.
 * @property {number} began
 * @property {number} x
 * @property {number} y
 * @property {DOMRect[] | null} places Where the cards lay as it picked one up.
 * @property {"presses" | "swipes" | "drags"} does
 */

/** @type {Finger | null} */
let finger = null;
let fingerLeft = Number.NEGATIVE_INFINITY;

/**
 * @param {SheddingPicture} board
 * @param {Page} page
 */
export function handView({ hand, deal, words }, page) {
  const inOrder = [...hand].sort(([one], [other]) => page.order.indexOf(one) - page.order.indexOf(other));
  const inputs = ["hand", inOrder, deal, words, page.selection, finger?.card, finger?.does];
  return reused(inputs, () => cardsView(inOrder, deal, words.hand, page));
}

/**
 * @param {SheddingPicture["hand"]} hand
 * @param {number} deal
 * @param {string} label
 * @param {Page} page
 */
function cardsView(hand, deal, label, page) {
  const upper = hand.length > MOST_IN_A_NARROW_ROW ? Math.ceil(hand.length / 2) : 0;
  const cards = hand.map(([card, isLit], place) => {
    const [inRow, rowLength] = place < upper ? [place, upper] : [place - upper, hand.length - upper];
    return h(
      "button",
      {
        key: `${deal} ${card}`,
        type: "button",
        class: classes(cardClass(card), !isLit && "dull", finger?.card === card && finger.does),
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
  const vars = { held: hand.length, longest: upper || hand.length };
  const on = listeners(
    hand.map(([card]) => card),
    page,
  );
  const className = classes("hand", upper > 0 && "long");
  return h("div", { key: "hand", class: className, role: "group", "aria-label": label, vars, on }, cards);
}

/** @param {EventTarget | null} target */
function cardAt(target) {
  return target instanceof Element ? target.closest("[data-card]")?.getAttribute("data-card") : null;
}

/**
 * @param {string[]} selection
 * @param {string} card
 */
function toggled(selection, card) {
  return selection.includes(card) ? selection.filter((each) => each !== card) : [...selection, card];
}

/**
 * Marks the cards between a finger's last place and its new one. A quick finger is reported only every few cards.
 * @param {Finger} from
 * @param {PointerEvent} to
 * @param {Page} page
 */
function swipe({ x, y }, { clientX, clientY }, page) {
  const probes = Math.floor(Math.hypot(clientX - x, clientY - y) / PIXELS_BETWEEN_PROBES);
  const marked = new Set(page.selection);
  for (let probe = 1; probe <= probes; probe++) {
    const share = probe / probes;
    const card = cardAt(document.elementFromPoint(x + (clientX - x) * share, y + (clientY - y) * share));
    if (card) marked.add(card);
  }
  if (marked.size > page.selection.length) page.select([...marked], false);
}

/**
 * Puts a card in the place that is nearest to the finger. A place is the part of a card that the next leaves in sight.
 * @param {Finger} holding
 * @param {PointerEvent} to
 * @param {string[]} order
 * @param {Page} page
 */
function drag({ card, places }, { clientX, clientY }, order, page) {
  const away = (places ?? []).map(({ x, y, width }) => Math.hypot(x + width / 3 - clientX, y + width / 2 - clientY));
  const place = away.indexOf(Math.min(...away));
  if (order[place] === card || !order.includes(card)) return;
  const others = order.filter((each) => each !== card);
  page.arrange([...others.slice(0, place), card, ...others.slice(place)], false);
}

/**
 * @param {string[]} order
 * @param {Page} page
 */
function listeners(order, page) {
  /** @param {PointerEvent} event */
  function end(event) {
    if (finger?.pointer !== event.pointerId) return;
    const { card, selection, does } = finger;
    [finger, fingerLeft] = [null, event.timeStamp];
    page.select(does === "presses" ? toggled(selection, card) : page.selection);
  }
  return {
    /** @param {PointerEvent} event */
    pointerdown(event) {
      const card = cardAt(event.target);
      if (!card || event.button !== 0 || !event.isPrimary) return;
      const { pointerId: pointer, clientX: x, clientY: y, timeStamp: began } = event;
      finger = { pointer, card, selection: page.selection, began, x, y, places: null, does: "presses" };
      /** @type {Element} */ (event.currentTarget).setPointerCapture(pointer);
      page.select([...new Set([...page.selection, card])], false);
    },
    /** @param {PointerEvent} event */
    pointermove(event) {
      if (finger?.pointer !== event.pointerId) return;
      const [across, down] = [Math.abs(event.clientX - finger.x), Math.abs(event.clientY - finger.y)];
      if (Math.hypot(across, down) < PIXELS_BETWEEN_PROBES) return; // it trembles
      if (finger.does === "presses") {
        const wasHeld = event.timeStamp - finger.began >= MS_TO_PICK_UP;
        finger.does = wasHeld || down > across || finger.selection.includes(finger.card) ? "drags" : "swipes";
        const cards = /** @type {Element} */ (event.currentTarget).children;
        finger.places = Array.from(cards, (each) => each.getBoundingClientRect());
        page.select(finger.does === "drags" ? finger.selection : page.selection, false);
      }
      if (finger.does === "drags") drag(finger, event, order, page);
      else swipe(finger, event, page);
      [finger.x, finger.y] = [event.clientX, event.clientY];
    },
    /**
     * Or a quick swipe starts a fling, and the browser spends the next tap on stopping it.
     * @param {TouchEvent} event
     */
    touchmove: (event) => event.cancelable && event.preventDefault(),
    /** @param {Event} event */
    contextmenu: (event) => event.preventDefault(),
    pointerup: end,
    pointercancel: end,
    /**
     * From a keyboard or a screen reader.
     * @param {MouseEvent} event
     */
    click(event) {
      const card = cardAt(event.target);
      if (card && (event.detail === 0 || event.timeStamp - fingerLeft > MS_FOR_ITS_OWN_CLICK)) {
        page.select(toggled(page.selection, card));
      }
    },
  };
}
