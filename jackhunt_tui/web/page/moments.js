/** Which of the host's moments the player was looking at when they aimed. The host drops a tap that came too late. */

const MOMENTS_KEPT = 64;
/** @type {{ number: number, began: number }[]} */
const shown = [];
let msToNotice = 0;
/** @type {number | null} */
let pressedAt = null;

addEventListener("pointerdown", () => setPressed(performance.now()), true);
for (const type of ["click", "pointercancel"]) addEventListener(type, () => setPressed(null));
addEventListener("keydown", () => setPressed(null), true);

/** @param {number | null} time */
function setPressed(time) {
  pressedAt = time;
}

/** @param {[number: number, secondsToNotice: number]} moment */
export function noteMoment([number, seconds]) {
  msToNotice = 1000 * seconds;
  if (number !== present()) shown.push({ number, began: performance.now() });
  if (shown.length > MOMENTS_KEPT) shown.shift();
}

/** For a gesture that no finger made. */
export function present() {
  return shown.at(-1)?.number ?? null;
}

/** The moment on show a little before the finger came down. */
export function aimedAt() {
  const then = (pressedAt ?? performance.now()) - msToNotice;
  return (shown.filter(({ began }) => began <= then).at(-1) ?? shown[0])?.number ?? null;
}
